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
from leaderboard.keys import KeyHash
from leaderboard.models import Player, Result, hash_line
from leaderboard.names.judging import is_held

_BLOCK = "SELECT 1 FROM leaderboard_restriction WHERE player = %(player)s AND blocked"
# A join may have given the key to another player since the post looked it up.
_IS_THEIRS = (
    "%(player)s = COALESCE((SELECT player FROM leaderboard_key WHERE hash = %(key)s), %(key)s)"
)
_IDENTITY = {"player", "day"}
_NAME = {"name", "name_held", "name_reviewed"}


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
    """A doubtful name is held, unless a reviewer has passed it for this player before."""
    result.name, result.name_held, result.name_reviewed = name, is_held(name), False
    if result.name_held:
        judged = Result.objects.filter(player=result.player, name=name, name_reviewed=True)
        for is_still_held in judged.order_by("-name_held").values_list("name_held", flat=True)[:1]:
            result.name_held, result.name_reviewed = is_still_held, True


def store_if_best(
    win: Result, *, keeps_name: bool, backdated: bool = False, key: KeyHash = ""
) -> bool:
    """Stores nothing for a blocked player, or over a result that is removed or as short.

    A backdated win also takes the place of an equally short one that arrived after it.
    """
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every value
    fields: Any = Result._meta.concrete_fields
    values = {
        field.column: field.get_db_prep_save(value, database)
        for field in fields
        if not (field.primary_key or field.generated)
        and not isinstance(value := field.pre_save(win, add=True), DatabaseDefault)
    }
    statement = _upsert(tuple(values), keeps_name, backdated)
    stored = fetch_all_with_player_locked(statement, **values, key=key or win.player)
    if stored:
        [(win.pk, win.name, name_held)] = stored
        win.name_held = bool(name_held)
    return bool(stored)


@cache
def _upsert(columns: tuple[str, ...], keeps_name: bool, backdated: bool) -> str:
    order = "({0}.move_count, {0}.reached_at)" if backdated else "{0}.move_count"
    unchanged = _IDENTITY | _NAME if keeps_name else _IDENTITY
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(f"%({column})s" for column in columns)
    changes = ", ".join(
        f'"{each}" = excluded."{each}"' for each in columns if each not in unchanged
    )
    return f"""
        INSERT INTO leaderboard_result AS best ({names})
        SELECT {values} WHERE NOT EXISTS ({_BLOCK}) AND {_IS_THEIRS}
        ON CONFLICT (player, day) DO UPDATE SET {changes}
        WHERE {order.format("excluded")} < {order.format("best")} AND NOT best.removed
        RETURNING id, name, name_held
    """
