"""A player's circles, and the invitation to one."""

from datetime import timedelta

import pytest

from game.days.calendar import closes_at, table
from leaderboard.circles.models import MOST_MEMBERS
from tests.leaderboard.circles.members import HELD, fill, id_of
from tests.leaderboard.pages.html import HTMX, link, tables, words
from tests.leaderboard.player import DAY, DEAL, PAR, crowd, win
from tests.support import lines

DAY_TABLE, WEEK = "Each member’s best", "Seven days"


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
    clock.shift(timedelta(days=1))
    deal = table()[DAY + timedelta(days=1)]
    bom.post(lines.win(deal, 7), deal.day)
    mina.post(lines.win(deal), deal.day)

    page = see(bom)
    assert tables(page) == {
        DAY_TABLE: [f"1 mina {deal.par}", f"2 bom You {deal.par + 7}", "jun No result"],
        WEEK: ["mina 999+ 0", "bom +7", "jun"],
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


def test_a_members_line_can_be_watched_once_the_day_has_closed(circle, bom, mina, clock):
    mina.post(win(2))
    watch = f"/ranking/{DAY}/watch/{mina.result().pk}/"
    dated = f"/circles/{circle['id']}/{DAY}/"
    assert watch not in see(bom, dated).text
    clock.move_to(closes_at(DAY))
    assert link(see(bom), "earlier-day") == dated
    assert watch in see(bom, dated).text
    assert see(bom, dated.replace("01-02", "01-04")).status_code == 404


def test_only_the_keeper_is_offered_the_keepers_controls(circle, bom, mina):
    controls = ('id="rename-circle"', 'id="renew"', "data-remove")
    assert [see(bom).text.count(control) for control in controls] == [1, 1, 1]
    assert not any(control in see(mina).text for control in controls)


def test_a_day_without_a_deal_still_shows_the_week(circle, bom, clock, use_table):
    use_table(DEAL, None)
    bom.post(win(3))
    clock.shift(timedelta(days=1))
    assert tables(see(bom)) == {WEEK: ["bom +3", "mina"]}


def test_a_full_circle_takes_few_queries_and_a_bounded_page(
    circle, bom, django_assert_max_num_queries
):
    fill(circle, MOST_MEMBERS - 2)
    crowd(range(MOST_MEMBERS - 2))
    with django_assert_max_num_queries(5):
        page = see(bom)
    assert tables(page)[DAY_TABLE][0] == f"1 0 {PAR}"
    assert len(page.content) < 250_000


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
