"""The one statement that stores a win if it is its player's best, so racing posts leave the best.

Its columns come from the model, so a new field on `Result` needs no change here.
"""

from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models.expressions import DatabaseDefault

from leaderboard.models import Result
from leaderboard.players import Player
from leaderboard.sql import fetch_all

_BLOCK = "SELECT 1 FROM leaderboard_restriction WHERE player = %(player)s AND blocked"
_IDENTITY = {"player", "day"}
_NAME = {"name", "name_held", "name_reviewed"}


def is_blocked(player: Player) -> bool:
    return bool(fetch_all(_BLOCK, player=player))


def store_if_best(win: Result, *, keeps_name: bool) -> bool:
    """Stores nothing for a blocked player, or over a result that is removed or as short."""
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every value
    fields: Any = Result._meta.concrete_fields
    values = {
        field.column: field.get_db_prep_save(value, database)
        for field in fields
        if not (field.primary_key or field.generated)
        and not isinstance(value := field.pre_save(win, add=True), DatabaseDefault)
    }
    for win.pk, win.name, name_held in fetch_all(_upsert(tuple(values), keeps_name), **values):
        win.name_held = bool(name_held)
    return win.pk is not None


@cache
def _upsert(columns: tuple[str, ...], keeps_name: bool) -> str:
    unchanged = _IDENTITY | _NAME if keeps_name else _IDENTITY
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(f"%({column})s" for column in columns)
    changes = ", ".join(
        f'"{each}" = excluded."{each}"' for each in columns if each not in unchanged
    )
    return f"""
        INSERT INTO leaderboard_result AS best ({names})
        SELECT {values} WHERE NOT EXISTS ({_BLOCK})
        ON CONFLICT (player, day) DO UPDATE SET {changes}
        WHERE excluded.move_count < best.move_count AND NOT best.removed
        RETURNING id, name, name_held
    """
