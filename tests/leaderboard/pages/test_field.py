"""The part of the win's sheet that the server draws."""

import re

from tests.leaderboard.pages.html import tables, words
from tests.leaderboard.player import DAY, PAR, crowd, win

FIELD = f"/ranking/{DAY}/field/"


def test_circles_come_first_and_then_the_rows_around_the_players_own(bom, mina):
    crowd([1, 2, 3, 5, 6, 7])
    mina.join(bom.start_circle("<가족>").json())
    bom.post(win(4), name="봄이")
    field = bom.client.get(FIELD)

    def stranger(rank, number, extra):
        return f"{rank} {number} {PAR + extra}"

    assert list(tables(field).items()) == [
        ("<가족>", [f"1 bom You {PAR + 4}", "mina No result"]),
        (
            "The players around you",
            [
                stranger(2, 1, 2),
                stranger(3, 2, 3),
                f"4 봄이 You {PAR + 4}",
                stranger(5, 3, 5),
                stranger(6, 4, 6),
            ],
        ),
    ]
    assert "1 of 2 posted" in words(field.text)
    assert re.findall(r'class="mine">\s*<rect [^>]*data-from="(\d+)', field.text) == [str(PAR + 4)]
    assert "no-store" in field["Cache-Control"]
    assert "data-rank" not in field.text


def test_it_is_for_a_player_and_an_offered_day(bom, client):
    assert client.get(FIELD).status_code == 401
    assert bom.client.get("/ranking/2026-01-03/field/").status_code == 404
    assert words(bom.client.get(FIELD).text) == ""
