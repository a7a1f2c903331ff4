from datetime import timedelta

import pytest
from django.apps import apps

from game.days.calendar import closes_at, table
from leaderboard.models import Decision, Result
from leaderboard.players import joining
from tests.leaderboard.circles.members import HELD, names, places
from tests.leaderboard.player import DAY, Player, give_history, refusal, spoiled, standings, win
from tests.leaderboard.reviewer import decide

NEXT_DAY = DAY + timedelta(days=1)


@pytest.fixture(params=["bom takes over", "mina takes over"])
def merge(request, bom, mina):
    """Merges the two, twice over, and returns the one who remains."""
    target, source = (bom, mina) if request.param == "bom takes over" else (mina, bom)

    def run():
        first, second = target.merge(source), target.merge(source)
        assert first.status_code == 200
        assert first.json() == second.json() == target.me()
        assert not any(source.me().get(part) for part in ("results", "removed", "circles"))
        return target

    return run


def holders_of(player):
    """The models with a row of the player's, and all those that could have one."""
    models = [model for model in apps.get_models() if hasattr(model, "player")]
    holding = {model.__name__ for model in models if model.objects.filter(player=player.hash)}
    return holding, {model.__name__ for model in models}


def test_the_shorter_win_stays_with_its_name_and_its_time(bom, mina, jun, merge):
    bom.post(win(2), name="봄이")
    jun.post(win(2), name="Jun")
    mina.post(win(7), name="Mina")
    assert merge().standing().json()["moves"] == win(2)
    assert standings() == [(1, "봄이", 2), (1, "Jun", 2)]


def test_of_equal_wins_the_earlier_stays(bom, mina, jun, merge):
    for player in (bom, jun, mina):
        player.post(win(2), name=player.nickname)
    merge()
    assert standings() == [(1, "bom", 2), (1, "jun", 2)]


def test_each_brings_its_own_days(bom, mina, merge, clock):
    bom.post(win(1))
    clock.move_to(closes_at(DAY))
    mina.post(table()[NEXT_DAY].proof, NEXT_DAY)
    assert [result["day"] for result in merge().me()["results"]] == [str(NEXT_DAY), str(DAY)]


@pytest.mark.parametrize(("name", "shown"), [("Mina", "Mina"), (HELD, "")])
def test_a_nameless_win_takes_the_others_name_as_it_stood(bom, mina, merge, name, shown):
    bom.post(win(1))
    mina.post(win(5), name=name)
    assert merge().standing().json()["name"] == name
    assert standings() == [(1, shown, 1)]


def test_a_held_name_stays_held(bom, mina, jun, merge):
    bom.post(win(1), name=HELD)
    mina.post(win(5), name="Mina")
    circle = jun.start_circle().json()
    bom.join(circle, HELD)
    merge()
    assert standings() == [(1, "", 1)]
    assert names(jun, circle) == ["", "jun"]


def test_circles_are_joined_and_a_keeper_remains_one(bom, mina, jun, merge):
    shared = bom.start_circle("함께").json()
    for player in (jun, mina):
        player.join(shared)
    mina.start_circle("혼자")
    mina.post(win(3))
    circles = merge().me()["circles"]
    assert [(c["name"], c["members"], c["keeper"]) for c in circles] == [
        ("함께", 2, True),
        ("혼자", 1, True),
    ]
    assert places(jun, shared) == [(1, "bom", 3), (None, "jun", None)]


def test_too_many_circles_together_change_nothing_until_one_is_left(bom, mina):
    mina.post(win())
    circles = [player.start_circle().json() for player in [bom] * 10 + [mina] * 11]
    bom.join(circles[-2])
    before = bom.me(), mina.me()
    assert refusal(bom.merge(mina)) == (409, "full")
    assert (bom.me(), mina.me()) == before
    mina.remove_member(circles[-1])
    assert len(bom.merge(mina).json()["circles"]) == 20


def test_a_failure_midway_changes_nothing(bom, mina, monkeypatch):
    mina.start_circle()
    mina.post(win())
    before = bom.me(), mina.me()
    monkeypatch.setattr(joining, "_keep_the_better", lambda *_: 1 / 0)
    assert (
        bom.client.post("/api/v1/me/merge/", {"key": mina.key}, "application/json").status_code
        == 500
    )
    assert (bom.me(), mina.me()) == before


def test_a_blocked_key_stays_blocked(bom, mina, merge):
    decide("block", bom)
    merge()
    assert refusal(bom.post(win())) == (403, "blocked")


def test_a_block_and_a_hidden_name_hold_for_the_one_who_remains(bom, mina, jun, merge):
    mina.post(win(), name="Mina")
    circle = jun.start_circle().json()
    mina.join(circle)
    decide("hide_name", bom)
    decide("block", mina)
    assert refusal(merge().post(win())) == (403, "blocked")
    assert standings() == [(1, "", 0)]
    assert names(jun, circle) == ["", "jun"]


@pytest.mark.parametrize("other_win", [None, 1, 9])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_removal_holds_whatever_the_other_key_has(bom, mina, merge, other_win, is_deleted):
    bom.post(win(5))
    decide("remove", bom.result())
    if is_deleted:
        bom.delete_everything()
    if other_win:
        mina.post(win(other_win))
    remaining = merge()
    assert refusal(remaining.post(win())) == refusal(bom.post(win())) == (403, "blocked")
    assert standings() == []


def test_a_reviewer_can_restore_the_shorter_win_afterwards(bom, mina, merge):
    bom.post(win(5))
    decide("remove", bom.result())
    mina.post(win(1))
    decide("restore", merge().result())
    assert standings() == [(1, "", 1)]


def test_a_leaked_key_keeps_only_its_restriction(bom):
    bom.post(win(), name="봄이")
    bom.post(spoiled(2))
    bom.start_circle()
    Decision.objects.create(player=bom.hash, action="hide_name", subject="result")
    decide("hide_name", bom)
    holding, every_model = holders_of(bom)
    assert holding == every_model, "This test must fill every model that has a player."
    fresh = Player("fresh")
    fresh.merge(bom)
    assert holders_of(fresh)[0] == every_model
    assert holders_of(bom)[0] == {"Restriction"}


def test_the_next_page_after_a_merge_is_one_of_me(bom, mina):
    give_history(mina, [150] * 51)
    following = bom.merge(mina).json()["next"]
    assert [result["day"] for result in bom.client.get(following).json()["results"]] == [str(DAY)]


def test_merging_with_oneself_or_with_nobody_changes_nothing(bom):
    bom.post(win())
    bom.start_circle()
    before = bom.me()
    assert bom.merge(bom).json() == bom.merge(Player("nobody")).json() == before
    assert Result.objects.count() == 1


@pytest.mark.parametrize("key", ["a" * 31, "a" * 65, "a" * 32 + "\n", None, 10**40])
def test_a_key_that_cannot_be_read(bom, key):
    assert refusal(bom.ask("POST", "me/merge/", {"key": key})) == (400, "malformed")
