"""Joins, merges, posts and deletions at once, on real threads, leave exact counts and ranks."""

import random
import threading

import pytest

from leaderboard.circles.models import Circle, Member
from leaderboard.keys import owner_of
from leaderboard.models import Key, RejectedReplay, Result
from leaderboard.players import joining
from leaderboard.results import submit
from tests.leaderboard.circles.members import fill, places
from tests.leaderboard.player import (
    PAR,
    Player,
    assert_true_tally,
    at_once,
    spoiled,
    standings,
    win,
)

pytestmark = pytest.mark.django_db(transaction=True)


def job(nickname, action, *args):
    """Each job has a client of its own, like another tab."""
    return lambda: action(Player(nickname), *args).status_code


def test_racing_joins_fill_a_circle_exactly(bom):
    circle = bom.start_circle().json()
    fill(circle, 194)
    statuses = at_once(job(f"p{number}", Player.join, circle) for number in range(16))
    assert sorted(statuses) == [201] * 5 + [409] * 11
    assert Member.objects.count() == 200


def test_one_join_sent_many_times_makes_one_member(bom):
    circle = bom.start_circle().json()
    assert sorted(at_once([job("mina", Player.join, circle)] * 8)) == [200] * 7 + [201]


def test_racing_joins_starts_and_merges_cannot_pass_twenty_circles(bom):
    for _ in range(17):
        bom.start_circle()
    jobs = []
    for number in range(5):
        other = Player(f"p{number}")
        circle = other.start_circle().json()
        spare = Player(f"spare{number}")
        spare.start_circle()
        jobs += [job("bom", Player.join, circle), job("bom", Player.start_circle)]
        jobs += [job("bom", Player.merge, spare)]
    assert at_once(jobs).count(409) == 12
    assert len(bom.me()["circles"]) == 20


def test_when_all_leave_as_one_joins_no_circle_is_left_empty(clock):
    for turn in range(6):
        circle = Player("p0").start_circle().json()
        for number in (1, 2):
            Player(f"p{number}").join(circle)
        jobs = [job("p0", Player.remove_member, circle), job("p1", Player.delete_everything)]
        jobs += [job("p2", Player.remove_member, circle), job(f"new{turn}", Player.join, circle)]
        *left, joined = at_once(jobs)
        assert left == [204] * 3
        sizes = [found.size for found in Circle.objects.filter(pk=circle["id"])]
        assert sizes == {201: [1], 404: []}[joined]


def test_keys_that_link_to_each_other_leave_one_player(bom, mina):
    for player, extra in ((bom, 4), (mina, 2)):
        player.post(win(extra))
        player.start_circle()
    assert set(at_once([job("bom", Player.link, mina), job("mina", Player.link, bom)] * 4)) == {200}
    assert standings() == [(1, "", 2)]
    assert {member.player for member in Member.objects.all()} == {Result.objects.get().player}


def test_no_win_is_lost_to_a_racing_link(clock):
    chance, jobs, best = random.Random(3), [], {}
    for number in range(10):
        old, new = f"old{number}", f"new{number}"
        extras = chance.sample(range(8), 4)
        Player(old).post(win(extras[0]))
        turn = [
            job(name, Player.post, win(e))
            for name, e in zip((new, old, new), extras[1:], strict=True)
        ]
        turn.insert(chance.randrange(4), job(new, Player.link, Player(old)))
        jobs += turn
        best[number] = PAR + min(extras)
    assert set(at_once(jobs)) <= {200, 201}
    assert_true_tally()
    for number, move_count in best.items():
        [result] = Player(f"new{number}").me()["results"]
        assert result["move_count"] == move_count


def test_a_post_whose_key_changes_hands_on_its_way_is_ranked_once(bom, mina, monkeypatch):
    mina.post(win(5))
    as_result = submit.as_result
    monkeypatch.setattr(submit, "as_result", lambda *args: bom.link(mina) and as_result(*args))
    assert bom.post(win(1)).json()["players"] == 1
    assert standings() == [(1, "", 1)]
    assert Result.objects.get().player == mina.hash


def test_a_first_post_in_the_middle_of_a_join_waits_for_it(bom, mina, monkeypatch):
    mina.post(win(5))
    move_restriction, looked_up = joining._move_restriction, threading.Event()
    as_result = submit.as_result
    monkeypatch.setattr(submit, "as_result", lambda *args: looked_up.set() or as_result(*args))
    poster = threading.Thread(target=at_once, args=[[job("bom", Player.post, win(1))]])

    def post_first(*players):
        poster.start()
        looked_up.wait()
        move_restriction(*players)

    monkeypatch.setattr(joining, "_move_restriction", post_first)
    assert bom.link(mina).status_code == 200
    poster.join()
    assert standings() == [(1, "", 1)]


def test_two_replacements_of_one_key_leave_one_that_works(bom):
    bom.post(win())
    statuses = at_once([job(name, Player.merge, bom) for name in "abcdef"])
    assert sorted(statuses) == [200] + [401] * 5
    assert Key.objects.filter(retired=False).count() == 1


@pytest.mark.parametrize("join", [Player.link, Player.merge])
def test_everything_at_once_leaves_tables_that_equal_a_recount(jun, join):
    circle = jun.start_circle().json()
    chance, jobs = random.Random(11), []
    for _ in range(30):
        name, other = chance.sample("abcde", 2)
        jobs += [
            job(name, Player.post, win(chance.randrange(4))),
            job(name, Player.join, circle),
            job(other, Player.post, spoiled(2)),
            job(other, join, Player(name)),
            job(other, Player.post, win(chance.randrange(4))),
            job(
                chance.choice("abcde"),
                chance.choice([Player.delete_everything, Player.delete_result]),
            ),
        ]
    assert set(at_once(jobs)) <= {200, 201, 204, 422} | ({401} if join is Player.merge else set())
    for model in (Result, RejectedReplay, Member):
        assert all(owner_of(row.player).player == row.player for row in model.objects.all())
    assert_true_tally()
    members = Member.objects.values_list("player", flat=True)
    extras = sorted(result.move_count - PAR for result in Result.objects.filter(player__in=members))
    expected = [(extras.index(extra) + 1, extra) for extra in extras]
    expected += [(None, None)] * (len(members) - len(extras))
    assert [(rank, extra) for rank, _name, extra in places(jun, circle)] == expected
