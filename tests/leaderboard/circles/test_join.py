import pytest

from leaderboard.circles.models import MOST_CIRCLES, Circle
from leaderboard.models import HeldName, Restriction
from tests.leaderboard.circles.members import HELD, fill, names, rows
from tests.leaderboard.player import Player, refusal
from tests.leaderboard.reviewer import decide


def test_a_newcomer_gets_the_circle(circle, jun):
    response = jun.join(circle)
    assert response.status_code == 201
    assert response.json() == circle | {"members": 3, "keeper": False, "member_name": "jun"}


def test_a_member_only_changes_their_name(circle, bom, mina):
    response = bom.join(circle, "봄이")
    assert (response.status_code, response.json()) == (
        200,
        circle | {"members": 2, "member_name": "봄이"},
    )
    assert names(mina, circle) == ["봄이", "mina"]


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda invite: invite[:-1], "Copy the whole link"),
        (lambda invite: "", "Copy the whole link"),
        (lambda invite: invite[::-1], "a new link"),
        (lambda invite: invite + "0", "a new link"),
        (lambda invite: "\0\ud800" * 16, "a new link"),
    ],
)
def test_an_invite_that_does_not_work_says_what_to_do(circle, jun, spoil, advice):
    response = jun.join({"invite": spoil(circle["invite"])})
    assert refusal(response) == (404, "not_found")
    assert advice in response.json()["message"]


@pytest.mark.parametrize("stuck", ["", ")", "에서", "/abc", "face"])
def test_an_invitations_address_survives_words_stuck_to_its_end(circle, stuck):
    assert Circle.objects.invited_by(circle["invite"] + stuck).pk == circle["id"]


def test_a_name_is_needed(circle, mina):
    assert refusal(mina.join(circle, " ")) == (400, "malformed")
    assert names(mina, circle) == ["bom", "mina"]


def test_a_full_circle_takes_nobody_until_someone_leaves(circle, mina, jun):
    fill(circle, 197)
    assert Player("last").join(circle).json()["members"] == 200
    assert refusal(jun.join(circle)) == (409, "full")
    assert mina.join(circle, "미나").status_code == 200
    mina.remove_member(circle)
    assert jun.join(circle).status_code == 201


def test_a_player_in_twenty_circles_joins_no_other(circle, jun):
    own = [jun.start_circle().json() for _ in range(MOST_CIRCLES)]
    assert refusal(jun.join(circle)) == (409, "full")
    assert jun.join(own[0], "준").status_code == 200


def test_a_held_name_is_seen_by_its_member_alone(circle, bom, mina):
    assert mina.join(circle, HELD).json()["member_name_held"]
    assert names(bom, circle) == ["bom", ""]
    assert "name_held" not in rows(bom, circle)[1]
    assert (names(mina, circle)[1], rows(mina, circle)[1]["name_held"]) == (HELD, True)


def test_a_passed_name_stays_passed_until_it_changes(circle, bom, mina):
    mina.join(circle, HELD)
    decide("pass_name", HeldName.objects.get())
    mina.join(circle, HELD)
    assert names(bom, circle) == ["bom", HELD]
    mina.join(circle, "bit.ly/abc")
    assert names(bom, circle) == ["bom", ""]


def join_if_free(player, circle, name, switch=True):
    body = {"invite": circle["invite"], "member_name": name, "if_name_is_free": switch}
    return player.ask("POST", "circles/join/", body)


def test_a_newcomer_can_ask_to_be_stopped_by_a_members_name(circle, bom, jun):
    stopped = join_if_free(jun, circle, " MI na")
    assert refusal(stopped) == (409, "name_taken")
    assert set(stopped.json()) == {"code", "message"}
    assert names(bom, circle) == ["bom", "mina"]
    assert refusal(join_if_free(jun, {"invite": "0" * 32}, "mina")) == (404, "not_found")
    assert refusal(join_if_free(jun, circle, "mina", "yes")) == (400, "malformed")
    assert jun.join(circle, "mina").status_code == 201
    assert join_if_free(jun, circle, "mina").status_code == 200


def test_a_full_circles_member_is_recognised_before_being_told_that_it_is_full(circle, jun):
    fill(circle, 198)
    assert refusal(join_if_free(jun, circle, "mina")) == (409, "name_taken")
    assert refusal(join_if_free(jun, circle, "jun")) == (409, "full")


def test_a_name_that_others_may_not_see_cannot_be_found_by_guessing(circle, bom, mina, jun):
    mina.join(circle, HELD)
    Restriction.objects.create(player=bom.hash, name_hidden=True)
    for player, guess in (jun, HELD), (Player("a"), "bom"), (Player("b"), "No name"):
        assert join_if_free(player, circle, guess).status_code == 201
