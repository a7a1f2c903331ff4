"""The desk's reason to exist: our own bug rejects honest wins, and nobody is the worse for it."""

import random
from datetime import timedelta

import pytest

from game.days.calendar import closes_at
from game.klondike import replay
from leaderboard.desk import replaying
from leaderboard.models import Decision, RejectedReplay, Result
from leaderboard.players.expiry import expire
from tests.leaderboard.player import DAY, DEAL, NOON, PAR, Player, spoiled, standings, win
from tests.leaderboard.reviewer import ROUND, said
from tests.support.lines import another_win, broken_play


def post_a_days_wins(clock):
    """Twelve players on their own networks. Only lines 25 or more over par meet the bug."""
    chance, statuses = random.Random(14), []
    for minute in range(36):
        clock.move_to(NOON + timedelta(minutes=minute), tick=False)
        number = minute % 12
        player = Player(f"p{number}")
        player.client.defaults["REMOTE_ADDR"] = f"203.0.113.{number}"
        extra = chance.choice([26, 27, 28, 51] if number > 2 else [2, 27, 28])
        statuses.append(player.post(win(extra), name=f"Player {number}").status_code)
    return statuses


def ranking_in_full():
    results = Result.objects.order_by("move_count", "reached_at")
    return standings(), list(results.values_list("player", "line", "reached_at"))


def test_after_a_broken_release_everyone_has_the_rank_they_would_have_had(
    desk, clock, settings, monkeypatch
):
    post_a_days_wins(clock)
    without_the_bug = ranking_in_full()
    Result.objects.all().delete()

    settings.HARU_RELEASE = "1.1-broken"
    with monkeypatch.context() as broken:
        broken.setattr(replay, "play", broken_play)
        assert set(post_a_days_wins(clock)) >= {201, 422}
        morning = desk.client.get(ROUND).text
        assert "Many players" in morning
        assert "suggests a bug of ours" in morning
        assert "tampering" not in morning
        assert "One network" not in morning
        assert "Still fails" in said(desk.form(saying="1.1-broken").send("replay_again"))
    assert len(standings()) < 12

    settings.HARU_RELEASE = "1.2"
    clock.move_to(closes_at(DAY) + timedelta(days=1))
    done = desk.form(saying="the bug was ours").send("replay_again", note="Mended in 1.2")
    assert ranking_in_full() == without_the_bug
    assert "Still fails" not in said(done)
    assert "Many players" not in done.text
    assert not RejectedReplay.objects.filter(reviewed=False).exists()


@pytest.mark.parametrize("batches", [[(0, 1)], [(1, 0)], [(0,), (1,)], [(1,), (0,)]], ids=str)
def test_the_later_of_equal_lines_is_the_copy_in_any_order(
    bom, mina, desk, wrongly_reject, batches
):
    rows = [wrongly_reject(player, win(3)) for player in (bom, mina)]
    for batch in batches:
        desk.act("replay_again", *(rows[index] for index in batch))
    assert (bom.result().same_as_another, mina.result().same_as_another) == (False, True)
    assert desk.listed(Result, mark="waiting") == [mina.result()]


def test_a_copy_that_was_ranked_first_is_marked_when_the_original_is(
    bom, mina, desk, wrongly_reject
):
    original = wrongly_reject(bom, win(3))
    mina.post(win(3))
    bom.post(win(3))
    assert bom.result().same_as_another
    desk.act("replay_again", original)
    assert (bom.result().same_as_another, mina.result().same_as_another) == (False, True)


def test_an_earlier_arrival_lends_no_age_to_another_line(bom, mina, desk, wrongly_reject):
    rejected = wrongly_reject(bom, another_win(DEAL, 3))
    mina.post(win(3))
    bom.post(win(3))
    desk.act("replay_again", rejected)
    assert bom.result().moves == another_win(DEAL, 3)
    assert not mina.result().same_as_another


def test_many_rows_get_one_true_summary(bom, desk, wrongly_reject):
    rows = [wrongly_reject(Player(f"p{extra}"), win(extra)) for extra in range(8, 0, -1)]
    rows.append(wrongly_reject(Player("p1"), win(9)))
    bom.post(spoiled(3))
    summary = desk.act("replay_again", *rows, RejectedReplay.objects.latest("id"))
    assert summary.endswith(" and 6 more")
    assert summary.startswith(
        "Replay again, 10 rows: Ranked 8 · No shorter than the player’s best 1 · Still fails 1"
    )
    assert Decision.objects.get(player=bom.hash).outcome == "fails"
    assert Decision.objects.filter(outcome="ranked").count() == 8


@pytest.mark.parametrize("delete", [Player.delete_result, Player.delete_everything])
@pytest.mark.parametrize("had_a_result", [True, False])
def test_what_a_player_deleted_stays_deleted(bom, desk, wrongly_reject, delete, had_a_result):
    wrongly_reject(bom, win(3), name="봄이")
    if had_a_result:
        bom.post(win(9), name="봄이")
    shown = desk.form(saying="the bug was ours")
    delete(bom)
    assert "This has changed" in said(shown.send("replay_again"))
    assert not RejectedReplay.objects.exists()
    assert standings() == []


def test_a_name_that_was_taken_away_does_not_return(bom, desk, wrongly_reject):
    rejected = wrongly_reject(bom, win(3), name="봄이")
    bom.post(win(9), name="봄이")
    bom.rename("")
    desk.act("replay_again", rejected)
    assert standings() == [(1, "", 3)]


def test_a_doubtful_name_is_held(bom, desk, wrongly_reject):
    desk.act("replay_again", wrongly_reject(bom, win(3), name="010-1234-5678"))
    assert standings() == [(1, "", 3)]
    assert bom.result().move_count == PAR + 3


def test_a_removal_holds_after_its_empty_row_has_gone(bom, desk, clock, wrongly_reject):
    bom.post(win(5))
    desk.act("remove", bom.result())
    bom.delete_result()
    wrongly_reject(bom, win(3))
    clock.move_to(closes_at(DAY) + timedelta(minutes=2))
    expire()
    assert desk.listed(RejectedReplay) == []


@pytest.fixture
def mended(bom, desk, monkeypatch):
    """Three honest lines met the bug, and then a tamperer's, with the same fault."""
    with monkeypatch.context() as broken:
        broken.setattr(replay, "play", broken_play)
        for extra in (26, 27, 28):
            Player(f"p{extra}").post(win(extra))
        bom.post(["R"])
        assert desk.form(saying="0 of 4 lines win")


def test_a_card_says_how_many_of_its_lines_win_now(mended, desk):
    card = desk.form(saying="3 of 4 lines win")
    assert "Mend it" not in card.text
    assert "Ranked 3 · Still fails 1" in said(card.send("replay_again"))
    assert desk.form(saying="0 of 1 lines win")


def test_marking_as_reviewed_leaves_the_lines_that_win(mended, desk, bom):
    page = desk.form(saying="3 of 4").send("mark_reviewed")
    assert "Marked: 1. Left waiting, since they win under today’s rules: 3." in said(page)
    assert (Player("p26").tag in said(page), bom.tag in said(page)) == (True, False)
    desk.form(saying="3 of 3").send("replay_again")
    assert len(standings()) == 3


def test_a_line_that_was_marked_before_the_mend_comes_back(bom, desk, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(replay, "play", broken_play)
        bom.post(win(26))
        desk.form(saying="0 of 1").send("mark_reviewed")
        assert desk.forms() == []
    desk.form(saying="1 of 1").send("replay_again")
    assert (standings(), desk.forms()) == ([(1, "", 26)], [])


def test_lines_that_a_page_has_no_time_for_are_counted_and_accuse_nobody(
    bom, desk, wrongly_reject, monkeypatch
):
    monkeypatch.setattr(replaying, "MOST_MOVES_A_PAGE", PAR + 1)
    for extra in range(6):
        wrongly_reject(bom, win(extra))
    [card] = desk.forms()
    assert "1 of 6 lines win" in card.text
    assert "Too long to try on this page: 5" in card.text
    assert "Left waiting, since they win under today’s rules: 6" in said(card.send("mark_reviewed"))
