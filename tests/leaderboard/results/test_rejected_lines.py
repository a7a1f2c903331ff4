"""What is kept of lines that a bug of ours rejects, and what comes of them after the mend."""

from datetime import timedelta

import pytest
from django.db.models import Sum

from game.days.calendar import closes_at, ends_at
from leaderboard.models import FaultCount, RejectedReplay
from leaderboard.results import rejected_lines
from tests.leaderboard.player import DAY, PAR, Player, refusal, spoiled, standings, win
from tests.leaderboard.reviewer import ROUND


def kept(player):
    lines = RejectedReplay.objects.filter(player=player.id).order_by("move_count")
    return [line.move_count - PAR for line in lines]


def not_kept():
    return tuple(FaultCount.objects.aggregate(Sum("not_kept"), Sum("shortest_not_kept")).values())


def replay_all(desk):
    desk.act("replay_again", *RejectedReplay.objects.all())


def test_twelve_ever_shorter_wins_get_the_rank_of_the_last(bom, mina, desk, clock, wrongly_reject):
    mina.post(win(3), name="Mina")
    for extra in range(13, 1, -1):
        wrongly_reject(bom, win(extra), name="봄이")
    assert "Lines not kept: 2. A player’s shortest among them: 0." in desk.client.get(ROUND).text
    clock.move_to(closes_at(DAY))
    replay_all(desk)
    assert standings() == [(1, "봄이", 2), (2, "Mina", 3)]


def test_the_shortest_and_the_latest_stay(bom, wrongly_reject):
    for extra in range(1, 16):
        wrongly_reject(bom, win(extra))
    assert (kept(bom), not_kept()) == ([*range(1, 10), 15], (5, 0))


@pytest.mark.parametrize("other", [lambda n: ["D"] * n, lambda n: spoiled(n)[:-1]])
def test_shorter_lines_that_are_no_wins_do_not_push_a_win_out(bom, desk, wrongly_reject, other):
    bom.post([*win(3), "D"])
    for number in range(1, 13):
        bom.post(other(number))
    assert 4 in kept(bom)


def test_late_lines_do_not_push_out_one_that_came_in_time(bom, desk, clock, wrongly_reject):
    clock.move_to(ends_at(DAY) + timedelta(hours=1))
    wrongly_reject(bom, win(20), name="봄이")
    clock.move_to(closes_at(DAY))
    for extra in range(12):
        wrongly_reject(bom, win(extra), name="Too late")
    replay_all(desk)
    assert standings() == [(1, "봄이", 20)]


def test_in_a_full_day_everyones_shortest_goes_last(db, clock, monkeypatch, wrongly_reject):
    monkeypatch.setattr(rejected_lines, "MOST_A_DAY", 4)
    players = [Player(f"p{number}") for number in range(5)]
    for player in players[:4]:
        for extra in (9, 2, 5):
            wrongly_reject(player, win(extra))
    assert ([kept(player) for player in players[:4]], not_kept()) == ([[2]] * 4, (8, 0))
    wrongly_reject(players[0], win(1))
    wrongly_reject(players[4], win(1))
    assert (kept(players[0]), kept(players[4]), not_kept()) == ([1], [], (10, 1))


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        ([("rejected", 5, "Old"), ("rejected", 3, "New")], "New"),
        ([("rejected", 3, "Old"), ("rejected", 5, "New")], "New"),
        ([("rejected", 3, "Old"), ("rejected", 3, "New")], "New"),
        ([("rejected", 3, ""), ("rejected", 3, "New")], "New"),
        ([("rejected", 5, "Old"), ("rejected", 3, None)], "Old"),
        ([("rejected", 5, "Old"), ("rejected", 3, "")], ""),
        ([("rejected", 3, "Old"), ("rejected", 5, "")], "Old"),
        ([("accepted", 9, ""), ("rejected", 3, "New")], "New"),
        ([("accepted", 9, "Old"), ("rejected", 3, None)], "Old"),
        ([("accepted", 1, "Old"), ("rejected", 3, "New")], "New"),
        ([("rejected", 3, "Old"), ("accepted", 9, "New")], "New"),
        ([("rejected", 3, "Old"), ("accepted", 1, None)], "Old"),
        ([("rejected", 3, "Old"), ("accepted", 1, "")], ""),
        ([("accepted", 9, "A"), ("rejected", 3, "B"), ("accepted", 9, "A")], "A"),
        ([("accepted", 9, "A"), ("rejected", 3, "B"), ("renamed", 0, "C")], "C"),
    ],
    ids=str,
)
def test_a_line_is_ranked_under_the_name_last_given(bom, desk, wrongly_reject, steps, name):
    for step, extra, given in steps:
        fields = {} if given is None else {"name": given}
        if step == "rejected":
            wrongly_reject(bom, win(extra), **fields)
        elif step == "accepted":
            bom.post(win(extra), **fields)
        else:
            bom.rename(given)
    replay_all(desk)
    assert standings()[0][1] == name


def test_a_rename_holds_although_there_is_no_result_yet(bom, desk, wrongly_reject):
    wrongly_reject(bom, win(3), name="Alice Kim")
    assert refusal(bom.rename("Ali")) == (404, "not_found")
    replay_all(desk)
    assert standings() == [(1, "Ali", 3)]


@pytest.mark.parametrize(("given", "name"), [("Short", "Short"), ("", "Long")])
@pytest.mark.parametrize("is_accepted", [False, True])
def test_after_a_join_the_name_is_as_if_both_had_been_ranked(
    bom, mina, desk, wrongly_reject, given, name, is_accepted
):
    wrongly_reject(bom, win(2), name=given)
    if is_accepted:
        mina.post(win(7), name="Long")
    else:
        wrongly_reject(mina, win(7), name="Long")
    mina.link(bom)
    replay_all(desk)
    assert standings() == [(1, name, 2)]


def test_a_copy_is_marked_although_its_original_was_not_kept(bom, mina, desk, wrongly_reject):
    for player in (bom, mina):
        wrongly_reject(player, win(20))
    for extra in range(12, 0, -1):
        wrongly_reject(bom, win(extra))
    assert 20 not in kept(bom)
    replay_all(desk)
    assert (bom.result().same_as_another, mina.result().same_as_another) == (False, True)


def test_a_line_that_fails_shields_no_copy(bom, mina, jun, desk, wrongly_reject):
    bom.post(win(5))
    bom.post(spoiled(3))
    mina.post(win(5))
    wrongly_reject(jun, win(2))
    replay_all(desk)
    assert mina.result().same_as_another
