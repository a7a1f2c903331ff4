import pytest

from tests.leaderboard.player import win
from tests.leaderboard.reviewer import decide


@pytest.mark.parametrize(("name", "measure"), [("010-1234-5678", None), ("봄이", "hide_name")])
def test_only_its_owner_sees_a_held_or_hidden_name_wherever_it_stands(bom, mina, name, measure):
    bom.post(win(), name=name)
    mina.post(win(1))
    circle = bom.start_circle(member_name=name).json()
    mina.join(circle)
    if measure:
        decide(measure, bom)

    def seen_by(reader):
        around = reader.standing().json()["around"]
        return [around[0]["name"], reader.circle_table(circle).json()["results"][0]["name"]]

    assert [*seen_by(bom), bom.ranking()["me"]["name"]] == [name] * 3
    assert [*seen_by(mina), mina.ranking()["results"][0]["name"]] == [""] * 3
