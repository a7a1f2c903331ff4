"""The public pages, as a browser without JavaScript gets them."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.db import OperationalError

from game.days.calendar import closes_at
from leaderboard.http import rate_limits
from leaderboard.models import Result, Tally
from leaderboard.results.ranking import PAGE_SIZE, Ranking
from tests.leaderboard.pages.html import HTMX, link, tables, words
from tests.leaderboard.player import DAY, DEAL, PAR, crowd, win


def names_on(page):
    return [unescape(name) for name in re.findall("<bdi>(.*?)</bdi>", page.text)]


def test_names_are_text(bom, mina):
    bom.post(win(1), name="<b>hi</b>")
    mina.post(win(2), name="R&B")
    page = bom.client.get("/ranking/")
    assert names_on(page) == ["<b>hi</b>", "R&B"]
    assert "<b>hi" not in page.text
    assert "does not prove" in page.text
    assert not page.cookies


def test_only_equal_names_have_their_tags(bom, mina, jun, client):
    bom.post(win(), name="Mina")
    mina.post(win(1), name="mina")
    jun.post(win(2), name="Jun")
    assert tables(client.get("/ranking/?lang=en")) == {
        "Par or better": [f"1 Mina {bom.tag} Solver’s line {PAR}"],
        "Ranking": [f"2 mina {mina.tag} {PAR + 1}", f"3 Jun {PAR + 2}"],
    }
    assert mina.tag in jun.client.get(f"/ranking/{DAY}/field/").text


def test_htmx_gets_the_fragment_of_the_same_page(bom):
    bom.post(win(1), name="봄이")
    fragment = bom.client.get("/ranking/", headers=HTMX)
    assert names_on(fragment) == ["봄이"]
    assert "<html" not in fragment.text
    assert {"HX-Request", "Authorization"} <= set(fragment["Vary"].split(", "))
    assert fragment["Cache-Control"] == "no-cache"


def test_paging_keeps_the_day_and_the_language(db, clock, client):
    crowd(range(1, 54))
    first = client.get("/ranking/?lang=en")
    clock.shift(timedelta(days=1))
    second = client.get(link(first, "next-page"))
    assert names_on(first) + names_on(second) == [str(number) for number in range(53)]
    assert link(second, "next-page") is None
    assert link(second, "first-page") == f"/ranking/{DAY}/?lang=en"
    assert names_on(client.get(f"/ranking/{DAY}/?after=nonsense")) == names_on(first)


def test_an_empty_ranking_invites(bom, clock):
    page = bom.client.get("/ranking/")
    assert "First place is still free" in page.text
    assert link(page, "compete") == f"/d/{DAY}/#challenge"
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
    assert [shown[key] for key in ("deal", "moves", "name")] == [DEAL, win(3), "봄이"]
    assert bom.client.get(address.replace("01-02", "01-01")).status_code == 404
    assert bom.client.get(f"/ranking/{DAY}/watch/{'9' * 30}/").status_code == 404

    desk.act("hide_name", bom.result())
    assert "봄이" not in bom.client.get(address).text
    desk.act("remove", bom.result())
    assert bom.client.get(address).status_code == 404


def test_a_line_that_is_not_there_says_why(bom, clock):
    bom.post(win(3))
    address = f"/ranking/{DAY}/watch/{bom.result().pk}/"
    assert "once its ranking has closed" in bom.client.get(address).text
    clock.move_to(closes_at(DAY))
    Result.objects.update(line="", line_hash=0)
    assert address not in bom.client.get(f"/ranking/{DAY}/").text
    erased = bom.client.get(address)
    assert (erased.status_code, "no longer kept" in erased.text) == (404, True)


def test_the_par_line_can_be_watched_only_once_its_day_has_closed(db, clock, client):
    address = f"/ranking/{DAY}/watch/par/"
    clock.move_to(closes_at(DAY) - timedelta(seconds=30))
    assert address not in client.get(f"/ranking/{DAY}/").text
    early = client.get(address)
    assert (early.status_code, 'id="line"' in early.text) == (404, False)

    clock.move_to(closes_at(DAY))
    assert address in client.get(f"/ranking/{DAY}/").text
    assert client.get(address + "에서", follow=True).context["moves"] == DEAL.proof


def test_all_at_par_or_better_are_one_folded_group_with_the_solvers_line_labelled(bom, client):
    crowd([-2, *[0] * PAGE_SIZE, 1])
    bom.post(win(), name="봄이")
    first = client.get("/ranking/?lang=en")
    assert re.search('<details id="par-group" class="fold">', first.text)
    assert f"Par or better {PAGE_SIZE + 2} players" in words(first.text)
    assert len(tables(first)["Par or better"]) == PAGE_SIZE
    assert [row.split()[0] for row in tables(first)["Ranking"]] == [str(PAGE_SIZE + 3)]

    more = client.get(link(first, "more-of-group"))
    assert re.search('<details id="par-group" class="fold" open>', more.text)
    stranger, own = tables(more)["Par or better"]
    assert own == f"2 봄이 Solver’s line {PAR}"
    assert "Solver" not in stranger
    assert link(more, "more-of-group") is None


def test_an_own_row_on_a_later_page_leads_the_page_in_its_order_and_can_be_watched(bom, clock):
    crowd([*[1] * 60, 4, 4, 5, 6])
    bom.post(win(4), name="봄이")
    clock.move_to(closes_at(DAY))
    page = bom.client.get(f"/ranking/{DAY}/", headers=HTMX)
    around = [row.split()[:2] for row in tables(page)["The players around you"]]
    assert around == [["61", "60"], ["61", "61"], ["61", "봄이"], ["64", "62"], ["65", "63"]]
    assert "4 moves over par Ahead of 3% of players · #61 of 65" in words(page.text)
    assert re.findall(r'data-rank="(\d+)"', page.text) == ["61"]

    watch = f"/ranking/{DAY}/watch/{bom.result().pk}/"
    assert page.text.count(watch) == 1
    assert bom.client.get(link(page, "next-page")).text.count(watch) == 2


def test_a_held_name_shows_to_its_player_alone(bom, client):
    bom.post(win(1), name="010-1234-5678")
    assert names_on(bom.client.get("/ranking/")) == ["010-1234-5678"]
    assert "1234-5678" not in client.get("/ranking/").text


def test_figures_are_grouped_by_thousands(bom):
    crowd([1])
    Tally.objects.update(players=1_234_566)
    bom.post(win(2))
    for language, standing in ("en", "#1,234,567 of 1,234,567"), ("ko", "1,234,567명 중"):
        page = bom.client.get(f"/ranking/?lang={language}")
        assert standing in words(page.text)
        assert '"rank">1,234,567<' in page.text
        assert 'data-rank="1234567"' in page.text


def test_a_page_left_open_over_midnight_keeps_to_its_day(bom, clock):
    bom.post(win(1), name="봄이")
    refresh = link(bom.client.get("/ranking/?lang=en"), "refresh")
    assert refresh == f"/ranking/{DAY}/?lang=en"
    clock.shift(timedelta(hours=13))
    later = bom.client.get(refresh, headers=HTMX)
    assert (names_on(later), "Today’s ranking" in later.text) == (["봄이"], True)


def test_the_address_that_htmx_shows_names_no_language(bom):
    page = bom.client.get(
        f"/ranking/{DAY}/?lang=ko&after=1-2-3", headers=HTMX | {"HX-Boosted": "true"}
    )
    assert page["HX-Push-Url"] == f"/ranking/{DAY}/?after=1-2-3"


def test_a_page_of_the_longest_lines_and_names_stays_small(db, clock, client):
    crowd([*[0] * 100, *[9999 - PAR] * 100])
    Result.objects.update(name="𝕎" * 20, line="D " * 9999)
    clock.move_to(closes_at(DAY))
    assert len(client.get(f"/ranking/{DAY}/").content) < 80_000


@pytest.mark.parametrize("path", ["", "watch/1/"])
def test_a_failing_database_gets_the_rankings_503_page(bom, clock, monkeypatch, path):
    def fail(*_):
        raise OperationalError

    clock.move_to(closes_at(DAY))
    monkeypatch.setattr(Ranking, "__init__", fail)
    page = bom.client.get(f"/ranking/{DAY}/{path}")
    assert (page.status_code, "cannot be reached just now" in page.text) == (503, True)


@pytest.mark.parametrize(
    "path",
    [
        *(f"/ranking/{DAY}/{rest}" for rest in ("", "field/", "watch/1/", "watch/par/")),
        *(f"/circles/1/{DAY}/watch/1/{rest}" for rest in ("", "name/")),
        *("/circles/", "/circles/new/", "/join/abc/", "/me/", "/link/", "/privacy/"),
    ],
)
def test_every_page_has_a_rate_limit(bom, settings, monkeypatch, path):
    settings.HARU_RATE_LIMIT = (60, 60)
    monkeypatch.setattr(rate_limits, "READS_A_MINUTE", 1)
    monkeypatch.setattr(rate_limits, "_minute_of_reads", rate_limits.MinuteOfReads())
    assert bom.client.get(path).status_code != 429
    refused = bom.client.get(path)
    assert (refused.status_code, "Retry-After" in refused) == (429, True)
