"""Held names of all kinds are one list, oldest first."""

from leaderboard.models import HeldName
from tests.leaderboard.player import Player, standings, win
from tests.leaderboard.reviewer import ROUND, confirm, forms_of, list_url, said

NAMES = list_url(HeldName)


def flood(count):
    for number in range(count):
        Player(f"spam{number // 20}").start_circle(f"win{number}.com", "Keeper")


def test_an_honest_name_before_a_flood_stays_first(bom, mina, desk):
    bom.post(win(1), name="010-1234-5678")
    mina.start_circle("가족", "mina.me.com")
    flood(14)
    oldest = ["010-1234-5678", "mina.me.com", *(f"win{number}.com" for number in range(14))]
    held = desk.client.get(ROUND).context["held"]
    assert ([card["row"].name for card in held["cards"]], held["count"]) == (oldest[:12], "16")
    assert [row.name for row in desk.listed(HeldName)] == oldest
    assert [row.places for row in desk.listed(HeldName)[:3]] == [
        "result",
        "a name in a circle",
        "a circle’s name",
    ]
    assert "12 rows: Done" in said(desk.form(NAMES).send("pass_name", *desk.listed(HeldName)[:12]))
    assert (standings(), len(desk.listed(HeldName))) == ([(1, "010-1234-5678", 1)], 4)


def test_a_flood_is_turned_down_at_once_after_a_question_that_shows_every_name(bom, desk):
    flood(55)
    bom.post(win(1), name="010-1234-5678")
    page = desk.client.get(NAMES, {"q": "win"})
    Player("later").start_circle("win-later.com")
    question = forms_of(page)[0].send(
        "decline_name", *page.context["cl"].result_list, select_across="1"
    )
    assert question.text.count(".com</bdi>") == 55
    assert "55 rows: Done" in said(confirm(question))
    assert [row.name for row in desk.listed(HeldName)] == ["010-1234-5678", "win-later.com"]
    assert len(desk.listed(HeldName, verdict="declined", q="#" + Player("spam2").tag)) == 15


def test_names_that_nobody_would_see_do_not_wait(bom, mina, desk):
    for player, action in [(bom, "remove"), (mina, "hide_name")]:
        player.post(win(1), name="010-1234-5678")
        desk.act(action, player.result())
    assert desk.listed(HeldName) == []
    desk.act("restore", bom.result())
    assert [row.player for row in desk.listed(HeldName)] == [bom.hash]
