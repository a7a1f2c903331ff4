"""Rows are decided as they were shown, after a question, within a bound, all or none."""

import pytest
from django.db import OperationalError

from leaderboard.desk.moderation import MOST_ROWS, Action, decide
from leaderboard.desk.staleness import Changed
from leaderboard.models import Decision, RejectedReplay, Restriction, Result
from tests.leaderboard.player import (
    Player,
    assert_true_tally,
    at_once,
    crowd,
    refusal,
    standings,
    win,
)
from tests.leaderboard.reviewer import confirm, forms_of, list_url, row_url, said

RESULTS = list_url(Result)


def join_one_who_holds_more(player):
    other = Player("other")
    other.start_circle()
    other.start_circle()
    other.merge(player)


changes = pytest.mark.parametrize(
    "change",
    [
        lambda player: player.post(win()),
        lambda player: player.rename("Other"),
        join_one_who_holds_more,
    ],
    ids=["new line", "new name", "merged"],
)


def assert_nothing_was_decided():
    assert not Result.objects.filter(reviewed=True).exists()
    assert not Restriction.objects.exists()
    assert not Decision.objects.exists()


def select_all(desk, action, **query):
    """As the admin's script does: the page's rows are ticked too."""
    page = desk.client.get(RESULTS, query)
    [form] = forms_of(page)
    return lambda: form.send(action, *page.context["cl"].result_list, select_across="1")


@changes
@pytest.mark.parametrize("action", ["mark_reviewed", "remove", "hide_name"])
def test_a_row_that_changed_under_its_page_is_not_decided(bom, desk, change, action):
    bom.post(win(5), name="봄이")
    form = desk.form(row_url(bom.result()))
    change(bom)
    page = form.send(action, note="Looks fine")
    assert "This has changed" in said(page)
    assert ">Looks fine</textarea>" in page.text
    assert_nothing_was_decided()
    assert "Done" in said(forms_of(page)[0].send(action))


@changes
def test_one_changed_row_stops_all_that_were_ticked(bom, mina, desk, change):
    bom.post(win(5), name="봄이")
    mina.post(win(6))
    rows, form = desk.listed(Result), desk.form(RESULTS)
    change(bom)
    assert "This has changed" in said(form.send("remove", *rows))
    assert_nothing_was_decided()


def test_a_change_to_a_row_that_is_not_ticked_stops_nothing(bom, mina, desk):
    bom.post(win(5))
    mina.post(win(6))
    form = desk.form(RESULTS)
    bom.post(win(1))
    assert "1 row: Done" in said(form.send("remove", mina.result()))


def test_selecting_all_asks_with_the_count_and_then_decides_all(desk):
    crowd([1] * 70 + [2] * 5)
    question = select_all(desk, "remove", move_count=Result.objects.first().move_count)()
    assert "Remove from the ranking: 70 rows?" in question.text
    assert_nothing_was_decided()
    assert "70 rows: Done" in said(confirm(question))
    assert len(standings()) == 5
    assert Decision.objects.count() == 70


def test_a_change_while_the_question_is_open_stops_all(bom, desk):
    bom.post(win(5))
    crowd([1] * 70)
    question = select_all(desk, "remove")()
    bom.post(win(2))
    assert "This has changed" in said(confirm(question))
    assert_nothing_was_decided()


def test_selecting_all_leaves_out_what_came_after_the_list(bom, mina, desk):
    bom.post(win(5), name="봄이")
    crowd([1] * 70)
    send = select_all(desk, "remove")
    bom.post(win(2))
    mina.post(win(3), name="Mina")
    confirm(send())
    assert standings() == [(1, "봄이", 2), (2, "Mina", 3)]


@pytest.mark.parametrize("action", ["remove", "delete_selected"])
def test_the_bound_is_stated_and_holds(desk, action):
    desk.promote()
    crowd([1] * 1500)
    refused = said(select_all(desk, action)())
    assert "1,500 rows are selected, and one action takes at most 500" in refused
    assert_nothing_was_decided()

    last = Result.objects.order_by("id")[MOST_ROWS - 1]
    assert "500 rows: Done" in said(confirm(select_all(desk, action, id__lte=last.pk)()))
    assert Result.objects.filter(removed=False).count() == 1000
    assert_true_tally()


def test_a_failure_half_way_leaves_nothing_done(desk, monkeypatch, wrongly_reject):
    def fail(*args):
        raise OperationalError

    rows = [wrongly_reject(Player(f"p{extra}"), win(extra)) for extra in range(3)]
    monkeypatch.setattr(Decision.objects, "bulk_create", fail)
    assert "The database gave up" in desk.act("replay_again", *rows)
    assert standings() == []
    assert not RejectedReplay.objects.filter(reviewed=True).exists()


def test_the_summary_counts_what_needed_no_change(desk):
    crowd([1, 2, 3])
    desk.act("remove", Result.objects.first())
    assert "3 rows: Done for 2;" in desk.act("remove", *Result.objects.all())
    assert Decision.objects.count() == 3


def test_a_superusers_deletion_asks_and_undoes_no_removal(bom, mina, desk):
    desk.promote()
    bom.post(win(1), name="봄이")
    mina.post(win(2))
    desk.act("remove", bom.result())
    for _ in range(2):  # the second time, only the empty row is left
        question = desk.form(RESULTS).send("delete_selected", *Result.objects.all())
        confirm(question)
        assert list(Result.objects.values_list("name", "erased")) == [("", True)]
    assert refusal(bom.post(win(1))) == (403, "blocked")
    assert mina.post(win(2)).status_code == 201
    assert Decision.objects.filter(action="delete").count() == 2


def test_restoring_an_erased_row_says_that_nothing_came_back(bom, desk):
    bom.post(win())
    desk.act("remove", bom.result())
    bom.delete_result()
    page = desk.form(row_url(bom.result())).send("restore")
    assert said(page) == (
        "Restore to the ranking, 1 row: Back in the ranking: 0. Not back, since they had been "
        f"deleted: 1. Those players may post again.  #{bom.tag}"
    )


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"action": ""}, "Choose an action"),
        ({"action": "restore", "_selected_action": []}, "Select at least one"),
        ({"_selected_action": ["x", "²"]}, "Select at least one"),
        ({"_selected_action": ["9" * 40]}, "This has changed"),
        ({"seen": "1:2:3"}, "Seen: "),
        ({"note": "a\0b"}, "Null characters"),
    ],
)
def test_a_form_that_cannot_be_read_says_why(bom, desk, fields, reason):
    bom.post(win())
    form = {"action": "remove", "_selected_action": bom.result().pk} | fields
    assert reason in said(desk.client.post(RESULTS, form, follow=True))
    assert_nothing_was_decided()


@pytest.mark.parametrize("elsewhere", ["https://example.org/", "//example.org/", "/admin/\n"])
def test_the_way_back_stays_in_the_admin(desk, elsewhere):
    assert desk.client.post(RESULTS, {"next": elsewhere}).url == RESULTS


@pytest.mark.django_db(transaction=True)
def test_replaying_again_races_posts_and_deletions(clock, wrongly_reject):
    def replay(rows):
        try:
            return len(decide(Action.REPLAY_AGAIN, rows).rows)
        except Changed:
            return 0

    rows = [wrongly_reject(Player(f"p{n}"), win(n % 7), name="Old") for n in range(24)]
    jobs = []
    for n in range(0, 24, 4):
        jobs += [
            lambda n=n: replay(rows[n : n + 4]),
            lambda n=n: Player(f"p{n}").delete_result().status_code,
            lambda n=n: Player(f"q{n % 8}").post(win(6 - n // 4)).status_code,
        ]
    assert set(at_once(jobs)) <= {0, 4, 200, 201, 204}
    assert not Result.objects.filter(player__in=[row.player for row in rows[::4]]).exists()
    assert_true_tally()
