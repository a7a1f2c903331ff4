"""A player's own page."""

import re
from datetime import timedelta

from game.days.calendar import closes_at, table
from leaderboard.models import Result
from leaderboard.pages.me import RESULTS_A_PAGE
from tests.leaderboard.pages.html import HTMX, link, words
from tests.leaderboard.player import DAY, PAR, give_history, win
from tests.support import lines

REVIEW = f"/d/{DAY}/#review"


def see(player, path="/me/"):
    return player.client.get(path, headers=HTMX)


def days_on(page):
    return re.findall('<li data-day="(.*?)"', page.text)


def test_a_result_has_the_way_to_its_review_once_its_day_has_closed(bom, mina, clock):
    bom.post(win(5), name="<b>봄</b>")
    mina.post(win(1))
    assert f"{PAR + 5} moves 5 moves over par <b>봄</b> · #2 of 2" in words(see(bom).text)
    assert REVIEW not in see(bom).text
    clock.move_to(closes_at(DAY))
    assert REVIEW in see(bom).text

    Result.objects.update(name="", line="", line_hash=0)
    erased = see(bom).text
    assert REVIEW not in erased
    assert "data-rename" not in erased
    assert 'data-delete="result"' in erased


def test_the_page_itself_holds_nothing_of_anyones(bom, client):
    bom.post(win(), name="봄이")
    assert days_on(bom.client.get("/me/")) == days_on(client.get("/me/", headers=HTMX)) == []
    assert "no-store" in see(bom)["Cache-Control"]


def test_results_come_a_page_at_a_time_and_the_newest_first(bom, clock):
    played = [DAY + timedelta(days=number) for number in range(RESULTS_A_PAGE + 2)]
    for day in played:
        clock.move_to(closes_at(day) - timedelta(hours=12))
        bom.post(lines.win(table()[day]), day)
    first = see(bom)
    second = see(bom, link(first, "next-page"))
    assert days_on(first) + days_on(second) == [str(day) for day in reversed(played)]
    assert link(second, "next-page") is None
    assert days_on(see(bom, "/me/?before=nonsense")) == days_on(first)


def test_what_a_reviewer_decided_is_told_with_whom_to_ask(bom, desk, settings):
    settings.HARU_CONTACT = "haru@example.org"
    bom.post(win(), name="봄이")
    desk.act("hide_name", bom.result())
    desk.act("remove", bom.result())
    page = words(see(bom).text)
    assert "hidden your name from others. Contact: haru@example.org" in page
    assert "Removed from the ranking" in page
    assert "#1" not in page


def drawn(page):
    """What the graph tells a screen reader, and the number of its dots."""
    figure = re.search('<figure class="progress">.*</figure>', page.text, re.S)[0]
    return re.findall("<li>(.*?)</li>", figure), figure.count("<circle")


def test_the_graph_has_the_last_thirty_results_that_count_oldest_first(bom, clock):
    assert "<svg" not in see(bom).text
    days = [DAY + timedelta(days=number) for number in range(33)]
    give_history(bom, [table()[day].par + 30 - number for number, day in enumerate(days)])
    Result.objects.filter(day=days[-2]).update(removed=True)
    clock.move_to(closes_at(days[-1]))
    told, dots = drawn(see(bom))
    assert (len(told), dots) == (30, 30)
    assert [told[0], *told[-2:]] == [
        "January 4: 28 moves over par",
        "February 1: Level with par",
        "February 3: 2 moves under par",
    ]
