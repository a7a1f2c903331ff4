from dataclasses import replace

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.days.calendar import closes_at
from leaderboard.models import Restriction, Result, Tally
from leaderboard.results.ranking import Ranking
from tests.leaderboard.player import DAY, DEAL, PAR, Player, crowd, get_ranking, refusal, win


def test_the_whole_answer(bom, mina, jun):
    jun.post(win(7))
    mina.post(win(2), name="같은 이름")
    bom.post(win(2), name="같은 이름")
    assert mina.tag != bom.tag
    assert get_ranking().json() == {
        "day": "2026-01-02",
        "closed": False,
        "par": PAR,
        "players": 3,
        "histogram": [{"move_count": PAR + 2, "players": 2}, {"move_count": PAR + 7, "players": 1}],
        "results": [
            {"rank": 1, "name": "같은 이름", "tag": mina.tag, "move_count": PAR + 2},
            {"rank": 1, "name": "같은 이름", "tag": bom.tag, "move_count": PAR + 2},
            {"rank": 3, "name": "", "tag": jun.tag, "move_count": PAR + 7},
        ],
        "me": None,
        "next": None,
    }


def test_lines_are_shown_only_once_the_day_has_closed(bom, clock):
    bom.post(win(3))
    assert "moves" not in bom.ranking()["me"]
    clock.move_to(closes_at(DAY))
    ranking = bom.ranking()
    assert ranking["closed"]
    assert ranking["me"]["moves"] == ranking["results"][0]["moves"] == win(3)


@pytest.mark.parametrize("limit", [1, 4, 12, 13])
def test_pages_hold_every_row_once(db, clock, limit):
    crowd([5, 1, 5, 5, 2, 5, 9, 1, 5, 5, 5, 7])
    page, rows = get_ranking(limit=limit).json(), []
    while page["next"]:
        assert len(page["results"]) == limit
        rows += page["results"]
        page = Client().get(page["next"]).json()
    assert page["results"]
    rows += page["results"]
    assert [int(row["name"]) for row in rows] == [1, 7, 4, 0, 2, 3, 5, 8, 9, 10, 11, 6]
    assert [row["rank"] for row in rows] == [1, 1, 3, 4, 4, 4, 4, 4, 4, 4, 11, 12]


def test_paging_goes_on_when_the_last_row_seen_is_gone(db, clock):
    crowd([1, 1, 1, 2])
    next_page = get_ranking(limit=2).json()["next"]
    Result.objects.filter(name="1").delete()
    assert [row["name"] for row in Client().get(next_page).json()["results"]] == ["2", "3"]


def test_the_limit_is_50_and_100_at_most(db, clock):
    crowd([1] * 120)
    assert len(get_ranking().json()["results"]) == 50
    assert len(get_ranking(limit=101).json()["results"]) == 100
    assert len(get_ranking(limit="9" * 5000).json()["results"]) == 100


def test_me_is_found_on_whatever_page(bom):
    crowd([1, 2, 3])
    bom.post(win(8), name="봄이")
    me = {"rank": 4, "name": "봄이", "tag": bom.tag, "move_count": PAR + 8}
    assert bom.ranking(limit=1)["me"] == me


def test_an_unknown_key_is_nobody_and_is_not_stored(bom):
    bom.post(win())
    stranger = Player("stranger")
    assert stranger.ranking()["me"] is None
    assert stranger.delete_result().status_code == stranger.delete_everything().status_code == 204
    assert Result.objects.count() == 1
    assert not Restriction.objects.exists()


@pytest.mark.parametrize("day", ["2026-01-03", "2025-12-31", "2026-02-30", "9999-12-31", "today"])
def test_a_day_that_is_not_offered(db, clock, day):
    assert refusal(get_ranking(day)) == (404, "no_deal")


@pytest.mark.parametrize(
    "query",
    [{"limit": text} for text in ("0", "-1", "1.5", "ten", "", "٣")]
    + [{"after": text} for text in ("", "1-2", "1-2-" + "9" * 19, "1-" + "9" * 18 + "-1")],
)
def test_a_query_that_cannot_be_read(db, clock, query):
    assert refusal(get_ranking(**query)) == (400, "malformed")


def test_the_furthest_cursor_is_an_empty_page(bom):
    bom.post(win())
    assert bom.ranking(after=f"99999-{'9' * 17}-{'9' * 18}")["results"] == []


def test_neither_reading_nor_posting_counts_or_skips_rows(bom):
    crowd([1, 2, 3])
    next_page = get_ranking(limit=1).json()["next"]
    with CaptureQueriesContext(connection) as queries:
        bom.post(win(4))
        bom.client.get(next_page)
    statements = [query["sql"] for query in queries]
    assert len(statements) == 6
    assert not any("COUNT(" in statement or "OFFSET" in statement for statement in statements)


def test_the_proof_is_labelled_at_once_and_served_only_once_the_day_has_closed(bom, mina, clock):
    bom.post(DEAL.proof)
    mina.post(win(1))
    response = get_ranking(client=bom.client)
    assert [row.get("solver_line") for row in response.json()["results"]] == [True, None]
    assert "-F" not in response.text
    clock.move_to(closes_at(DAY))
    assert get_ranking().json()["par_line"] == DEAL.proof


def test_the_label_follows_the_table_when_a_release_shortens_the_proof(bom, use_table, settings):
    released = settings.HARU_DAYS_TABLE
    use_table(replace(DEAL, proof_text=" ".join(win(2))))
    bom.post(win(2))
    assert bom.ranking()["me"]["solver_line"]
    settings.HARU_DAYS_TABLE = released
    assert "solver_line" not in bom.ranking()["me"]


def test_a_page_of_the_longest_lines_ends_early_and_loses_no_row(db, clock):
    crowd([1] * 3 + [10_000 - PAR] * 8)
    Result.objects.filter(move_count=10_000).update(line=" ".join(["KS-1"] * 10_000))
    assert len(get_ranking(limit=100).json()["results"]) == 11
    clock.move_to(closes_at(DAY))
    pages = [get_ranking(limit=100)]
    while following := pages[-1].json()["next"]:
        pages.append(Client().get(following))
    assert max(len(page.content) for page in pages) < 215_000
    names = [[int(row["name"]) for row in page.json()["results"]] for page in pages]
    assert names == [[0, 1, 2, 3, 4], [5, 6, 7], [8, 9, 10]]


def test_the_largest_page_that_there_can_be(bom, clock):
    crowd([10_000 - PAR] * 4)
    Result.objects.update(line=" ".join(["KS-1"] * 10_000))
    Result.objects.filter(name="3").update(player=bom.hash)
    Tally.objects.bulk_create(Tally(day=DAY, move_count=n, players=9999) for n in range(76, 10_000))
    clock.move_to(closes_at(DAY))
    assert 600_000 < len(get_ranking(client=bom.client, limit=100).content) < 700_000


def test_those_at_par_or_better_are_a_group_of_their_own(db, clock):
    crowd([-1, 0, 0, 1, 2])
    ranking = Ranking(DAY)
    first = ranking.page(limit=2, up_to=PAR)
    rest = ranking.page(first.next, limit=2, up_to=PAR)
    assert ranking.at_par_or_better == 3
    assert ([row.name for row in first.rows + rest.rows], rest.next) == (["0", "1", "2"], None)
    assert [row.rank for row in ranking.page(ranking.below_par_group).rows] == [4, 5]
