from datetime import timedelta
from itertools import product

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.days.calendar import closes_at, table
from leaderboard.models import FaultCount, Key, RejectedReplay, Restriction, Result
from leaderboard.players import joining
from leaderboard.players.expiry import expire
from tests.leaderboard.circles.members import HELD, names, places
from tests.leaderboard.player import (
    DAY,
    Player,
    give_history,
    refusal,
    served_schema,
    spoiled,
    standings,
    win,
)
from tests.leaderboard.reviewer import decide, player_url, said

NEXT_DAY = DAY + timedelta(days=1)


@pytest.fixture(
    params=product([Player.link, Player.merge], [1, -1]), ids=lambda p: f"{p[0].__name__}{p[1]}"
)
def join(request, bom, mina):
    """Joins the two, twice over, by either route and from either side. Returns the bearer."""
    route, order = request.param
    bearer, other = [bom, mina][::order]

    def run():
        first, second = route(bearer, other), route(bearer, other)
        assert first.status_code == 200
        assert first.json() == second.json() == bearer.me()
        if route is Player.link:
            assert other.me() == bearer.me()
        else:
            assert other.me()["code"] == "key_replaced"
        return bearer

    return run


def holders_of(player):
    """The models with a row of the player's, and all those that could have one."""
    models = [model for model in apps.get_models() if hasattr(model, "player")]
    holding = {model.__name__ for model in models if model.objects.filter(player=player.hash)}
    return holding, {model.__name__ for model in models}


def test_the_shorter_win_stays_with_its_name_and_its_time(bom, mina, jun, join):
    bom.post(win(2), name="봄이")
    jun.post(win(2), name="Jun")
    mina.post(win(7), name="Mina")
    assert join().standing().json()["moves"] == win(2)
    assert standings() == [(1, "봄이", 2), (1, "Jun", 2)]


def test_of_equal_wins_the_earlier_stays(bom, mina, jun, join):
    for player in (bom, jun, mina):
        player.post(win(2), name=player.nickname)
    join()
    assert standings() == [(1, "bom", 2), (1, "jun", 2)]


def test_each_brings_its_own_days(bom, mina, join, clock):
    bom.post(win(1))
    clock.move_to(closes_at(DAY))
    mina.post(table()[NEXT_DAY].proof, NEXT_DAY)
    assert [result["day"] for result in join().me()["results"]] == [str(NEXT_DAY), str(DAY)]


@pytest.mark.parametrize(("name", "shown"), [("Mina", "Mina"), (HELD, "")])
def test_a_nameless_win_takes_the_others_name_as_it_stood(bom, mina, join, name, shown):
    bom.post(win(1))
    mina.post(win(5), name=name)
    assert join().standing().json()["name"] == name
    assert standings() == [(1, shown, 1)]


def test_a_held_name_stays_held(bom, mina, jun, join):
    bom.post(win(1), name=HELD)
    mina.post(win(5), name="Mina")
    circle = jun.start_circle().json()
    bom.join(circle, HELD)
    join()
    assert standings() == [(1, "", 1)]
    assert names(jun, circle) == ["", "jun"]


def test_circles_are_joined_and_a_keeper_remains_one(bom, mina, jun, join):
    shared = bom.start_circle("함께").json()
    for player in (jun, mina):
        player.join(shared)
    mina.start_circle("혼자")
    mina.post(win(3))
    circles = join().me()["circles"]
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


def test_a_block_holds_for_every_key_and_is_one_row_with_its_reason(bom, desk):
    decide("block", bom, note="Floods the desk")
    spares = [Player(f"spare{number}") for number in range(3)]
    for spare in spares:
        spare.link(bom)
    assert {refusal(each.post(win())) for each in (bom, *spares)} == {(403, "blocked")}
    spares[0].merge(bom)
    assert refusal(spares[0].post(win())) == (403, "blocked")
    [row] = desk.listed(Restriction)
    assert row.why_blocked == "Floods the desk"


def test_a_block_and_a_hidden_name_hold_for_the_one_who_remains(bom, mina, jun, join):
    mina.post(win(), name="Mina")
    circle = jun.start_circle().json()
    mina.join(circle)
    decide("hide_name", bom)
    decide("block", mina)
    assert refusal(join().post(win())) == (403, "blocked")
    assert standings() == [(1, "", 0)]
    assert names(jun, circle) == ["", "jun"]


@pytest.mark.parametrize("other_win", [None, 1, 9])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_removal_holds_whatever_the_other_key_has(bom, mina, join, other_win, is_deleted):
    bom.post(win(5))
    decide("remove", bom.result())
    if is_deleted:
        bom.delete_everything()
    if other_win:
        mina.post(win(other_win))
    assert refusal(join().post(win())) == (403, "blocked")
    assert standings() == []


def test_a_reviewer_can_restore_the_shorter_win_afterwards(bom, mina, join):
    bom.post(win(5))
    decide("remove", bom.result())
    mina.post(win(1))
    decide("restore", join().result())
    assert standings() == [(1, "", 1)]


def test_every_row_of_the_smaller_side_moves(bom, mina):
    give_history(mina, [150] * 20)
    bom.link(Player("laptop"))
    bom.post(win(), name=HELD)
    bom.post(spoiled(2))
    bom.start_circle()
    decide("hide_name", bom)
    holding, every_model = holders_of(bom)
    assert holding == every_model, "This test must fill every model that has a player."
    bom.link(mina)
    assert (holders_of(bom)[0], holders_of(mina)[0]) == (set(), every_model)
    assert Player("laptop").me() == mina.me()


def test_a_join_reads_and_writes_none_of_the_larger_sides_rows(bom, mina):
    give_history(mina, [150] * 300)
    bom.start_circle()
    with CaptureQueriesContext(connection) as queries:
        joining.link(bom.hash, mina.hash)
    of_results = [q["sql"] for q in queries if "leaderboard_result" in q["sql"]]
    assert all("LIMIT 64" in sql or bom.hash in sql for sql in of_results)
    assert bom.id == mina.hash


def test_a_line_that_both_had_rejected_becomes_one(bom, mina, join):
    for player in (bom, mina, mina):
        player.post(spoiled(2))
    bom.post(spoiled(3))
    join()
    assert sorted(RejectedReplay.objects.values_list("times", flat=True)) == [1, 3]


def test_a_player_who_joins_one_with_nothing_keeps_their_tag(bom, join):
    bom.post(win())
    assert join().me()["tag"] == bom.tag


def test_linked_keys_post_as_one_player(bom, mina, jun):
    bom.link(mina)
    jun.link(mina)
    assert [
        each.post(win(extra)).status_code for each, extra in [(bom, 5), (mina, 3), (jun, 4)]
    ] == [201, 201, 200]
    assert standings() == [(1, "", 3)]
    assert bom.me()["keys"] == {"working": 3, "replaced": 0}


def test_a_retired_key_is_refused_everywhere_and_changes_nothing(bom, mina, jun):
    bom.post(win(3), name="봄이")
    circle = bom.start_circle().json()
    mina.link(bom)
    fresh = Player("fresh")
    fresh.merge(bom)
    before = fresh.me()
    body = {"day": str(DAY), "moves": win(), "key": jun.key, "invite": circle["invite"]}
    body |= {"name": "Thief", "member_name": "Thief"}
    routes = [
        (method.upper(), path.removeprefix("/api/v1/"))
        for path, methods in served_schema()["paths"].items()
        for method in methods
    ]
    for (method, route), retired in product(routes, (bom, mina)):
        answer = retired.ask(method, route, body, circle=circle["id"], member="me")
        assert refusal(answer) == (401, "key_replaced"), route
    for answer in (fresh.link(bom), jun.link(bom), jun.merge(bom), fresh.merge(mina)):
        assert refusal(answer) == (401, "key_replaced")
    assert fresh.me() == before
    assert (before["tag"], before["keys"]) == (bom.tag, {"working": 1, "replaced": 2})


def test_a_merge_that_is_sent_again_spares_keys_linked_since(bom, mina, jun):
    mina.merge(bom)
    jun.link(mina)
    assert mina.merge(bom).status_code == 200
    assert jun.post(win()).status_code == 201


def test_keys_are_bounded_and_a_replacement_makes_room(bom, mina, monkeypatch):
    monkeypatch.setattr(joining, "MOST_KEYS", 3)
    mina.post(win())
    assert [bom.link(Player(name)).status_code for name in "aba"] == [200] * 3
    assert refusal(bom.link(mina)) == (409, "full")
    assert bom.me()["results"] == []
    assert Player("fresh").merge(bom).status_code == Player("fresh").link(mina).status_code == 200


def test_deleting_everything_deletes_the_keys(bom, mina, jun):
    bom.post(win())
    mina.merge(bom)
    jun.link(mina)
    jun.delete_everything()
    assert not Key.objects.exists()
    assert mina.me()["results"] == []


def test_deleting_the_only_result_leaves_the_keys_linked(bom, mina):
    bom.post(win())
    mina.link(bom)
    bom.delete_result()
    mina.post(win(1))
    assert bom.standing().status_code == 200


@pytest.mark.parametrize("measure", ["block", "remove"])
def test_deleted_keys_stay_only_as_long_as_a_measure_does(bom, mina, clock, measure):
    bom.post(win())
    mina.link(bom)
    decide(measure, bom.result())
    bom.delete_everything()
    assert refusal(mina.post(win())) == (403, "blocked")
    clock.move_to(closes_at(DAY))
    decide("unblock", bom)
    expire()
    assert not Key.objects.exists()


def test_a_page_of_a_player_who_has_joined_another_decides_nothing(bom, mina, desk):
    mina.post(win())
    address = player_url(bom)
    form = desk.form(address)
    bom.link(mina)
    answer = form.send("block")
    assert "This has changed" in said(answer)
    assert answer.redirect_chain[-1][0] == player_url(mina)
    assert not Restriction.objects.exists()


def test_the_next_page_after_a_merge_is_one_of_me(bom, mina):
    give_history(mina, [150] * 51)
    following = bom.merge(mina).json()["next"]
    assert [result["day"] for result in bom.client.get(following).json()["results"]] == [str(DAY)]


def test_merging_with_oneself_or_with_nobody_changes_nothing(bom):
    bom.post(win())
    bom.start_circle()
    before = bom.me()
    assert bom.merge(bom).json() == bom.link(bom).json() == before
    assert bom.merge(Player("nobody")).json() == before | {"keys": {"working": 1, "replaced": 1}}
    assert Result.objects.count() == 1


@pytest.mark.parametrize("key", ["a" * 31, "a" * 65, "a" * 32 + "\n", None, 10**40])
def test_a_key_that_cannot_be_read(bom, key):
    assert refusal(bom.ask("POST", "me/merge/", {"key": key})) == (400, "malformed")


def test_a_heap_of_retired_keys_stays_where_it_is(bom, mina):
    bom.link(Player("laptop"))
    heap = bom.id
    Key.objects.bulk_create(Key(hash=str(n), player=heap, retired=True) for n in range(1000))
    mina.post(win())
    assert mina.link(bom).status_code == 200
    assert mina.id == heap
    assert mina.me()["keys"] == {"working": 3, "replaced": 1000}
    mina.delete_everything()
    assert not Key.objects.exists()


def test_rejected_lines_cannot_be_pooled_without_bound(bom, monkeypatch):
    monkeypatch.setattr(joining, "MOST_REJECTED_LINES", 5)
    for number in range(4):
        other = Player(f"other{number}")
        for move in (2 * number + 2, 2 * number + 3):
            other.post(spoiled(move))
        assert bom.merge(other).status_code == 200
    assert list(RejectedReplay.objects.values_list("player", flat=True)) == [bom.id] * 5
    assert sum(FaultCount.objects.values_list("not_kept", flat=True)) == 3
