import pytest

from tests.leaderboard.circles.members import HELD
from tests.leaderboard.player import refusal


def read(player, circle):
    return player.ask("GET", "circles/{circle}/", circle=circle["id"])


def rename(player, circle, name):
    return player.ask("PATCH", "circles/{circle}/", {"name": name}, circle=circle["id"])


def test_the_keeper_renames_it_for_all(circle, bom, mina):
    assert rename(bom, circle, " 동창 ").json() == circle | {"name": "동창", "members": 2}
    seen = circle | {"name": "동창", "members": 2, "keeper": False, "member_name": "mina"}
    assert read(mina, circle).json() == seen


def test_nobody_else_does_and_not_to_nothing(circle, bom, mina):
    assert refusal(rename(mina, circle, "내 모임")) == (403, "not_keeper")
    assert refusal(rename(bom, circle, "")) == (400, "malformed")
    assert read(bom, circle).json()["name"] == "가족"


def test_a_new_name_may_be_held(circle, bom, mina):
    assert rename(bom, circle, HELD).json()["name_held"]
    assert read(mina, circle).json()["name"] == ""
    assert "name_held" not in rename(bom, circle, "가족").json()


@pytest.mark.parametrize(
    ("method", "route"),
    [
        ("GET", ""),
        ("PATCH", ""),
        ("POST", "invite/"),
        ("DELETE", "members/{member}/"),
        ("GET", "days/{day}/"),
        ("GET", "days/{day}/week/"),
    ],
)
def test_to_a_stranger_it_is_like_one_that_does_not_exist(circle, jun, method, route):
    jun.start_circle()
    real, unknown = (
        jun.ask(method, "circles/{circle}/" + route, {}, circle=number, member="me")
        for number in (circle["id"], "9" * 18)
    )
    assert refusal(real) == (404, "not_found")
    assert real.json() == unknown.json()


@pytest.mark.parametrize("number", ["abc", "-1", "9" * 19])
def test_an_id_that_is_none(bom, number):
    assert refusal(read(bom, {"id": number})) == (404, "not_found")
