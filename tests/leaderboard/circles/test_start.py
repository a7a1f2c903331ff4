import unicodedata

import pytest

from leaderboard.circles.models import MOST_CIRCLES, Circle
from leaderboard.models import HeldName
from tests.leaderboard.circles.members import HELD, names
from tests.leaderboard.player import refusal
from tests.leaderboard.reviewer import decide


def test_the_whole_answer(bom):
    response = bom.start_circle("우리 가족")
    circle = response.json()
    assert response.status_code == 201
    assert circle == {
        "id": circle["id"],
        "name": "우리 가족",
        "invite": circle["invite"],
        "url": f"http://testserver/join/{circle['invite']}/",
        "members": 1,
        "keeper": True,
        "first_week": "2025-12-29",
        "member_name": "bom",
    }
    assert len(bytes.fromhex(circle["invite"])) * 8 >= 128
    assert bom.start_circle("우리 가족").json()["invite"] != circle["invite"]


def test_names_are_cleaned_and_otherwise_kept_as_typed(bom):
    typed = unicodedata.normalize("NFD", " 가족\u200b\0 ")
    circle = bom.start_circle(typed, "<b>R&B</b>").json()
    assert (circle["name"], names(bom, circle)) == ("가족", ["<b>R&B</b>"])


@pytest.mark.parametrize("field", ["name", "member_name"])
@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((empty, "malformed") for empty in ("", " \u3164\u200b", None, 7)),
        ("가" * 21, "name_too_long"),
        ("운영자", "name_not_allowed"),
    ],
)
def test_a_name_that_cannot_be_used(bom, field, name, code):
    body = {"name": "가족", "member_name": "봄이", field: name}
    assert refusal(bom.ask("POST", "circles/", body)) == (400, code)
    assert not Circle.objects.exists()


def test_a_held_name_is_for_its_author_alone_until_it_is_passed(bom, mina):
    circle = bom.start_circle(HELD).json()
    assert (circle["name"], circle["name_held"]) == (HELD, True)
    assert mina.join(circle).json()["name"] == mina.me()["circles"][0]["name"] == ""
    assert Circle.objects.invited_by(circle["invite"]).public_name == ""
    decide("pass_name", HeldName.objects.get())
    assert mina.me()["circles"][0]["name"] == HELD


def test_one_circle_too_many_leaves_none_behind(bom):
    assert {bom.start_circle().status_code for _ in range(MOST_CIRCLES)} == {201}
    response = bom.start_circle()
    assert refusal(response) == (409, "full")
    assert "Leave one" in response.json()["message"]
    assert Circle.objects.count() == MOST_CIRCLES == 20


def test_an_attempt_that_is_sent_again_starts_one_circle(bom, mina):
    body = {"name": "가족", "member_name": "봄이", "attempt": "x"}
    first, again, other = (each.ask("POST", "circles/", body).json() for each in (bom, bom, mina))
    assert first == again
    assert (len(bom.me()["circles"]), other["members"]) == (1, 1)
