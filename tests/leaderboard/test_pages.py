"""The public pages, as a browser without JavaScript gets them."""

import re
from datetime import timedelta
from html import unescape

import pytest

from game.days import closes_at
from leaderboard.histogram import BARS, draw_histogram
from tests.leaderboard.players import DAY, DEAL, crowd, win


def names_on(page):
    rows = page.text.partition("</tbody>")[0]
    return [unescape(name) for name in re.findall("<bdi>(.*?)</bdi>", rows)]


def link(page, element_id):
    found = re.search(f'id="{element_id}"[^>]* href="([^"]+)"', page.text)
    return found and unescape(found[1])


def test_names_are_text(bom, mina):
    bom.post(win(1), name="<b>hi</b>")
    mina.post(win(2), name="R&B")
    page = bom.client.get("/ranking/")
    assert names_on(page) == ["<b>hi</b>", "R&B"]
    assert "<b>hi" not in page.text
    assert "does not prove" in page.text
    assert not page.cookies


def test_htmx_gets_the_fragment_of_the_same_page(bom):
    bom.post(win(), name="봄이")
    fragment = bom.client.get("/ranking/", headers={"HX-Request": "true"})
    assert names_on(fragment) == ["봄이"]
    assert "<html" not in fragment.text
    assert "HX-Request" in fragment["Vary"]
    assert fragment["Cache-Control"] == "no-cache"


def test_paging_keeps_the_day_and_the_language(db, clock, client):
    crowd(range(53))
    first = client.get("/ranking/?lang=en")
    clock.shift(timedelta(days=1))
    second = client.get(link(first, "next-page"))
    assert names_on(first) + names_on(second) == [str(number) for number in range(53)]
    assert link(second, "next-page") is None
    assert link(second, "first-page") == f"/ranking/{DAY}/?lang=en"
    assert names_on(client.get(f"/ranking/{DAY}/?after=nonsense")) == names_on(first)


def test_an_empty_ranking_invites(bom, clock):
    assert "First place is still free" in bom.client.get("/ranking/").text
    clock.move_to(closes_at(DAY))
    assert "Nobody posted" in bom.client.get(f"/ranking/{DAY}/").text


def test_days_without_a_deal_are_stepped_over(bom, clock, use_table):
    use_table(DEAL, None, DEAL, DEAL)
    clock.shift(timedelta(days=1))
    assert "No deal is offered" in bom.client.get("/ranking/").text
    clock.shift(timedelta(days=1))
    first, last = bom.client.get(f"/ranking/{DAY}/"), bom.client.get("/ranking/")
    assert (link(first, "earlier-day"), link(first, "later-day")) == (None, "/ranking/2026-01-04/")
    assert (link(last, "earlier-day"), link(last, "later-day")) == (f"/ranking/{DAY}/", None)


@pytest.mark.parametrize("day", ["2026-01-03", "0001-01-01", "9999-12-31", "2026-02-30", "x"])
def test_a_day_that_is_not_offered(bom, day):
    assert bom.client.get("/ranking/", {"day": day}, follow=True).status_code == 404


def test_a_line_can_be_watched_once_its_day_has_closed(bom, desk, clock):
    bom.post(win(3), name="봄이")
    address = f"/ranking/{DAY}/watch/{bom.result().pk}/"
    assert address not in bom.client.get(f"/ranking/{DAY}/").text
    assert bom.client.get(address).status_code == 404

    clock.move_to(closes_at(DAY))
    assert address in bom.client.get(f"/ranking/{DAY}/").text
    shown = bom.client.get(address).context
    assert [shown[key] for key in ("deal", "moves", "name", "tag")] == [
        DEAL,
        win(3),
        "봄이",
        bom.tag,
    ]
    assert bom.client.get(address.replace("01-02", "01-01")).status_code == 404
    assert bom.client.get(f"/ranking/{DAY}/watch/{'9' * 30}/").status_code == 404

    desk.act("hide_name", bom.result())
    assert "봄이" not in bom.client.get(address).text
    desk.act("remove", bom.result())
    assert bom.client.get(address).status_code == 404


def test_the_privacy_page_quotes_the_codes_limits_without_the_database(client):
    page = client.get("/privacy/?lang=en").text
    assert "30 days" in page
    assert "at most 10 such" in page


@pytest.mark.parametrize(
    "tally",
    [
        {110: 1},
        {90: 1},
        {9900: 1},
        {100: 1, 120: 500, 133: 9, 9900: 1},
        dict.fromkeys(range(95, 400), 2),
    ],
)
def test_the_histogram_holds_every_player_and_par(tally):
    histogram = draw_histogram(tally, par=110)
    assert len(histogram.bars) == BARS
    for bar in histogram.bars:
        held = [n for count, n in tally.items() if bar.first <= count <= (bar.last or count)]
        assert bar.players == sum(held)
        assert bool(bar.height) == bool(held)
    assert sum(bar.players for bar in histogram.bars) == sum(tally.values())
    under_par_mark = histogram.bars[int(histogram.par_at / histogram.bar_width)]
    assert under_par_mark.first <= 110 <= (under_par_mark.last or 110)


def test_one_very_long_game_does_not_flatten_the_histogram():
    tally = {**dict.fromkeys(range(110, 138), 5), 9900: 1}
    assert all(bar.players for bar in draw_histogram(tally, par=110).bars)
