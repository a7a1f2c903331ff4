from tests.leaderboard.circles.members import names
from tests.leaderboard.player import refusal


def renew(player, circle):
    return player.ask("POST", "circles/{circle}/invite/", circle=circle["id"])


def test_a_new_link_ends_the_old_one_and_members_stay(circle, bom, mina, jun):
    renewed = renew(bom, circle).json()
    assert renewed["invite"] in renewed["url"]
    assert refusal(jun.join(circle)) == refusal(mina.join(circle)) == (404, "not_found")
    assert jun.join(renewed).status_code == 201
    assert names(mina, circle) == ["bom", "mina", "jun"]


def test_only_the_keeper_renews_it(circle, mina, jun):
    assert refusal(renew(mina, circle)) == (403, "not_keeper")
    assert jun.join(circle).status_code == 201
