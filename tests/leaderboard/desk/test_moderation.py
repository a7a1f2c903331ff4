"""The desk's actions, as a member of the Reviewers group takes them."""

from datetime import timedelta

import pytest

from game.days.calendar import closes_at, table
from leaderboard.models import Decision, RejectedReplay, Restriction, Result
from tests.leaderboard.player import DAY, PAR, Player, refusal, spoiled, standings, win
from tests.leaderboard.reviewer import row_url

deletions = pytest.mark.parametrize(
    "delete",
    [lambda player: None, Player.delete_result, Player.delete_everything],
    ids=["no deletion", "result deleted", "everything deleted"],
)


def test_remove_and_restore(bom, mina, jun, desk):
    bom.post(win(1), name="봄이")
    mina.post(win(1), name="Mina")
    jun.post(win(4), name="Jun")
    desk.act("remove", bom.result())
    assert standings() == [(1, "Mina", 1), (2, "Jun", 4)]
    assert bom.ranking()["me"] is None
    assert "Nothing to change" in desk.act("remove", bom.result())
    desk.act("restore", bom.result(), jun.result())
    assert standings() == [(1, "봄이", 1), (1, "Mina", 1), (3, "Jun", 4)]


@deletions
def test_posting_again_does_not_undo_a_removal(bom, desk, clock, delete):
    bom.post(win(5))
    desk.act("remove", bom.result())
    delete(bom)
    clock.shift(timedelta(hours=13))
    for extra in (5, 1, 9):
        assert refusal(bom.post(win(extra))) == (403, "blocked")
    assert standings() == []
    next_day = DAY + timedelta(days=1)
    assert bom.post(table()[next_day].proof, next_day).status_code == 201


def test_restoring_what_the_player_deleted_only_lets_them_post(bom, desk):
    bom.post(win(5))
    desk.act("remove", bom.result())
    bom.delete_result()
    assert "Its player deleted" in desk.client.get(row_url(bom.result())).text
    desk.act("restore", bom.result())
    assert standings() == []
    assert bom.post(win(7)).status_code == 201


@deletions
def test_posting_again_does_not_show_a_hidden_name(bom, mina, desk, delete):
    bom.post(win(5), name="Rude")
    desk.act("hide_name", bom.result())
    assert standings() == [(1, "", 5)]
    delete(bom)
    bom.post(win(2), name="Ruder")
    assert standings() == [(1, "", 2)]
    assert "Rude" not in mina.client.get("/ranking/").text
    desk.act("show_name", bom.result())
    assert standings() == [(1, "Ruder", 2)]


@deletions
def test_posting_again_does_not_lift_a_block(bom, mina, desk, delete):
    bom.post(win(5))
    desk.act("block", bom.result(), note="Floods the desk")
    delete(bom)
    assert refusal(bom.post(win(1))) == refusal(bom.post(spoiled(2))) == (403, "blocked")
    assert not RejectedReplay.objects.exists()
    assert mina.post(win(1)).status_code == 201
    [restriction] = desk.listed(Restriction, q="floods")
    desk.act("unblock", restriction)
    assert bom.post(win(1)).status_code == 201


def test_a_blocked_player_can_neither_rename_nor_post_late(bom, desk, clock):
    bom.post(win(), name="봄이")
    desk.act("block", bom.result())
    assert refusal(bom.post(win(), name="Rude")) == (403, "blocked")
    clock.move_to(closes_at(DAY))
    assert refusal(bom.post(win())) == (403, "blocked")
    assert standings() == [(1, "봄이", 0)]


def test_actions_are_logged_with_their_note_singly_and_in_bulk(bom, mina, jun, desk):
    for player in (bom, mina, jun):
        player.post(spoiled(3))
    first, *others = RejectedReplay.objects.order_by("id")
    assert "2 rows: Done" in desk.act("mark_reviewed", *others, note="An old tab")
    assert desk.listed(RejectedReplay, reviewed__exact=0) == [first]
    form = {"action": "mark_reviewed", "note": "<i>Typed</i>"}
    page = desk.client.post(row_url(first), form, follow=True)
    assert "Mark as reviewed · &lt;i&gt;Typed&lt;/i&gt;" in page.text
    assert not RejectedReplay.objects.filter(reviewed=False).exists()
    assert set(Decision.objects.values_list("reviewer", "action", "player", "day", "note")) == {
        ("reviewer", "mark_reviewed", bom.hash, DAY, "<i>Typed</i>"),
        ("reviewer", "mark_reviewed", mina.hash, DAY, "An old tab"),
        ("reviewer", "mark_reviewed", jun.hash, DAY, "An old tab"),
    }


def test_a_line_that_does_not_replay_cannot_be_accepted(bom, desk):
    bom.post(spoiled(3))
    rejected = RejectedReplay.objects.get()
    assert "still fails. Move 3" in desk.act("replay_again", rejected)
    desk.client.post(row_url(rejected), {"action": "restore", "line": " ".join(win())})
    assert RejectedReplay.objects.get().moves == spoiled(3)
    assert not Result.objects.exists()


def test_a_line_that_wins_now_is_ranked_as_of_its_arrival(bom, mina, desk, clock, wrongly_reject):
    rejected = wrongly_reject(bom, win(3), name="봄이")
    mina.post(win(3), name="Mina")
    clock.move_to(closes_at(DAY) + timedelta(days=2))
    assert "this line wins" in desk.client.get(row_url(rejected)).text
    assert "has rank 1" in desk.act("replay_again", rejected)
    assert standings() == [(1, "봄이", 3), (1, "Mina", 3)]
    assert RejectedReplay.objects.get().reviewed


def test_a_player_who_posted_again_gets_the_earlier_place_and_keeps_the_name(
    bom, mina, desk, wrongly_reject
):
    rejected = wrongly_reject(bom, win(3), name="Old")
    mina.post(win(3), name="Mina")
    bom.post(win(3), name="New")
    desk.act("replay_again", rejected)
    assert standings() == [(1, "New", 3), (1, "Mina", 3)]


def test_replaying_again_does_not_rank_a_late_line(bom, desk, clock, wrongly_reject):
    clock.move_to(closes_at(DAY))
    assert "after the day had closed" in desk.act("replay_again", wrongly_reject(bom, win()))
    assert standings() == []


@pytest.mark.parametrize("action", ["block", "remove"])
def test_replaying_again_respects_earlier_decisions(bom, desk, wrongly_reject, action):
    rejected = wrongly_reject(bom, win())
    bom.post(win(9))
    desk.act(action, bom.result())
    assert "blocked or their result was removed" in desk.act("replay_again", rejected)
    assert bom.result().move_count == PAR + 9


def test_ranks_follow_a_superusers_deletions(bom, mina, jun, desk):
    for extra, player in enumerate([bom, mina, jun]):
        player.post(win(extra))
    desk.user.is_superuser = True
    desk.user.save()
    desk.client.post(row_url(bom.result()).replace("change", "delete"), {"post": "yes"})
    assert standings() == [(1, "", 1), (2, "", 2)]
    form = {"action": "delete_selected", "_selected_action": mina.result().pk, "post": "yes"}
    desk.client.post("/admin/leaderboard/result/", form)
    assert standings() == [(1, "", 2)]
