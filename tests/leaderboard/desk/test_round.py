"""The desk's home page: all that waits is decided there."""

from datetime import timedelta

import pytest

from game.days.calendar import ends_at, table
from leaderboard.desk.moderation import MOST_ROWS
from leaderboard.models import Decision, Result
from tests.leaderboard.player import DAY, PAR, Player, crowd, standings, win
from tests.leaderboard.reviewer import ROUND, confirm, row_url, said

PHONE_NUMBER = "010-1234-5678"
NEXT_DAY = DAY + timedelta(days=1)


def assert_in_the_round(page):
    assert page.wsgi_request.path == ROUND
    assert "Done" in said(page)


def test_a_quiet_morning(desk):
    assert desk.client.get(ROUND).text.count("Nothing waits") == 3
    assert desk.forms() == []


def test_the_chart_has_fourteen_days_of_wins_and_faults(bom, mina, desk, clock):
    crowd([1, 2, 3])
    bom.post(["R"])
    clock.shift(timedelta(days=1))
    for line in (["R"], ["R"], ["D"]):
        mina.post(line)
    context = desk.client.get(ROUND).context
    assert [bar.total for bar in context["wins_chart"].bars] == [0] * 12 + [3, 0]
    *_, yesterday, today = context["rejected"]["chart"].bars
    assert [
        (part.series, part.top, part.height) for part in yesterday.segments + today.segments
    ] == [
        ("cannot_recycle", "66.67%", "33.33%"),
        ("cannot_recycle", "33.33%", "66.67%"),
        ("not_finished", "0.00%", "33.33%"),
    ]


def test_equal_lines_are_one_card_and_spare_the_first(bom, desk):
    bom.post(win(4), name="봄이")
    for number in range(4):
        Player(f"copy{number}").post(win(4))
    card = desk.form(saying="4 copies")
    assert "First: 봄이" in card.text
    Player("later").post(win(4), name="Unseen")
    assert_in_the_round(card.send("remove", note="Copies"))
    assert standings() == [(1, "봄이", 4), (1, "Unseen", 4)]
    assert Decision.objects.filter(note="Copies").count() == 4


@pytest.mark.parametrize("leave", [lambda bom: bom.post(win(1)), Player.delete_result])
def test_copies_stay_copies_when_their_original_has_gone(bom, mina, jun, desk, leave):
    for player in (bom, mina, jun):
        player.post(win(4), name=player.nickname)
    leave(bom)
    assert "has since replaced" in desk.client.get(row_url(mina.result())).text
    card = desk.form(saying="2 copies")
    assert "First:" not in card.text
    card.send("remove")
    assert not {"mina", "jun"} & {name for _rank, name, _over in standings()}


def test_a_first_that_is_marked_itself_can_be_spared(bom, mina, desk):
    bom.post(win(), name="봄이")
    mina.post(win(), name="Mina")
    assert_in_the_round(desk.form(saying="only the copies").send("remove"))
    assert standings() == [(1, "봄이", 0)]
    assert_in_the_round(desk.form(saying="Same as the proof").send("mark_reviewed"))
    assert desk.forms(saying="Same as the proof") == []


def test_a_large_group_takes_a_question_and_comes_back_to_the_round(desk):
    crowd([0] * 60)
    Result.objects.update(line_hash=7, within_par=True)
    Result.objects.exclude(name="0").update(same_as_another=True)
    question = desk.forms(saying="59 copies")[0].send("mark_reviewed")
    assert "60 rows?" in question.text
    assert_in_the_round(confirm(question))
    assert not Result.objects.filter(reviewed=False).exists()


def test_a_held_name_ranks_and_shows_once_it_is_passed(bom, desk, clock):
    answer = bom.post(win(3), name=PHONE_NUMBER).json()
    assert (answer["rank"], answer["name_held"]) == (1, True)
    assert bom.post(win(2)).json()["name_held"]
    assert bom.post(win(9), name="").json()["name_held"]
    assert standings() == [(1, "", 2)]
    assert_in_the_round(desk.form(saying=PHONE_NUMBER).send("pass_name"))
    assert standings() == [(1, PHONE_NUMBER, 2)]

    clock.move_to(ends_at(DAY))
    proof = table()[NEXT_DAY].proof
    assert not bom.post(proof, NEXT_DAY, name=PHONE_NUMBER).json().get("name_held")
    assert Player("other").post(proof, NEXT_DAY, name=PHONE_NUMBER).json()["name_held"]
    assert bom.post(proof, NEXT_DAY, name="010-8765-4321").json()["name_held"]


def test_a_name_that_is_turned_down_does_not_come_up_again(bom, desk, clock):
    bom.post(win(3), name=PHONE_NUMBER)
    assert_in_the_round(desk.form(saying=PHONE_NUMBER).send("decline_name"))
    clock.move_to(ends_at(DAY))
    assert bom.post(table()[NEXT_DAY].proof, NEXT_DAY, name=PHONE_NUMBER).json()["name_held"]
    assert desk.client.get(ROUND).context["held"]["cards"] == []
    bom.post(win(3), name="봄이")
    assert standings() == [(1, "봄이", 3)]


def test_a_name_that_was_changed_meanwhile_is_not_passed(bom, desk):
    bom.post(win(3), name=PHONE_NUMBER)
    card = desk.form(saying=PHONE_NUMBER)
    bom.rename("카지노 bit.ly/abc")
    assert "This has changed" in said(card.send("pass_name"))
    assert standings() == [(1, "", 3)]


def test_held_names_of_circles_and_members(bom, mina, desk):
    circle = bom.start_circle(PHONE_NUMBER, "Private").json()
    mina.join(circle, "토토 kakao:win77")
    assert "Private" not in desk.client.get(ROUND).text
    assert_in_the_round(desk.form(saying=PHONE_NUMBER).send("pass_name"))
    assert_in_the_round(desk.form(saying="win77").send("decline_name"))
    assert mina.me()["circles"][0]["name"] == PHONE_NUMBER
    assert {row["name"] for row in bom.circle_table(circle).json()["results"]} == {"Private", ""}
    assert set(Decision.objects.values_list("player", "action")) == {
        (bom.hash, "pass_name"),
        (mina.hash, "decline_name"),
    }
    assert desk.forms() == []


def test_the_first_pages_names_can_be_hidden(bom, mina, desk, clock):
    bom.post(win(1), name="Rude")
    mina.post(win(2), name="Mina")
    crowd([0] * 60 + [9] * 60)
    clock.move_to(ends_at(DAY))
    [today, yesterday] = desk.client.get(ROUND).context["first_pages"]
    assert today["rows"] == []
    assert [row.move_count - PAR for row in yesterday["rows"]] == [0] * 50 + [1, 2] + [9] * 48
    page = desk.form(saying="Rude").send("hide_name", bom.result())
    assert_in_the_round(page)
    assert [row.name for row in page.context["first_pages"][1]["rows"]][50] == "Mina"


@pytest.mark.parametrize(("proxies", "seen"), [(0, "127.0.0.1"), (1, "10.0.0.1"), (2, "192.0.2.7")])
def test_the_round_shows_the_address_that_the_site_sees(desk, settings, proxies, seen):
    settings.HARU_TRUSTED_PROXIES = proxies
    page = desk.client.get(ROUND, headers={"X-Forwarded-For": "192.0.2.7, 10.0.0.1"})
    assert f"data-client-address>{seen}<" in page.text


def test_a_group_over_the_bound_is_decided_oldest_first(desk):
    crowd([0] * (MOST_ROWS + 2))
    Result.objects.update(line_hash=7, within_par=True)
    card = desk.forms(saying="the rest stay here")[0]
    assert_in_the_round(confirm(card.send("mark_reviewed")))
    waiting = Result.objects.filter(reviewed=False).values_list("name", flat=True)
    assert set(waiting) == {str(MOST_ROWS), str(MOST_ROWS + 1)}
