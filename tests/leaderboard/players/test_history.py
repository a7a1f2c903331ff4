from datetime import timedelta

import pytest

from game.days.calendar import closes_at, table
from tests.leaderboard.player import DAY, PAR, give_history, refusal, spoiled, win
from tests.leaderboard.reviewer import decide

NEXT_DAY = DAY + timedelta(days=1)


def pages(player, first):
    found = [first]
    while found[-1]["next"]:
        found.append(player.client.get(found[-1]["next"]).json())
    return found


def test_an_unknown_key_has_nothing(bom):
    assert bom.me() == {"tag": bom.tag, "results": [], "circles": [], "next": None}


def test_the_whole_answer(bom, mina, clock):
    mina.post(win())
    bom.post(win(4), name="봄이")
    circle = bom.start_circle().json()
    clock.move_to(closes_at(DAY))
    deal = table()[NEXT_DAY]
    bom.post(deal.proof, NEXT_DAY)
    newer = {"day": str(NEXT_DAY), "name": "", "move_count": deal.par, "par": deal.par}
    older = {"day": str(DAY), "name": "봄이", "move_count": PAR + 4, "par": PAR}
    assert bom.me() == {
        "tag": bom.tag,
        "results": [
            newer | {"rank": 1, "players": 1, "moves": deal.proof},
            older | {"rank": 2, "players": 2, "moves": win(4)},
        ],
        "circles": [circle],
        "next": None,
    }


@pytest.mark.parametrize(
    ("query", "sizes"), [({}, [50, 50, 20]), ({"limit": 999}, [100, 20]), ({"limit": 60}, [60, 60])]
)
def test_pages_hold_every_day_once(bom, query, sizes):
    give_history(bom, [150] * 120)
    found = pages(bom, bom.me(**query))
    assert [len(page["results"]) for page in found] == sizes
    days = [result["day"] for page in found for result in page["results"]]
    assert days == [str(DAY + timedelta(days=number)) for number in reversed(range(120))]


def test_a_page_of_the_longest_lines_ends_early(bom):
    give_history(bom, [10_000] * 7)
    assert [len(page["results"]) for page in pages(bom, bom.me())] == [3, 3, 1]


def test_the_number_of_queries_does_not_grow(bom, django_assert_num_queries):
    give_history(bom, [150] * 120)
    for _ in range(20):
        bom.start_circle()
    with django_assert_num_queries(6):
        assert len(bom.me()["circles"]) == 20


@pytest.mark.parametrize("query", [{"before": "yesterday"}, {"before": ""}, {"limit": 0}])
def test_a_query_that_cannot_be_read(bom, query):
    assert refusal(bom.ask("GET", "me/", query=query)) == (400, "malformed")


def test_what_reviewers_decided_is_told_and_a_removed_result_has_no_rank(bom):
    bom.post(win(1), name="봄이")
    decide("remove", bom.result())
    decide("block", bom)
    decide("hide_name", bom)
    me = bom.me()
    assert (me["results"], me["blocked"], me["name_hidden"]) == ([], True, True)
    assert me["removed"] == [
        {"day": str(DAY), "name": "봄이", "move_count": PAR + 1, "moves": win(1)}
    ]
    bom.delete_everything()
    assert "removed" not in bom.me()


def test_a_player_can_read_their_own_rejected_lines(bom, mina):
    lines = [spoiled(2), spoiled(3), ["D"] * 10_000, ["R"]]
    for line in lines:
        bom.post(line, name="봄이")
    mina.post(spoiled(4))
    found = pages(bom, bom.ask("GET", "me/rejected/", query={"limit": 3}).json())
    assert [[row["moves"] for row in page["rejected"]] for page in found] == [lines[:3], lines[3:]]
    last = found[1]["rejected"][0]
    assert (last["name"], last["fault"], last["move_number"]) == ("봄이", "cannot_recycle", 1)
