from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry

from game.days.calendar import closes_at, ends_at, table
from leaderboard.models import Decision, RateWindow, RejectedReplay, Restriction, Result
from leaderboard.players.expiry import expire
from leaderboard.results import rejected_lines
from tests.leaderboard.circles.members import id_of
from tests.leaderboard.player import DAY, PAR, spoiled, standings, win

NEXT_DAY = DAY + timedelta(days=1)


def everything_stored():
    models = [*apps.get_app_config("leaderboard").get_models(), LogEntry]
    return str([list(model.objects.values()) for model in models])


def test_no_key_or_address_is_stored(bom, settings):
    settings.HARU_RATE_LIMIT = (60, 60)
    bom.post(win())
    bom.post(spoiled(2))
    assert RateWindow.objects.exists()
    assert bom.hash in everything_stored()
    assert bom.key not in everything_stored()
    assert "127.0.0.1" not in everything_stored()


def test_when_first_place_is_deleted_everyone_moves_up(bom, mina, jun):
    for extra, player in enumerate([bom, mina, jun]):
        player.post(win(extra))
    assert bom.delete_result().status_code == 204
    assert standings() == [(1, "", 1), (2, "", 2)]
    ranking = bom.ranking()
    assert (ranking["players"], ranking["me"]) == (2, None)
    assert [bar["move_count"] for bar in ranking["histogram"]] == [PAR + 1, PAR + 2]
    assert bom.post(win(9)).status_code == 201


def test_deleting_a_result_leaves_other_days(bom, clock):
    bom.post(win())
    clock.move_to(closes_at(DAY))
    bom.post(table()[NEXT_DAY].proof, NEXT_DAY)
    assert [bom.delete_result().status_code for _ in range(2)] == [204, 204]
    assert Result.objects.get().day == NEXT_DAY


def test_deleting_everything_leaves_no_trace_of_the_player(bom, mina, clock):
    bom.post(win(), name="봄이")
    bom.post(spoiled(2), name="봄이")
    mina.post(win(4), name="Mina")
    mina.post(spoiled(2))
    clock.move_to(closes_at(DAY))
    bom.post(table()[NEXT_DAY].proof, NEXT_DAY)
    assert bom.delete_everything().status_code == 204
    assert bom.hash not in everything_stored()
    assert standings() == [(1, "Mina", 4)]
    assert RejectedReplay.objects.get().player == mina.hash


def test_a_reviewers_decisions_keep_neither_name_nor_line(bom, desk, clock):
    bom.post(win(), name="봄이")
    for action in ("remove", "hide_name", "block"):
        desk.act(action, bom.result())
    bom.delete_everything()
    assert "봄이" not in everything_stored()
    assert " ".join(win()[:9]) not in everything_stored()

    clock.move_to(closes_at(DAY))
    expire()
    assert not Result.objects.exists()
    for action in ("show_name", "unblock"):
        desk.act(action, Restriction.objects.get())
    assert bom.hash not in everything_stored()


def test_a_removed_result_of_a_closed_day_is_deleted_outright(bom, desk, clock):
    bom.post(win())
    desk.act("remove", bom.result())
    clock.move_to(closes_at(DAY))
    expire()
    assert bom.result().removed
    bom.delete_result()
    assert not Result.objects.exists()


def test_the_same_failed_line_is_one_row_with_a_count(bom, mina, settings):
    settings.HARU_RELEASE = "7.1"
    for player in (bom, bom, mina, bom):
        player.post(spoiled(5))
    rows = RejectedReplay.objects.values_list("player", "times", "release")
    assert set(rows) == {(bom.hash, 3, "7.1"), (mina.hash, 1, "7.1")}


def test_a_players_rejected_replays_are_bounded_whichever_days_they_name(bom, mina, clock):
    for number in range(1, 16):
        assert bom.post(["R"] * number, DAY - timedelta(days=number % 2)).status_code == 422
    assert RejectedReplay.objects.count() == rejected_lines.MOST_A_PLAYER_A_DAY
    mina.post(["R"])
    clock.move_to(ends_at(DAY))
    bom.post(["D"])
    assert RejectedReplay.objects.count() == rejected_lines.MOST_A_PLAYER_A_DAY + 2


def test_a_days_rejected_replays_are_bounded(bom, mina, jun, desk, monkeypatch):
    monkeypatch.setattr(rejected_lines, "MOST_A_DAY", 2)
    for player in (bom, mina, jun, bom):
        assert player.post(["R"]).status_code == 422
    assert sorted(RejectedReplay.objects.values_list("times", flat=True)) == [1, 2]


def note_on(player):
    return Decision.objects.create(action="note", player=player.hash, tag=player.tag)


@pytest.mark.parametrize(
    "way", ["deletes", "leaves", "is removed", "circle expires", "line expires", "had nothing"]
)
def test_a_decision_keeps_only_the_tag_once_its_player_has_nothing_else(bom, mina, clock, way):
    circle = mina.start_circle().json()
    note_on(mina)
    match way:
        case "deletes":
            bom.post(win())
        case "leaves" | "is removed":
            bom.join(circle)
        case "circle expires":
            bom.start_circle()
        case "line expires":
            bom.post(spoiled(2))
    note_on(bom)
    mina.post(win())
    match way:
        case "deletes":
            bom.delete_result()
        case "leaves":
            bom.remove_member(circle)
        case "is removed":
            mina.remove_member(circle, id_of(bom, circle))
        case _:
            clock.shift(timedelta(days=31))
            expire()
    assert bom.hash not in everything_stored()
    assert set(Decision.objects.values_list("tag", "player")) == {
        (bom.tag, ""),
        (mina.tag, mina.hash),
    }
