"""A circle's page asks again every half minute, and is drawn again only if it would differ."""

import re
from datetime import timedelta

import pytest

from game.days.calendar import closes_at, ends_at
from leaderboard.models import Restriction
from tests.leaderboard.player import DAY, DEAL, win
from tests.support import api

NEXT_DAY = DAY + timedelta(days=1)


def refresh(player, shown=None, path="/circles/", **headers):
    version = shown and re.search(r'"Shown-Version": "(\w+)"', shown.text)[1]
    headers |= {"HX-Request": "true", "Shown-Version": version or ""}
    return player.client.get(path, headers=headers)


@pytest.fixture
def circle(bom, mina, clock):
    """It is one in the morning. Mina has posted for yesterday, which is still open."""
    started = bom.start_circle().json()
    mina.join(started)
    mina.post(win(5))
    clock.move_to(ends_at(DAY) + timedelta(hours=1))
    return started


def test_nothing_is_drawn_while_only_strangers_act(bom, jun, circle):
    shown = refresh(bom)
    jun.post(api.win(NEXT_DAY), NEXT_DAY)
    jun.start_circle()
    again = refresh(bom, shown)
    assert (again.status_code, again.content, again.templates) == (204, b"", [])


def test_every_change_that_shows_is_drawn(bom, mina, jun, circle, clock):
    of_circle = {"circle": circle["id"]}
    changes = {
        "a win": lambda: mina.post(api.win(NEXT_DAY, 3), NEXT_DAY),
        "a shorter one": lambda: mina.post(api.win(NEXT_DAY), NEXT_DAY),
        "a shorter one of yesterday": lambda: mina.post(win()),
        "its deletion": mina.delete_result,
        "a member": lambda: jun.join(circle),
        "a name": lambda: jun.join(circle, "준"),
        "a hidden name": lambda: Restriction.objects.create(player=jun.hash, name_hidden=True),
        "leaving": lambda: jun.remove_member(circle),
        "the circle's name": lambda: bom.ask(
            "PATCH", "circles/{circle}/", {"name": "집"}, **of_circle
        ),
        "its link": lambda: bom.ask("POST", "circles/{circle}/invite/", **of_circle),
        "another circle": lambda: bom.start_circle("회사"),
        "yesterday's close": lambda: clock.move_to(closes_at(DAY)),
        "midnight": lambda: clock.move_to(ends_at(NEXT_DAY)),
    }
    shown = refresh(bom)
    for name, change in changes.items():
        change()
        shown = refresh(bom, shown)
        assert shown.status_code == 200, name
    assert refresh(mina, shown).status_code == 200
    assert refresh(bom, shown, **{"Accept-Language": "ko"}).status_code == 200


def test_the_close_is_drawn(bom, circle, clock):
    path = f"/circles/{circle['id']}/{DAY}/"
    shown = refresh(bom, path=path)
    clock.move_to(closes_at(DAY))
    assert refresh(bom, shown, path).status_code == 200


def test_a_newcomer_is_drawn_on_a_day_without_a_deal(bom, jun, circle, use_table):
    use_table(DEAL, None)
    shown = refresh(bom)
    jun.join(circle)
    assert refresh(bom, shown).status_code == 200


def test_a_change_to_last_week_is_drawn(bom, mina, circle, clock):
    clock.shift(timedelta(days=8))
    shown = refresh(bom)
    mina.delete_result()
    assert refresh(bom, shown).status_code == 200
