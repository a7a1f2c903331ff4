"""Storing a win if it is its player's best. One statement does it, so racing posts leave the best.

Its columns come from the model, so a new field on `Result` needs no change here.
"""

from datetime import datetime
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models.expressions import DatabaseDefault

from game.days.table import VerifiedDeal
from leaderboard.db import fetch_all, fetch_all_with_player_locked
from leaderboard.models import Player, Result, hash_line
from leaderboard.names.holding import hold

_BLOCK = "SELECT 1 FROM leaderboard_restriction WHERE player = %(player)s AND blocked"
_HAS_MOVED = "SELECT 1 FROM leaderboard_key WHERE hash = %(player)s AND (retired OR player <> hash)"
_REJECTED = "SELECT 1 FROM leaderboard_rejectedreplay WHERE player = %(player)s AND day = %(day)s"
_IDENTITY = {"player", "day"}
_NAME = {"name", "name_held"}


def is_blocked(player: Player) -> bool:
    return bool(fetch_all(_BLOCK, player=player))


def as_result(player: Player, deal: VerifiedDeal, line: str, arrived_at: datetime) -> Result:
    """A winning line with its marks, unsaved and without a name."""
    move_count = line.count(" ") + 1
    return Result(
        day=deal.day,
        player=player,
        line=line,
        line_hash=hash_line(line),
        move_count=move_count,
        reached_at=arrived_at,
        within_par=move_count <= deal.par,
        same_as_proof=line == deal.proof_text,
    )


def give_name(result: Result, name: str) -> None:
    result.name, result.name_held = name, hold(result.player, name, result.day)


def change_name(best: Result, name: str) -> None:
    """Of a stored result, whose player is locked."""
    if name != best.name:
        give_name(best, name)
        Result.objects.filter(pk=best.pk, removed=False).update(name=name, name_held=best.name_held)


def store_if_best(
    win: Result, *, keeps_name: bool, backdated: bool = False, is_locked: bool = True
) -> bool:
    """Stores nothing for a blocked player, or over a result that is removed or as short.

    A backdated win also takes the place of an equally short one that arrived after it.

    A caller who has not locked the player takes the post's key for the player, as it mostly is.
    Then it also stores nothing if that is not so, or if the day has rejected lines, whose name
    would have to follow.
    """
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every value
    fields: Any = Result._meta.concrete_fields
    values = {
        field.column: field.get_db_prep_save(value, database)
        for field in fields
        if not (field.primary_key or field.generated)
        and not isinstance(value := field.pre_save(win, add=True), DatabaseDefault)
    }
    statement = _upsert(tuple(values), keeps_name, backdated, is_locked)
    stored = fetch_all_with_player_locked(statement, **values)
    if stored:
        [(win.pk, win.name, name_held)] = stored
        win.name_held = bool(name_held)
    return bool(stored)


@cache
def _upsert(columns: tuple[str, ...], keeps_name: bool, backdated: bool, is_locked: bool) -> str:
    order = "({0}.move_count, {0}.reached_at)" if backdated else "{0}.move_count"
    unchanged = _IDENTITY | _NAME if keeps_name else _IDENTITY
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(f"%({column})s" for column in columns)
    changes = ", ".join(
        f'"{each}" = excluded."{each}"' for each in columns if each not in unchanged
    )
    guard = "" if is_locked else f"AND NOT EXISTS ({_HAS_MOVED}) AND NOT EXISTS ({_REJECTED})"
    return f"""
        INSERT INTO leaderboard_result AS best ({names})
        SELECT {values} WHERE NOT EXISTS ({_BLOCK}) {guard}
        ON CONFLICT (player, day) DO UPDATE SET {changes}
        WHERE {order.format("excluded")} < {order.format("best")} AND NOT best.removed
        RETURNING id, name, name_held
    """
