"""A message names what was decided and offers undo, and a stale page overrules nobody."""

import pytest

from leaderboard.models import Decision, HeldName, RejectedReplay, Restriction, Result
from tests.leaderboard.player import spoiled, standings, win
from tests.leaderboard.reviewer import (
    ROUND,
    Reviewer,
    list_url,
    player_url,
    row_url,
    said,
    undo,
)

NAME = "<b>win.com"


@pytest.fixture
def other(desk):
    return Reviewer("other")


def stored():
    rows = [list(model.objects.order_by("pk").values()) for model in (Result, RejectedReplay)]
    verdicts = HeldName.objects.values_list("name", "verdict")
    return (
        rows,
        set(verdicts),
        set(Restriction.objects.values_list("player", "blocked", "name_hidden")),
    )


@pytest.mark.parametrize(
    "actions",
    [
        *(["mark_reviewed"], ["remove"], ["mark_reviewed", "remove"], ["remove", "restore"]),
        *(["pass_name"], ["decline_name"], ["decline_name", "pass_name"]),
        *(["hide_name"], ["hide_name", "show_name"], ["block"], ["block", "unblock"]),
    ],
    ids=" ".join,
)
def test_the_message_names_it_and_undo_puts_all_back(bom, desk, actions):
    bom.post(win(), name=NAME)
    for action in actions:
        before = stored()
        page = desk.form(row_url(bom.result())).send(action)
    assert f"Done. {NAME} #{bom.tag}" in said(page)
    assert NAME not in page.text
    assert stored() != before
    assert "undone" in said(undo(page))
    assert stored() == before
    assert Decision.objects.latest("id").outcome == "undo"
    assert "This has changed" in said(undo(page))


def test_undo_gives_each_of_many_rows_its_own_state_back(bom, mina, desk):
    for player in (bom, mina):
        player.post(win())
        player.post(spoiled(3))
    desk.act("mark_reviewed", bom.result())
    before = stored()
    for model, action in [(Result, "remove"), (RejectedReplay, "mark_reviewed")]:
        undo(desk.form(list_url(model)).send(action, *model.objects.all()))
        assert stored() == before


def test_an_undone_unblocking_keeps_the_blocks_reason(bom, desk):
    bom.post(win())
    desk.form(player_url(bom)).send("block", note="Floods")
    undo(desk.form(player_url(bom)).send("unblock"))
    assert [row.why_blocked for row in desk.listed(Restriction)] == ["Floods"]


def test_undo_overrules_nobody_and_passes_no_new_name(bom, desk, other):
    bom.post(win(1), name=NAME)
    page = desk.form(saying=NAME).send("pass_name")
    other.act("decline_name", bom.result())
    assert "This has changed" in said(undo(page))
    page = desk.form(row_url(bom.result())).send("mark_reviewed")
    other.act("remove", bom.result())
    assert "This has changed" in said(undo(page))
    assert (bom.result().removed, HeldName.objects.get().verdict) == (True, "declined")


def test_undo_needs_a_ticket_and_the_right_to_review(bom, desk):
    assert "This has changed" in said(desk.client.post("/admin/leaderboard/undo/", follow=True))
    bom.post(win())
    page = desk.form(row_url(bom.result())).send("remove")
    desk.user.groups.clear()
    assert undo(page).status_code == 403


@pytest.mark.parametrize("place", ["round", "list", "player", "result", "results"])
def test_a_stale_page_does_not_pass_a_name_that_was_turned_down(bom, desk, other, place):
    bom.post(win(1), name=NAME)
    url, row = {
        "round": (ROUND, None),
        "list": (list_url(HeldName), HeldName.objects.get()),
        "player": (player_url(bom), None),
        "result": (row_url(bom.result()), None),
        "results": (list_url(Result), bom.result()),
    }[place]
    [stale] = (form for form in other.forms(url) if "pass_name" in form.actions)
    desk.form(saying=NAME).send("decline_name")
    assert "This has changed" in said(stale.send("pass_name", *filter(None, [row])))
    assert standings() == [(1, "", 1)]


@pytest.mark.parametrize(
    ("meanwhile", "action"),
    [
        (["mark_reviewed"], "remove"),
        (["remove", "restore"], "remove"),
        (["block", "unblock"], "block"),
        (["hide_name", "show_name"], "hide_name"),
    ],
)
def test_a_stale_page_overrules_no_other_decision(bom, desk, other, meanwhile, action):
    bom.post(win(), name="봄이")
    stale = other.form(row_url(bom.result()))
    for each in meanwhile:
        desk.act(each, bom.result())
    before = stored()
    assert "This has changed" in said(stale.send(action))
    assert stored() == before


def test_a_decision_on_another_matter_stops_nothing(bom, mina, desk, other):
    bom.post(win(), name="봄이")
    mina.post(win(1))
    stale = other.form(row_url(bom.result()))
    desk.act("hide_name", bom.result())
    desk.act("remove", mina.result())
    assert "Done" in said(stale.send("remove"))
