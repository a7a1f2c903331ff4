"""Reading and renaming one's own result of a day."""

import pytest

from game.days.calendar import closes_at
from tests.leaderboard.player import DAY, PAR, crowd, get_ranking, refusal, standings, win
from tests.leaderboard.reviewer import decide

HELD = "010-1234-5678"


def test_the_whole_answer_has_ones_own_line_and_nobody_elses(bom, mina, jun):
    mina.post(win(), name="Mina")
    bom.post(win(3), name="봄이")
    jun.post(win(9), name=HELD)
    assert bom.standing().json() == {
        "day": str(DAY),
        "closed": False,
        "par": PAR,
        "name": "봄이",
        "move_count": PAR + 3,
        "moves": win(3),
        "rank": 2,
        "players": 3,
        "over_par": 3,
        "percent_behind": 50,
        "at_par_or_better": 1,
        "histogram": [{"move_count": PAR + extra, "players": 1} for extra in (0, 3, 9)],
        "around": [
            {
                "rank": 1,
                "name": "Mina",
                "tag": mina.tag,
                "move_count": PAR,
                "me": False,
                "solver_line": True,
            },
            {"rank": 2, "name": "봄이", "tag": bom.tag, "move_count": PAR + 3, "me": True},
            {"rank": 3, "name": "", "tag": jun.tag, "move_count": PAR + 9, "me": False},
        ],
    }


@pytest.mark.parametrize(
    ("others", "percent", "around"),
    [
        ([], None, ["me"]),
        ([5, 5, 5], 0, ["1", "2", "me"]),
        ([6, 7, 8], 100, ["me", "0", "1"]),
        ([-2, 0, 5, 6, 6, 6, 9], 57, ["1", "2", "me", "3", "4"]),
        ([1] + [9] * 300, 99, ["0", "me", "1", "2"]),
    ],
)
def test_the_share_behind_leaves_out_ties_and_never_rounds_up(bom, others, percent, around):
    crowd(others)
    bom.post(win(5), name="me")
    standing = bom.standing().json()
    assert standing["percent_behind"] == percent
    assert [row["name"] for row in standing["around"]] == around
    assert standing["at_par_or_better"] == sum(extra <= 0 for extra in others)


def test_a_post_whose_answer_was_lost_is_found_after_the_day_has_closed(bom, clock):
    bom.post(win(2))
    clock.move_to(closes_at(DAY))
    assert bom.post(win(2)).json()["status"] == "late"
    standing = bom.standing().json()
    assert (standing["closed"], standing["rank"], standing["moves"]) == (True, 1, win(2))


def test_renaming_keeps_the_place_and_an_empty_name_removes_it(bom, mina, clock):
    for player in (bom, mina):
        player.post(win(1), name="같은 이름")
    assert bom.rename(" 봄이\u200b").json() == bom.standing().json()
    assert standings() == [(1, "봄이", 1), (1, "같은 이름", 1)]
    clock.move_to(closes_at(DAY))
    assert bom.rename("").status_code == 200
    assert standings() == [(1, "", 1), (1, "같은 이름", 1)]


@pytest.mark.parametrize(
    ("name", "code"),
    [(None, "malformed"), ("가" * 21, "name_too_long"), ("Admin", "name_not_allowed")],
)
def test_a_name_that_cannot_be_used_changes_nothing(bom, name, code):
    bom.post(win(), name="봄이")
    assert refusal(bom.rename(name)) == (400, code)
    assert refusal(bom.ask("PATCH", "days/{day}/result/", {})) == (400, "malformed")
    assert standings() == [(1, "봄이", 0)]


def test_a_held_name_is_seen_by_its_player_alone(bom, mina):
    assert bom.post(win(), name="bit.ly/abc").json()["name_held"]
    for own in (bom.rename(HELD).json(), bom.ranking()["me"], bom.me()["results"][0]):
        assert (own["name"], own["name_held"]) == (HELD, True)
    assert standings() == [(1, "", 0)]
    assert "name_held" not in get_ranking().text
    assert HELD not in mina.client.get("/ranking/").text
    assert "name_held" not in bom.rename("봄이").json()


def test_renaming_is_no_way_round_a_hidden_name_or_a_block(bom):
    bom.post(win(), name="봄이")
    decide("hide_name", bom)
    assert bom.rename("가을").json()["name_hidden"]
    assert standings() == [(1, "", 0)]
    decide("block", bom)
    assert refusal(bom.rename("겨울")) == (403, "blocked")


def test_no_result_or_a_removed_one_is_not_found(bom, mina):
    mina.post(win())
    decide("remove", mina.result())
    for player in (bom, mina):
        assert refusal(player.standing()) == refusal(player.rename("이름")) == (404, "not_found")
    assert refusal(bom.rename("이름", "9999-12-31")) == (404, "not_found")
    assert refusal(bom.standing("9999-12-31")) == (404, "no_deal")
