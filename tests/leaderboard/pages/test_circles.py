"""A player's circles, and the invitation to one."""

import re
from datetime import timedelta

import pytest

from game.days.calendar import closes_at, ends_at, table
from leaderboard.circles.models import MOST_MEMBERS
from tests.leaderboard.circles.members import HELD, fill, id_of
from tests.leaderboard.pages.html import HTMX, link, tables, words
from tests.leaderboard.player import DAY, DEAL, PAR, Player, win
from tests.support import lines

DAY_TABLE, WEEK = "Each member’s best", "The week"


@pytest.fixture
def circle(bom, mina):
    started = bom.start_circle("<가족>").json()
    mina.join(started)
    return started


def see(player, path="/circles/"):
    return player.client.get(path, headers=HTMX)


def test_the_table_has_todays_bests_who_has_not_posted_and_the_week(circle, bom, mina, jun, clock):
    jun.join(circle)
    mina.post(win(1200))
    clock.shift(timedelta(hours=13))
    deal = table()[DAY + timedelta(days=1)]
    bom.post(lines.win(deal, 7), deal.day)
    mina.post(lines.win(deal), deal.day)

    page = see(bom)
    assert tables(page) == {
        DAY_TABLE: [f"1 mina Leading {deal.par}", f"2 bom You {deal.par + 7}", "jun No result"],
        WEEK: ["1 mina 999+ Leading 0 Leading +200", "2 bom +7 +207", "jun"],
    }
    assert "<가족>" not in page.text
    assert "<가족> 3 members" in words(page.text)
    assert "no-store" in page["Cache-Control"]


def test_only_a_member_sees_a_circle(circle, bom, jun, client):
    path = f"/circles/{circle['id']}/"
    for page in see(jun, path), client.get(f"{path}?lang=en", headers=HTMX):
        assert (page.status_code, "not in this circle" in page.text) == (404, True)
        assert circle["invite"] not in page.text
    assert circle["invite"] not in bom.client.get(path).text
    assert see(jun, f"/circles/{'9' * 30}/").status_code == 404


def test_a_removed_member_is_told_and_keeps_their_other_circles(circle, bom, mina):
    other = mina.start_circle("동네").json()
    refresh = link(see(mina), "refresh")
    bom.remove_member(circle, id_of(mina, circle))
    page = see(mina, refresh)
    assert "not in this circle" in page.text
    assert link(page, f"circle-{other['id']}") == f"/circles/{other['id']}/"


def test_a_members_line_is_watched_under_their_name_there_and_leads_back(
    circle, bom, mina, jun, clock, client
):
    mina.join(circle, "<i>Mum")
    mina.post(win(2), name="Public Mina")
    dated = f"/circles/{circle['id']}/{DAY}/"
    watch = f"{dated}watch/{mina.result().pk}/"
    assert watch not in see(bom, dated).text
    for path in watch, f"{watch}name/":
        assert bom.client.get(path).status_code == 404

    clock.move_to(closes_at(DAY))
    assert link(see(bom), "earlier-day") == dated
    assert watch in see(bom, dated).text
    assert see(bom, dated.replace("01-02", "01-04")).status_code == 404
    page = client.get(watch)
    assert page.context["moves"] == win(2)
    assert f'href="{dated}"' in page.text
    assert not re.search("Mum|Public Mina|/ranking/", page.text)

    name = bom.client.get(f"{watch}name/")
    assert (name.text, name["Content-Type"]) == ("<i>Mum", "text/plain; charset=utf-8")
    assert [each.get(f"{watch}name/").status_code for each in (jun.client, client)] == [404, 401]
    mina.join(circle, HELD)
    assert bom.client.get(f"{watch}name/").text == "No name"
    mina.delete_result()
    assert f'href="{dated}"' in client.get(watch).text


def test_namesakes_and_held_names_are_numbered_as_they_joined(circle, bom, mina, jun):
    mina.join(circle, "아빠")
    jun.join(circle, "아 빠")
    held = [Player(nickname) for nickname in ("one", "two")]
    for each in held:
        each.join(circle, HELD)
    jun.post(win(1))

    page = see(bom)
    assert [row.removesuffix(" No result") for row in tables(page)[DAY_TABLE]] == [
        f"1 아 빠 (2) Leading {PAR + 1}",
        "bom You",
        "아빠 (1)",
        "No name (1)",
        "No name (2)",
    ]
    to_remove = words(page.text.partition('class="members">')[2]).split(" Remove")
    assert to_remove == ["아빠 (1)", " 아 빠 (2)", " No name (1)", " No name (2)", ""]
    assert tables(see(held[1]))[WEEK][-2:] == ["No name (1)", f"{HELD} (2)"]
    assert f"아 빠 (2) {PAR + 1}" in words(bom.client.get(f"/ranking/{DAY}/field/").text)


def test_the_big_button_opens_a_challenge_of_a_day_that_is_open(circle, bom, clock):
    dated = f"/circles/{circle['id']}/{DAY}/"
    # A page of no set day may be tapped after midnight, before it has been drawn again.
    assert link(see(bom), "compete") == "/#challenge"
    clock.move_to(ends_at(DAY))
    assert link(see(bom, dated), "compete") == f"/d/{DAY}/#challenge"
    clock.move_to(closes_at(DAY))
    assert link(see(bom, dated), "compete") == "/#challenge"


def test_only_the_keeper_is_offered_the_keepers_controls(circle, bom, mina):
    controls = ('id="rename-circle"', 'id="renew"', "data-remove")
    assert [see(bom).text.count(control) for control in controls] == [1, 1, 1]
    assert not any(control in see(mina).text for control in controls)


def test_a_day_without_a_deal_still_shows_the_week(circle, bom, clock, use_table):
    use_table(DEAL, None)
    bom.post(win(3))
    clock.shift(timedelta(days=1))
    assert tables(see(bom)) == {WEEK: ["1 bom +3 Day’s winner +3", "mina"]}


@pytest.mark.parametrize("stuck", ["", "/", "/)", "에서", "/%EC%97%90%EC%84%9C/", "/abc", ".", "0"])
def test_an_invitation_survives_words_stuck_to_its_end(circle, client, stuck):
    page = client.get(f"/join/{circle['invite']}{stuck}?lang=en")
    assert "<가족> 2 members" in words(page.text)
    assert f'data-invite="{circle["invite"]}"' in page.text


def test_an_invitation_has_a_preview_and_stays_private(circle, client):
    page = client.get(circle["url"])
    assert '"og:title" content="&lt;가족&gt; · 하루 솔리테어"' in page.text
    assert (page["X-Robots-Tag"], page["Referrer-Policy"]) == ("noindex", "no-referrer")
    assert "mina" not in page.text
    assert not page.cookies


def test_a_held_name_is_not_in_the_invitation(bom, client):
    assert HELD not in client.get(bom.start_circle(HELD).json()["url"]).text


def test_an_invitation_that_cannot_be_taken_says_what_to_do(circle, bom, jun):
    fill(circle, MOST_MEMBERS - 2)
    assert "Ask its keeper to make room" in jun.client.get(circle["url"]).text
    for path in "/join/", circle["url"][:-2], circle["url"][:-2] + "/":
        cut = jun.client.get(path)
        assert (cut.status_code, "Copy the whole link" in cut.text) == (404, True)
    bom.ask("POST", "circles/{circle}/invite/", circle=circle["id"])
    dead = jun.client.get(circle["url"])
    assert (dead.status_code, "for a new link" in dead.text) == (404, True)
    assert "가족" not in dead.text
