"""The log: who, what, when and why, on the player's page and in the reader's language."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission

from leaderboard.models import Decision, Restriction, Result
from tests.leaderboard.player import NOON, spoiled, win
from tests.leaderboard.reviewer import Reviewer, decide, list_url, player_url, row_url, said


def log_of(desk, player):
    decisions = desk.client.get(player_url(player)).context["decisions"]
    return [(decision.action, decision.note) for decision in reversed(decisions)]


def test_each_decision_keeps_its_own_note_and_all_show_on_the_player(bom, mina, desk):
    bom.post(win(), name="Rude")
    desk.act("hide_name", bom.result(), note="An insult")
    desk.form(player_url(bom)).send("block", note="Floods")
    desk.act("unblock", Restriction.objects.get(), note="Said sorry")
    restricted = desk.client.get(list_url(Restriction)).text
    assert "An insult" in restricted
    assert "Said sorry" not in restricted
    assert log_of(desk, bom) == [
        ("hide_name", "An insult"),
        ("block", "Floods"),
        ("unblock", "Said sorry"),
    ]
    assert log_of(desk, mina) == []
    assert abs(Decision.objects.first().made_at - NOON) < timedelta(minutes=1)


def test_the_players_page_has_results_rejected_lines_and_names(bom, mina, desk):
    bom.post(win(4), name="봄이")
    bom.post(spoiled(3), name="<i>New</i>")
    mina.post(win(2), name="Mina")
    page = desk.client.get(player_url(bom))
    assert set(page.context["names"]) == {"<i>New</i>", "봄이"}
    assert row_url(bom.result()) in page.text
    assert row_url(page.context["rejected"][0]) in page.text
    assert "<i>" not in page.text
    assert "Mina" not in page.text


def test_the_log_outlives_its_reviewer_and_is_in_the_readers_language(bom, desk):
    bom.post(win())
    korean = Reviewer("새벽", "ko")
    korean.act("remove", bom.result(), note="베낌")
    assert "순위에서 제외 · 베낌" in korean.client.get(player_url(bom)).text
    korean.user.delete()
    for url in (player_url(bom), row_url(bom.result()), list_url(Decision)):
        page = desk.client.get(url).text
        assert all(words in page for words in ("Remove from the ranking", "베낌", "새벽"))
        assert "순위" not in page


def test_a_new_row_with_an_old_id_has_an_empty_log(bom, mina, desk):
    bom.post(win())
    old = bom.result()
    desk.act("block", old, note="Floods")
    bom.delete_everything()
    mina.post(win())
    Result.objects.update(id=old.pk)  # as after a restore
    for url in (row_url(old), row_url(old).replace("change", "history")):
        assert "Floods" not in desk.client.get(url, follow=True).text
    assert log_of(desk, bom) == [("block", "Floods")]


def test_once_nothing_else_is_stored_a_decision_keeps_only_the_tag(bom, desk):
    bom.post(win())
    desk.act("mark_reviewed", bom.result(), note="Honest")
    bom.delete_everything()
    assert log_of(desk, bom) == []
    for term in (f"#{bom.tag}", bom.tag, "honest", "reviewer"):
        assert [(row.player, row.tag) for row in desk.listed(Decision, q=term)] == [("", bom.tag)]
    assert desk.listed(Decision, q="other") == []


def test_decisions_follow_a_merge(bom, mina, desk):
    bom.post(win())
    desk.act("hide_name", bom.result(), note="An insult")
    mina.merge(bom)
    assert log_of(desk, mina) == [("hide_name", "An insult")]


def test_not_even_a_superuser_can_change_the_log(bom, desk):
    desk.promote()
    decide("block", bom, note="By a script")
    for row in (Decision.objects.get(note="By a script"), Restriction.objects.get()):
        desk.act("delete_selected", row, post="yes")
        assert desk.client.post(row_url(row).replace("change", "delete")).status_code == 403
        assert desk.client.post(row_url(row), {"note": "x"}).status_code == 403
        row.refresh_from_db()


def test_staff_see_only_what_they_are_allowed_to(bom, desk):
    bom.post(spoiled(2), name="Secret")
    bom.post(win(), name="봄이")
    desk.act("hide_name", bom.result(), note="An insult")
    desk.user.groups.clear()
    assert desk.client.get(player_url(bom)).status_code == 403
    assert desk.client.get(list_url(Decision)).status_code == 403
    assert "봄이" not in desk.client.get("/admin/").text

    desk.user.user_permissions.add(Permission.objects.get(codename="view_result"))
    for url in (player_url(bom), "/admin/"):
        page = desk.client.get(url).text
        assert "봄이" in page
        assert not [words for words in ("Secret", "An insult", 'name="action"') if words in page]
    assert desk.client.post(player_url(bom), {"action": "block"}).status_code == 403


@pytest.mark.parametrize("page_of", [row_url, list_url])
def test_a_note_counts_a_line_break_as_the_browser_does_and_is_never_lost(bom, desk, page_of):
    bom.post(win())
    result, note = bom.result(), "\r\n".join(["가" * 42] * 7)
    too_long = desk.form(page_of(result)).send("remove", result, note=note + "!")
    assert "at most 300 characters (it has 301)" in said(too_long)
    assert f"{note}!</textarea>" in too_long.text
    assert not bom.result().removed

    desk.form(page_of(result)).send("remove", result, note=note)
    assert Decision.objects.get().note == note.replace("\r", "")


def test_deleting_a_user_in_english_has_no_korean(desk):
    desk.promote()
    other = Reviewer("other").user
    other.user_permissions.add(Permission.objects.get(codename="view_result"))
    for url in (f"user/{other.pk}", f"group/{other.groups.get().pk}"):
        page = desk.client.get(f"/admin/auth/{url}/delete/").text
        assert "roup membership" in page
        assert not [letter for letter in page if "가" <= letter <= "힣"]
