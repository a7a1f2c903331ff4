import unicodedata
from datetime import timedelta

import pytest

from game.days.calendar import ends_at, table
from leaderboard.desk import lists, search
from leaderboard.models import Decision, RejectedReplay, Restriction, Result
from tests.leaderboard.player import DAY, crowd, win
from tests.leaderboard.reviewer import list_url, row_url, said

NEXT_DAY = DAY + timedelta(days=1)


def test_yesterdays_results(bom, mina, desk, clock):
    bom.post(win())
    clock.move_to(ends_at(DAY))
    mina.post(table()[NEXT_DAY].proof, NEXT_DAY)
    assert f'href="?day={DAY}">Yesterday<' in desk.client.get(list_url(Result)).text
    assert desk.listed(Result, day=DAY) == [bom.result()]


@pytest.mark.parametrize(
    "term",
    ["Mina 봄 #{tag}", " mina 봄#{TAG} ", "#{tag}", "{tag}", "MINA 봄", "ina 봄", "Min #{tag}"],
)
def test_search_takes_a_player_as_the_desk_shows_them(bom, mina, desk, term):
    mina.post(win(), name="Mina 봄")
    bom.post(win(), name="Minu")
    typed = term.format(tag=mina.tag, TAG=mina.tag.upper())
    for form in ("NFC", "NFD"):
        assert desk.listed(Result, q=unicodedata.normalize(form, typed)) == [mina.result()]


def test_a_tag_tells_equal_names_apart_and_a_name_can_look_like_one(bom, mina, jun, desk):
    for player, name in ((bom, "Mina"), (mina, "Mina"), (jun, "Jun #cafe")):
        player.post(win(), name=name)
    assert desk.listed(Result, q=f"Mina #{bom.tag}") == [bom.result()]
    assert desk.listed(Result, q="Jun #cafe") == desk.listed(Result, q="cafe") == [jun.result()]
    assert desk.listed(Result, q="%") == []


def test_a_whole_name_is_found_at_any_age_and_a_part_within_a_filter(mina, desk, monkeypatch):
    monkeypatch.setattr(search, "NEWEST", 5)
    mina.post(win(), name="Mina")
    crowd([1] * 5)
    assert desk.listed(Result, q="mina") == [mina.result()]
    assert desk.listed(Result, q="min") == []
    assert desk.listed(Result, q="min", mark="par") == [mina.result()]


def test_a_long_list_says_that_it_has_more_and_can_be_paged_to_its_end(desk, monkeypatch):
    monkeypatch.setattr(lists, "COUNTED_AHEAD", 100)
    crowd([1] * 220)
    assert "100+ rows" in desk.client.get(list_url(Result)).text
    assert "220 rows" in desk.client.get(list_url(Result), {"p": 4}).text
    pages = [desk.listed(Result, p=number) for number in range(1, 6)]
    assert len({row for page in pages for row in page}) == 220


def test_sorting_is_within_each_day(bom, mina, jun, desk, clock):
    bom.post(win(9))
    mina.post(win(1))
    clock.move_to(ends_at(DAY))
    jun.post(["D"] * 24 + ["R"] + table()[NEXT_DAY].proof, NEXT_DAY)
    by_moves, by_time = ([row.player for row in desk.listed(Result, o=column)] for column in "42")
    assert by_moves == [jun.hash, mina.hash, bom.hash]
    assert by_time == [bom.hash, mina.hash, jun.hash]


@pytest.mark.parametrize("model", [Result, RejectedReplay, Restriction, Decision])
@pytest.mark.parametrize(
    "query",
    ["player=%00", "q=a%00", "day=2026-13-45", "player__regex=(", "p=99999999999", "no=1"],
)
def test_an_address_that_cannot_be_read_gets_a_clear_error(desk, model, query):
    crowd([1] * 51)
    page = desk.client.get(f"{list_url(model)}?{query}", follow=True)
    assert page.status_code == 200
    assert said(page) or (query.startswith("p=") and model is not Result)


def test_a_filter_that_cannot_be_read_selects_nothing(bom, desk):
    bom.post(win())
    form = {"action": "remove", "select_across": "1", "post": "yes"}
    for query in ("mark=other", "day=x", "reached_at__gte=soon"):
        assert "nothing was done" in said(
            desk.client.post(f"{list_url(Result)}?{query}", form, follow=True)
        )
    assert not bom.result().removed


def test_lines_that_have_been_erased_for_their_age_are_no_equal_lines(desk):
    crowd([1, 1])
    Result.objects.update(name="", line="", line_hash=0)
    page = desk.client.get(row_url(Result.objects.first())).text
    assert "This line has been erased" in page
    assert "posted this line first" not in page
