from datetime import timedelta

import pytest

from game.days.calendar import closes_at, ends_at
from game.days.table import VerifiedDeal
from leaderboard.models import RejectedReplay, Result
from tests.leaderboard.player import DAY, DEAL, PAR, refusal, spoiled, standings, win
from tests.support.lines import another_win


def test_a_first_win_is_ranked(bom, mina):
    mina.post(win(3))
    response = bom.post(win(9), name="봄이")
    assert response.status_code == 201
    assert response.json() == {
        "status": "ranked",
        "day": "2026-01-02",
        "move_count": PAR + 9,
        "best": PAR + 9,
        "rank": 2,
        "players": 2,
        "par": PAR,
    }


def test_only_the_replay_counts(bom, mina):
    mina.post(win(1), name="Mina")
    claims = {"move_count": 1, "best": 1, "rank": 1, "candidate": 5, "removed": True}
    assert bom.post(win(9), name="봄이", **claims).json()["move_count"] == PAR + 9
    assert standings() == [(1, "Mina", 1), (2, "봄이", 9)]


def test_a_shorter_win_replaces_the_best(bom, mina):
    bom.post(win(9), name="봄이")
    mina.post(win(5), name="Mina")
    assert bom.post(win(2)).status_code == 201
    assert standings() == [(1, "봄이", 2), (2, "Mina", 5)]
    assert bom.result().moves == win(2)


@pytest.mark.parametrize(
    "again", [win(5), another_win(DEAL, 5), win(30)], ids=["same", "equal", "worse"]
)
def test_a_win_that_is_no_shorter_keeps_the_place(bom, mina, again):
    bom.post(win(5), name="봄이")
    mina.post(win(5), name="Mina")
    response = bom.post(again)
    assert response.status_code == 200
    assert (
        response.json().items()
        >= {
            "status": "kept",
            "move_count": len(again),
            "best": PAR + 5,
            "rank": 1,
            "players": 2,
        }.items()
    )
    assert standings() == [(1, "봄이", 5), (1, "Mina", 5)]
    assert bom.result().moves == win(5)


def test_a_tie_lists_whoever_reached_the_count_first(bom, mina, jun):
    bom.post(win(9), name="봄이")
    mina.post(win(5), name="Mina")
    jun.post(win(7), name="Jun")
    bom.post(win(5))
    assert standings() == [(1, "Mina", 5), (1, "봄이", 5), (3, "Jun", 7)]


@pytest.mark.parametrize(("name", "shown"), [("새 이름", "새 이름"), ("", "봄이"), (" ", "봄이")])
def test_a_kept_post_takes_a_new_name_but_no_empty_one(bom, name, shown):
    bom.post(win(5), name="봄이")
    bom.post(win(9), name=name)
    assert standings() == [(1, shown, 5)]


def test_a_win_after_midnight_goes_to_its_own_day(bom, clock):
    clock.move_to(ends_at(DAY) + timedelta(minutes=3))
    assert bom.post(win()).json()["day"] == str(DAY)
    assert standings() == [(1, "", 0)]
    assert standings(DAY + timedelta(days=1)) == []


def test_from_six_in_the_morning_a_win_is_late(bom, mina, jun, clock):
    jun.post(win(9), name="Jun")
    clock.move_to(closes_at(DAY) - timedelta(seconds=30))
    assert mina.post(win(2), name="Mina").json()["status"] == "ranked"
    clock.move_to(closes_at(DAY))
    response = bom.post(win(4), name="봄이")
    assert response.status_code == 200
    assert response.json().items() >= {"status": "late", "rank": 2, "best": PAR + 4}.items()
    assert jun.post(win(1), name="Other").json()["status"] == "late"
    assert standings() == [(1, "Mina", 2), (2, "Jun", 9)]


def test_a_win_of_9900_moves_is_accepted(bom):
    assert bom.post(win(9900 - PAR)).json().items() >= {"status": "ranked", "best": 9900}.items()


@pytest.mark.parametrize(
    ("moves", "fault", "number"),
    [
        (["D"] * 25, "stock_empty", 25),
        (["D", "R"], "cannot_recycle", 2),
        ([f"{DEAL.position().stock[0]}-1"], "card_unavailable", 1),
        ([f"{DEAL.position().columns[0].up[0]}-1"], "does_not_fit", 1),
        ([*win(), "D"], "already_won", PAR + 1),
        (win()[:-1], "not_finished", None),
        ([], "not_finished", None),
    ],
)
def test_a_fault_is_answered_and_kept_for_review(bom, moves, fault, number):
    response = bom.post(moves, name="봄이")
    assert refusal(response) == (422, fault)
    assert response.json().get("move_number") == number
    assert str(number or "not won") in response.json()["message"]
    kept = RejectedReplay.objects.get()
    assert (kept.name, kept.moves, kept.fault, kept.move_number) == ("봄이", moves, fault, number)
    assert not Result.objects.exists()


def test_a_fault_leaves_the_best_alone(bom):
    bom.post(win(5), name="봄이")
    bom.post(spoiled(9), name="Other")
    assert standings() == [(1, "봄이", 5)]


@pytest.mark.parametrize("day", ["2026-01-03", "2025-12-31", "9999-12-31", "0001-01-01"])
def test_a_day_that_is_not_offered(bom, day):
    assert refusal(bom.post(win(), day=day)) == (422, "no_deal")
    assert not RejectedReplay.objects.exists()


def test_a_day_with_no_verified_deal(bom, use_table):
    use_table(None)
    assert refusal(bom.post(win())) == (422, "no_deal")


def marks(player):
    result = player.result()
    names = ("within_par", "same_as_proof", "same_as_another")
    return {name for name in names if getattr(result, name)}


def test_a_copied_line_ranks_and_is_marked(bom, mina, jun):
    bom.post(win(5))
    jun.post(another_win(DEAL, 5))
    assert mina.post(win(5)).json()["rank"] == 1
    assert [marks(bom), marks(jun), marks(mina)] == [set(), set(), {"same_as_another"}]


def test_marks_belong_to_the_line_that_stands(bom, mina):
    bom.post(win(5))
    mina.post(win(5))
    Result.objects.update(reviewed=True)
    mina.post(win(4))
    assert marks(mina) == set()
    assert not mina.result().reviewed


def test_a_line_at_or_under_par_ranks_and_is_marked(bom, mina, jun, use_table):
    use_table(VerifiedDeal(DAY, DEAL.candidate, " ".join(win(5))))
    bom.post(win(4))
    mina.post(another_win(DEAL, 5))
    jun.post(win(5))
    assert marks(bom) == marks(mina) == {"within_par"}
    assert marks(jun) == {"within_par", "same_as_proof"}
    assert len(standings()) == 3
