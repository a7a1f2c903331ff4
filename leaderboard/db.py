"""What the ORM lacks: conditional upserts, and locks on what has no row.

Each statement runs on SQLite and PostgreSQL alike.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any

from django.db import connection

_LOCK_PLAYER = "SELECT pg_advisory_xact_lock(hashtextextended(%(player)s, 0))"


def fetch_all(statement: str, **values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, _adapted(values))
        return list(cursor.fetchall())


@contextmanager
def without_waiting_for_the_disk() -> Iterator[None]:
    """For a write that a power cut may lose. On PostgreSQL, an unlogged table does the same."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    [(level,)] = fetch_all("PRAGMA synchronous")
    fetch_all("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        fetch_all(f"PRAGMA synchronous = {level}")


def _adapted(values: dict[str, object]) -> dict[str, Any]:
    return {name: _adapt(value) for name, value in values.items()}


def _adapt(value: object) -> Any:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    if isinstance(value, date):
        return connection.ops.adapt_datefield_value(value)
    return value


def lock_players(*players: str) -> None:
    """Until the transaction ends. Call it before locking any row, so that nothing can deadlock.

    A player has no row of their own to lock. SQLite needs no lock, as it has one writer at a time.
    """
    if connection.vendor == "postgresql":
        for player in sorted(players):
            fetch_all(_LOCK_PLAYER, player=player)


def fetch_all_with_player_locked(statement: str, **values: object) -> list[tuple[Any, ...]]:
    """The lock of `values["player"]` and the statement, as one transaction in one round trip."""
    if connection.vendor != "postgresql":
        return fetch_all(statement, **values)
    with connection.cursor() as cursor:
        cursor.execute(f"{_LOCK_PLAYER}; {statement}", _adapted(values))
        cursor.nextset()
        return list(cursor.fetchall())
