"""The tally equals a recount, whoever changes the results and however many do so at once."""

import random
from contextlib import suppress
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection, transaction
from django.db.models import F

from leaderboard.desk.staleness import Changed
from leaderboard.models import RejectedReplay, Result
from leaderboard.results import rejected_lines
from tests.leaderboard.player import (
    DAY,
    PAR,
    Player,
    assert_true_tally,
    at_once,
    crowd,
    get_ranking,
    spoiled,
    win,
)
from tests.leaderboard.reviewer import decide

racing = pytest.mark.django_db(transaction=True)


def test_changes_behind_the_apps_back(db, clock):
    crowd([1, 1, 2, 3, 3, 3, 8])
    results = Result.objects
    for change in (
        lambda: results.filter(name__in="135").update(move_count=F("move_count") + 1),
        lambda: results.filter(name__in="014").update(removed=True),
        lambda: results.filter(name="0").update(move_count=500),
        lambda: results.filter(name="0").update(removed=False),
        lambda: results.filter(name="6").update(day=DAY - timedelta(days=1)),
        lambda: results.get(name="2").save(),
        lambda: results.filter(name__in="12").delete(),
        lambda: connection.cursor().execute("DELETE FROM leaderboard_result"),
    ):
        change()
        assert_true_tally()


def test_a_change_that_is_rolled_back_takes_the_tally_with_it(bom):
    with transaction.atomic():
        assert bom.post(win()).json()["players"] == 1
        transaction.set_rollback(True)
    assert get_ranking().json()["histogram"] == []


def post(nickname, moves):
    return Player(nickname).post(moves, name=nickname).status_code


@racing
def test_racing_posts_leave_each_players_best(clock):
    chance = random.Random(4)
    tries = {f"p{number}": chance.choices(range(6), k=8) for number in range(8)}
    statuses = at_once(partial(post, name, win(extra)) for name in tries for extra in tries[name])
    assert set(statuses) == {200, 201}
    best = {result.name: result.moves for result in Result.objects.all()}
    assert best == {name: win(min(extras)) for name, extras in tries.items()}
    assert_true_tally()


@racing
def test_one_post_sent_many_times_at_once_is_ranked_once(clock):
    assert sorted(at_once([partial(post, "bom", win())] * 8)) == [200] * 7 + [201]
    assert get_ranking().json()["histogram"] == [{"move_count": PAR, "players": 1}]


@racing
def test_of_racing_copies_at_most_one_goes_unmarked(clock):
    at_once(
        partial(post, f"p{number}", win(extra))
        for extra in (1, 2, 3)
        for number in range(extra * 8, extra * 8 + 8)
    )
    assert Result.objects.count() == 24
    unmarked = Result.objects.filter(same_as_another=False).values_list("line", flat=True)
    assert len(unmarked) == len(set(unmarked))


@racing
def test_posts_racing_deletions_and_reviewers(clock):
    def review(action, nickname):
        for result in Result.objects.filter(name=nickname):
            with suppress(Changed):
                decide(action, result)

    chance, jobs = random.Random(7), []
    for _ in range(25):
        name = chance.choice("abc")
        jobs += [
            partial(post, name, win(chance.randrange(3))),
            lambda name=name: Player(name).delete_everything().status_code,
            partial(post, name, win(chance.randrange(3))),
            partial(review, chance.choice(["remove", "restore"]), name),
        ]
    assert set(at_once(jobs)) <= {200, 201, 204, 403, None}
    assert_true_tally()


@racing
def test_racing_posts_cannot_pass_the_rate_limit(clock, settings):
    settings.HARU_RATE_LIMIT = (5, 600)
    assert (
        sorted(at_once(partial(post, f"p{n}", win()) for n in range(16))) == [201] * 5 + [429] * 11
    )


@racing
def test_racing_rejections_are_counted_and_bounded(clock):
    at_once([partial(post, "bom", spoiled(1))] * 8)
    assert RejectedReplay.objects.get().times == 8
    assert set(at_once(partial(post, "bom", spoiled(n)) for n in range(2, 26))) == {422}
    assert RejectedReplay.objects.count() == rejected_lines.MOST_A_PLAYER_A_DAY
