"""A reviewer's morning, with the public ranking open in another tab."""

from playwright.sync_api import expect

from game.days.calendar import offered_deal, today
from tests.support.api import post_line, ranking
from tests.support.axe import assert_accessible
from tests.support.lines import spoiled, win
from tests.support.server import Site

MAKE_REVIEWER = """
from django.contrib.auth.models import Group, User
user = User.objects.create_user("dawn", password="a long password", is_staff=True)
user.groups.add(Group.objects.get(name="Reviewers"))
"""


def test_a_reviewers_morning(page, tmp_path):
    deal = offered_deal(today())
    complaints = []
    page.set_viewport_size({"width": 1280, "height": 800})
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))

    def follow(name):
        page.get_by_role("link", name=name).first.click()

    with Site(tmp_path) as site:
        assert site.haru("shell", "-c", MAKE_REVIEWER).returncode == 0
        for name, extra in [("봄이", 2), ("Copycat", 2), ("Rude", 6), ("Mina", 9)]:
            assert post_line(site, name, win(deal, extra), deal).status_code == 201
        assert post_line(site, "<b>hi</b>", spoiled(deal, 17), deal).status_code == 422
        public = page.context.new_page()
        public.goto(f"{site.url}/ranking/{deal.day}/")
        expect(public.locator("tbody .name")).to_have_text(["봄이", "Copycat", "Rude", "Mina"])

        page.bring_to_front()
        page.goto(f"{site.url}/admin/")
        page.get_by_label("Username").fill("dawn")
        page.get_by_label("Password").fill("a long password")
        page.get_by_role("button", name="Log in").click()
        follow("Overview of faults")
        assert_accessible(page)
        follow("1 player")
        follow("<b>hi</b>")

        board, verdict = page.locator(".desk-board"), page.locator(".verdict")
        expect(verdict).to_contain_text("Move 17")
        assert_accessible(page)
        page.get_by_label("Note for the log").fill("Edited by hand")
        follow("The deal")
        expect(board.locator("[data-card]")).to_have_count(7)
        page.locator("#step-15").click()
        expect(verdict).to_contain_text("Before move 16")
        page.get_by_role("link", name="Step on").press("Enter")
        expect(board).to_have_attribute("data-moves", "16")
        expect(verdict).to_contain_text("KS-F")
        expect(page.get_by_role("link", name="Step on")).to_be_focused()
        # Stepping swapped only the board, so the note is still there.
        page.get_by_role("button", name="Mark as reviewed").click()
        expect(page.locator(".entries")).to_contain_text("Mark as reviewed · Edited by hand")

        follow("Results")
        follow("To review")
        expect(page.locator("#result_list bdi")).to_have_text(["Copycat"])
        page.locator("#action-toggle").check()
        page.get_by_label("Action:").select_option(label="Remove from the ranking")
        page.get_by_label("Note").fill("A copy")
        page.get_by_role("button", name="Go").click()
        expect(page.locator(".messagelist")).to_contain_text("1 row: Done.")

        follow("Results")
        page.locator("#searchbar").fill("rude")
        page.get_by_role("button", name="Search").click()
        expect(page.locator("#result_list bdi")).to_have_count(1)
        follow("Rude")
        page.get_by_role("button", name="Hide the name").click()
        expect(page.get_by_role("button", name="Show the name again")).to_be_visible()

        public.bring_to_front()
        public.reload()
        expect(public.locator("tbody .name")).to_have_text(["봄이", "No name", "Mina"])
        expect(public.locator("tbody .rank")).to_have_text(["1", "2", "3"])
        assert ranking(site.url, deal.day)["players"] == 3
    assert complaints == []
