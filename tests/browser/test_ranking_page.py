from datetime import date

import pytest
from playwright.sync_api import expect

from game.days import offered_deal, today
from tests.support.api import key_of, post_line
from tests.support.axe import assert_accessible
from tests.support.lines import win
from tests.support.server import Site

DEAL = offered_deal(today())
CLOSED_DAY = date(2026, 1, 1)
FILL_CLOSED_DAY = f"""
from datetime import UTC, date, datetime
from game.days import offered_deal
from leaderboard.submit import Post, rank_win
deal = offered_deal(date.fromisoformat("{CLOSED_DAY}"))
rank_win(Post("f" * 64, deal.day, deal.proof, "W" * 20), deal, datetime(2026, 1, 1, tzinfo=UTC))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With a page and a bit of players today: `p0` leads, and `p52` is last."""
    with Site(tmp_path_factory.mktemp("ranking"), env={"HARU_RATE_LIMIT": "off"}) as running:
        assert running.haru("shell", "-c", FILL_CLOSED_DAY).returncode == 0
        for number in range(53):
            assert post_line(running, f"p{number}", win(DEAL, number), DEAL).status_code == 201
        yield running


@pytest.fixture
def visit(page, site):
    """Opens a page as a player, and fails the test if a script or the security policy complains."""
    complaints = []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda said: "Security Policy" in said.text and complaints.append(said.text))

    def go(player=None, path=f"/ranking/{DEAL.day}/"):
        if player:
            page.add_init_script(f"localStorage['haru.key'] = '{key_of(player)}'")
        page.goto(site.url + path)

    yield go
    assert complaints == []


def test_the_own_row_is_marked_on_whatever_page(page, visit):
    visit("p51")
    own = page.locator("tr.own")
    expect(own).to_contain_text("p51")
    expect(own).to_be_in_viewport()
    expect(own.locator("[data-rank]")).to_have_attribute("data-rank", "52")
    expect(page.locator("rect.own")).to_have_attribute("data-from", str(DEAL.par + 48))
    assert_accessible(page)

    with page.expect_response("**/api/**"):
        page.get_by_role("link", name="Refresh").click()
    expect(page.locator("tbody tr")).to_have_count(51)
    expect(own.locator(".you")).to_have_count(1)

    page.evaluate("window.sameDocument = true")
    page.get_by_role("link", name="Next page").click()
    expect(page.locator("tbody bdi")).to_have_text(["p50", "p51", "p52"])
    expect(own).to_contain_text("p51")
    assert page.evaluate("window.sameDocument")
    page.go_back()
    expect(page.locator("tbody tr")).to_have_count(51)


def test_a_visitor_without_a_key_asks_the_api_nothing(page, visit):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    visit()
    with page.expect_response(f"**/ranking/{DEAL.day}/"):
        page.get_by_role("link", name="Refresh").click()
    expect(page.get_by_role("button", name="Delete")).to_have_count(0)
    assert not [address for address in asked if "/api/" in address]
    assert page.context.cookies() == []


def test_the_ranking_refreshes_by_itself_and_says_when_it_cannot(page, visit):
    page.clock.install()
    visit()
    page.locator("tbody bdi").first.evaluate("name => name.textContent = 'stale'")
    page.context.set_offline(True)
    page.clock.fast_forward(31_000)
    expect(page.get_by_role("status")).to_contain_text("could not be reached")
    page.context.set_offline(False)
    page.clock.fast_forward(31_000)
    expect(page.locator("tbody bdi").first).to_have_text("p0")
    expect(page.get_by_role("status")).to_be_empty()


def test_changing_day_and_watching_a_closed_one(page, visit, site):
    page.set_viewport_size({"width": 320, "height": 568})
    visit(path="/ranking/?lang=ko")
    page.get_by_label("다른 날의 순위").fill(str(CLOSED_DAY))
    page.get_by_role("button", name="순위 보기").click()
    expect(page).to_have_url(f"{site.url}/ranking/{CLOSED_DAY}/?lang=ko")
    expect(page).to_have_title("순위 · 2026년 1월 1일 · 하루 솔리테어")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(page)

    page.get_by_role("link", name="다음 날").click()
    expect(page.locator(".empty")).to_contain_text("기록이 없어요")
    assert_accessible(page)
    page.get_by_role("link", name="이전 날").click()
    page.get_by_role("link", name="다시 보기").click()
    expect(page.locator("[data-card]")).to_have_count(7)


def test_it_works_without_javascript(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{site.url}/ranking/{DEAL.day}/")
    page.get_by_role("link", name="Next page").click()
    expect(page.locator("tbody bdi")).to_have_text(["p50", "p51", "p52"])
    page.get_by_label("Another day’s ranking").fill(str(CLOSED_DAY))
    page.get_by_role("button", name="Show ranking").click()
    expect(page.locator("tbody bdi")).to_have_text(["W" * 20])


def test_deleting_a_result_asks_first(page, visit, site):
    post_line(site, "<b>hi</b>", win(DEAL, 60), DEAL)
    visit("<b>hi</b>")
    expect(page.locator("tr.own bdi")).to_have_text("<b>hi</b>")
    delete = page.get_by_role("button", name="Delete this result")
    delete.click()
    assert_accessible(page)
    page.get_by_role("button", name="Keep it").click()

    page.context.set_offline(True)
    delete.click()
    page.locator('[data-action="confirm"]').click()
    expect(page.get_by_role("status")).to_contain_text("could not be reached")
    page.context.set_offline(False)
    assert post_line(site, "<b>hi</b>", win(DEAL, 60), DEAL).json()["status"] == "kept"

    delete.click()
    page.locator('[data-action="confirm"]').click()
    expect(page.get_by_role("status")).to_have_text("Your result has been deleted.")
    expect(page.locator(".figures dd").first).to_have_text("53")
    expect(page.locator("tr.own")).to_have_count(0)


def test_deleting_everything_from_the_privacy_page(page, visit, site):
    post_line(site, "leaver", win(DEAL, 60), DEAL)
    visit("leaver", "/privacy/")
    assert_accessible(page)
    page.get_by_role("button", name="Delete all my results").click()
    page.locator('[data-action="confirm"]').click()
    expect(page.get_by_role("status")).to_contain_text("have been deleted")
    visit()
    expect(page.locator(".figures dd").first).to_have_text("53")
