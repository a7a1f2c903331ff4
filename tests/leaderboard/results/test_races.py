"""Joins, merges, posts and deletions at once, on real threads, leave exact counts and ranks."""

import random
import threading

import pytest
from django.db import connection

from leaderboard.circles.models import Circle, Member
from leaderboard.models import Result
from leaderboard.players import joining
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


def test_keys_that_merge_into_each_other_leave_one_player(bom, mina):
    for player, extra in ((bom, 4), (mina, 2)):
        player.post(win(extra))
        player.start_circle()
    assert set(at_once([job("bom", Player.merge, mina), job("mina", Player.merge, bom)] * 4)) == {
        200
    }
    assert standings() == [(1, "", 2)]
    assert {member.player for member in Member.objects.all()} == {Result.objects.get().player}


def test_no_win_is_lost_to_a_racing_merge(clock):
    chance, jobs, best = random.Random(3), [], {}
    for number in range(10):
        old, new = f"old{number}", f"new{number}"
        extras = chance.sample(range(8), 4)
        Player(old).post(win(extras[0]))
        turn = [
            job(name, Player.post, win(e))
            for name, e in zip((new, old, new), extras[1:], strict=True)
        ]
        turn.insert(chance.randrange(4), job(new, Player.merge, Player(old)))
        jobs += turn
        best[number] = PAR + min(extras)
    assert set(at_once(jobs)) <= {200, 201}
    assert_true_tally()
    for number, move_count in best.items():
        [result] = Player(f"new{number}").merge(Player(f"old{number}")).json()["results"]
        assert result["move_count"] == move_count


def test_a_first_post_in_the_middle_of_a_merge(bom, mina, monkeypatch):
    """On PostgreSQL it lands between the merge's reading and writing. On SQLite it waits."""
    mina.post(win(5))
    rows = joining._rows

    def post():
        Player("bom").post(win(1))
        connection.close()

    poster = threading.Thread(target=post)

    def post_first(results):
        if poster.ident is None:
            poster.start()
            poster.join(None if connection.vendor == "postgresql" else 0)
        return rows(results)

    monkeypatch.setattr(joining, "_rows", post_first)
    assert bom.merge(mina).status_code == 200
    poster.join()
    assert standings() == [(1, "", 1)]
    assert Result.objects.get().player == bom.hash


def test_everything_at_once_leaves_tables_that_equal_a_recount(jun):
    circle = jun.start_circle().json()
    chance, jobs = random.Random(11), []
    for _ in range(30):
        name, other = chance.sample("abcde", 2)
        jobs += [
            job(name, Player.post, win(chance.randrange(4))),
            job(name, Player.join, circle),
            job(other, Player.post, spoiled(2)),
            job(other, Player.merge, Player(name)),
            job(other, Player.post, win(chance.randrange(4))),
            job(
                chance.choice("abcde"),
                chance.choice([Player.delete_everything, Player.delete_result]),
            ),
        ]
    assert set(at_once(jobs)) <= {200, 201, 204, 422}
    assert_true_tally()
    members = Member.objects.values_list("player", flat=True)
    extras = sorted(result.move_count - PAR for result in Result.objects.filter(player__in=members))
    expected = [(extras.index(extra) + 1, extra) for extra in extras]
    expected += [(None, None)] * (len(members) - len(extras))
    assert [(rank, extra) for rank, _name, extra in places(jun, circle)] == expected
