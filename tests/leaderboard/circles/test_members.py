from datetime import timedelta

from leaderboard.circles.models import Circle, Member
from tests.leaderboard.circles.members import id_of, names
from tests.leaderboard.player import refusal, standings, win


def test_the_keeper_removes_a_member_whose_result_stays_public(circle, bom, mina):
    mina.post(win(1), name="Mina")
    member = id_of(mina, circle)
    assert bom.remove_member(circle, member).status_code == 204
    assert refusal(mina.circle_table(circle)) == (404, "not_found")
    assert refusal(bom.remove_member(circle, member)) == (404, "not_found")
    assert standings() == [(1, "Mina", 1)]


def test_another_member_removes_only_themselves(circle, bom, mina):
    assert refusal(mina.remove_member(circle, id_of(bom, circle))) == (403, "not_keeper")
    assert mina.remove_member(circle, id_of(mina, circle)).status_code == 204
    assert names(bom, circle) == ["bom"]


def test_a_keeper_has_no_say_in_another_circle(circle, mina, jun):
    own = jun.start_circle().json()
    assert refusal(jun.remove_member(own, id_of(mina, circle))) == (404, "not_found")
    assert names(mina, circle) == ["bom", "mina"]


def test_the_longest_standing_member_keeps_it_whatever_the_clock_does(
    circle, bom, mina, jun, clock
):
    clock.shift(timedelta(hours=-1))
    jun.join(circle)
    bom.remove_member(circle)
    bom.join(circle)
    assert [player.me()["circles"][0]["keeper"] for player in (bom, mina, jun)] == [
        False,
        True,
        False,
    ]


def test_the_last_to_leave_deletes_it(circle, bom, mina, jun):
    bom.remove_member(circle)
    assert Circle.objects.exists()
    mina.remove_member(circle)
    assert not Circle.objects.exists()
    assert refusal(jun.join(circle)) == (404, "not_found")


def test_deleting_everything_leaves_every_circle(circle, bom, mina):
    bom.start_circle("혼자")
    bom.delete_everything()
    assert mina.me()["circles"] == [circle | {"member_name": "mina"}]
    assert (Circle.objects.count(), Member.objects.get().player) == (1, mina.hash)
