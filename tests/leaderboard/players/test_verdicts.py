"""One verdict for a player and a name, wherever it stands, for as long as the player is known."""

from datetime import timedelta

import pytest

from game.days.calendar import ends_at, table
from leaderboard.circles.models import Circle
from leaderboard.models import Decision, HeldName, Result
from leaderboard.players import expiry
from tests.leaderboard.circles.members import names
from tests.leaderboard.player import DAY, Player, refusal, standings, win
from tests.leaderboard.reviewer import decide, player_url

NAME = "casino777.com"
NEXT_DAY = DAY + timedelta(days=1)


def judge(action, player):
    decide(action, HeldName.objects.get(player=player.id, name=NAME))


def circle_name(reader):
    return reader.me()["circles"][0]["name"]


def invitation(client, circle):
    return client.get(f"/join/{circle['invite']}/").text


def rename_circle(keeper, circle, name):
    return keeper.ask("PATCH", "circles/{circle}/", {"name": name}, circle=circle["id"])


@pytest.fixture
def circle(bom, mina):
    started = bom.start_circle(NAME).json()
    mina.join(started)
    return started


@pytest.mark.parametrize(("action", "seen"), [("pass_name", NAME), ("decline_name", "")])
def test_it_holds_after_renaming_away_and_back_and_in_circles(bom, mina, desk, action, seen):
    bom.post(win(1), name=NAME)
    desk.form(saying=NAME).send(action)
    bom.rename("봄이")
    expiry.expire()
    bom.rename(NAME)
    started = bom.start_circle(NAME, NAME).json()
    mina.join(started)
    assert [standings()[0][1], names(mina, started)[0], circle_name(mina)] == [seen] * 3
    assert desk.listed(HeldName) == []


def test_each_is_on_the_players_page_and_can_be_reversed(circle, bom, mina, desk, client):
    bom.post(win(1), name=NAME)
    for action, seen in [("pass_name", NAME), ("decline_name", ""), ("pass_name", NAME)]:
        desk.form(player_url(bom), saying="a circle’s name").send(action)
        assert [standings()[0][1], circle_name(mina)] == [seen] * 2
        assert (NAME in invitation(client, circle)) == bool(seen)


def test_hiding_a_player_hides_the_names_that_they_gave_circles(circle, bom, mina, client):
    judge("pass_name", bom)
    decide("hide_name", bom)
    assert (circle_name(bom), circle_name(mina)) == (NAME, "")
    assert NAME not in invitation(client, circle)
    assert rename_circle(bom, circle, "가족").json()["name"] == "가족"
    bom.remove_member(circle)
    assert circle_name(mina) == ""
    decide("show_name", bom)
    assert circle_name(mina) == "가족"


def test_a_blocked_player_gives_no_name_in_any_circle(circle, bom, jun):
    other = jun.start_circle().json()
    decide("block", bom)
    for answer in (
        bom.start_circle(),
        rename_circle(bom, circle, "가족"),
        bom.join(circle, "Another"),
        bom.join(other),
    ):
        assert refusal(answer) == (403, "blocked")
    assert Circle.objects.count() == 2
    assert bom.remove_member(circle).status_code == 204


@pytest.mark.parametrize("action", ["decline_name", "hide_name", None])
@pytest.mark.parametrize("deletes", [False, True])
def test_the_next_keeper_sees_no_name_that_others_may_not(circle, bom, mina, action, deletes):
    if action:
        judge(action, bom)
    bom.delete_everything() if deletes else bom.remove_member(circle)
    expiry.expire()
    assert (mina.me()["circles"][0]["keeper"], circle_name(mina)) == (True, "")
    assert rename_circle(mina, circle, "가족").json()["name"] == "가족"


def test_a_verdict_can_be_reversed_after_its_author_has_left(circle, bom, mina):
    judge("pass_name", bom)
    bom.remove_member(circle)
    expiry.expire()
    assert circle_name(mina) == NAME
    judge("decline_name", bom)
    assert circle_name(mina) == ""


def test_deleting_everything_takes_doubtful_names_and_leaves_an_ordinary_one(circle, bom, mina):
    mina.join(bom.start_circle("가족").json())
    judge("pass_name", bom)
    decide("block", bom)
    bom.delete_everything()
    assert not HeldName.objects.exists()
    assert set(Circle.objects.values_list("name", "author")) == {("", ""), ("가족", "")}


def test_it_goes_with_a_players_last_row(bom):
    bom.post(win(), name=NAME)
    judge("decline_name", bom)
    bom.delete_result()
    assert not HeldName.objects.exists()
    assert Decision.objects.get().player == ""


@pytest.mark.parametrize(
    ("first", "second", "seen"),
    [("pass_name", None, NAME), ("pass_name", "decline_name", ""), (None, "decline_name", "")],
)
@pytest.mark.parametrize("order", [1, -1])
def test_of_two_joined_players_the_stricter_holds(bom, mina, jun, desk, first, second, seen, order):
    bom.post(win(1), name=NAME)
    jun.join(mina.start_circle(NAME).json())
    for player, action in [(bom, first), (mina, second)]:
        if action:
            judge(action, player)
    Player.link(*[bom, mina][::order])
    assert [standings()[0][1], circle_name(jun), circle_name(bom)] == [seen, seen, NAME]
    assert (HeldName.objects.count(), desk.listed(HeldName)) == (1, [])


def test_a_name_that_was_given_up_leaves_the_list_at_once_and_then_the_table(bom, desk):
    bom.post(win(5), name=NAME)
    bom.post(win(1), name="봄이")
    assert desk.listed(HeldName) == []
    expiry.expire()
    assert not HeldName.objects.exists()


def test_it_is_erased_with_the_last_day_that_bears_its_name(bom, clock):
    bom.post(win(), name=NAME)
    clock.move_to(ends_at(DAY))
    bom.post(table()[NEXT_DAY].proof, NEXT_DAY, name=NAME)
    judge("pass_name", bom)
    expiry.erase_results(before=NEXT_DAY)
    assert HeldName.objects.exists()
    expiry.erase_results(before=NEXT_DAY + timedelta(days=1))
    assert not HeldName.objects.exists()


def test_a_name_that_was_public_before_names_were_held_stays_so(bom):
    bom.post(win(1), name="봄이")
    Result.objects.update(name=NAME)
    bom.start_circle(NAME)
    assert standings() == [(1, NAME, 1)]
