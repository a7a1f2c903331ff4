from datetime import timedelta

import pytest

from game.days.calendar import closes_at
from leaderboard.models import Result
from tests.leaderboard.circles.members import HELD, fill, id_of, names, places, rows
from tests.leaderboard.player import DAY, PAR, Player, crowd, refusal, win
from tests.leaderboard.reviewer import decide


def test_the_whole_answer_while_the_day_is_open(circle, bom, mina, jun):
    jun.post(win())
    mina.post(win(4), name="A public name")
    first, second = id_of(mina, circle), id_of(bom, circle)
    assert bom.circle_table(circle).json() == {
        "day": str(DAY),
        "closed": False,
        "par": PAR,
        "results": [
            {"member": first, "name": "mina", "rank": 1, "move_count": PAR + 4, "me": False},
            {"member": second, "name": "bom", "rank": None, "move_count": None, "me": True},
        ],
    }


def test_ties_share_a_rank_in_the_order_of_arrival(circle, bom, mina, jun):
    late = Player("late")
    for player in (jun, late):
        player.join(circle)
    for player, extra in ((late, 9), (jun, 2), (mina, 2)):
        player.post(win(extra))
    assert places(bom, circle) == [
        (1, "jun", 2),
        (1, "mina", 2),
        (3, "late", 9),
        (None, "bom", None),
    ]


def test_lines_come_once_the_day_has_closed(circle, bom, mina, clock):
    mina.post(win(3))
    clock.move_to(closes_at(DAY))
    posted, absent = rows(bom, circle)
    assert posted["moves"] == win(3)
    assert posted["watch"] == f"http://testserver/ranking/{DAY}/watch/{mina.result().pk}/"
    assert not {"moves", "watch"} & set(absent)


def test_a_line_that_has_been_erased_keeps_its_count(circle, mina, clock):
    mina.post(win(3))
    clock.move_to(closes_at(DAY))
    Result.objects.update(line="", line_hash=0)
    assert places(mina, circle)[0] == (1, "mina", 3)
    assert not {"moves", "watch"} & set(rows(mina, circle)[0])


def test_a_removed_or_deleted_result_is_none(circle, bom, mina, clock):
    for player in (bom, mina):
        player.post(win())
    decide("remove", bom.result())
    mina.delete_result()
    clock.move_to(closes_at(DAY))
    assert places(bom, circle) == [(None, "bom", None), (None, "mina", None)]
    assert "moves" not in bom.circle_table(circle).text


@pytest.mark.parametrize(
    "route",
    ["circles/{circle}/days/{day}/", "circles/{circle}/days/{day}/week/", "days/{day}/circles/"],
)
def test_no_table_shows_a_hidden_or_held_name_or_an_open_days_line(circle, bom, mina, jun, route):
    jun.join(circle, HELD)
    jun.post(win(), name="bit.ly/abc")
    mina.post(win(1), name="mina")
    decide("hide_name", mina)
    text = bom.ask("GET", route, circle=circle["id"]).text
    assert '"bom"' in text
    for secret in (HELD, "bit.ly", "mina", "-F", mina.hash):
        assert secret not in text
    assert "mina" in names(mina, circle)


def test_the_longest_lines_of_a_full_circle_stay_within_the_bound(circle, bom, clock):
    crowd([9999 - PAR] * 198)
    Result.objects.update(line=" ".join(["KS-1"] * 9999), line_hash=1)
    fill(circle, 198)
    clock.move_to(closes_at(DAY))
    response = bom.circle_table(circle)
    results = response.json()["results"]
    assert len(response.content) < 500_000
    assert ["moves" in row for row in results] == [True] * 6 + [False] * 194
    assert sum("watch" in row for row in results) == 198


def test_the_number_of_queries_does_not_grow(circle, bom, clock, django_assert_num_queries):
    crowd(range(198))
    fill(circle, 198)
    with django_assert_num_queries(3):
        assert len(rows(bom, circle)) == 200
    clock.move_to(closes_at(DAY))
    with django_assert_num_queries(4):
        rows(bom, circle)


@pytest.mark.parametrize("day", [DAY + timedelta(days=1), "2026-02-30", "9999-12-31"])
def test_a_day_that_is_not_offered(circle, bom, day):
    assert refusal(bom.circle_table(circle, day)) == (404, "no_deal")
