"""The database keeps the tally itself, so it holds whoever changes a result, and however.

SQLite drops a table's triggers whenever a migration rebuilds it, so they are installed after
every migration.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from django.core import checks
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder

# What each kind of statement adds to the tally: the rows as they were, and as they are.
_CHANGES = {"insert": {"new": 1}, "update": {"old": -1, "new": 1}, "delete": {"old": -1}}
_FIRST_MIGRATION = ("leaderboard", "0002_tally_triggers")

_ADD = """
    INSERT INTO leaderboard_tally (day, move_count, players) {changes}
    ON CONFLICT (day, move_count)
    DO UPDATE SET players = leaderboard_tally.players + excluded.players;
"""
_RECOUNT = [
    "DELETE FROM leaderboard_tally",
    """INSERT INTO leaderboard_tally (day, move_count, players)
    SELECT day, move_count, COUNT(*) FROM leaderboard_result WHERE NOT removed
    GROUP BY day, move_count""",
]
_WORKING_TRIGGERS = {
    "sqlite": """SELECT name FROM sqlite_master
        WHERE type = 'trigger' AND tbl_name = 'leaderboard_result'""",
    "postgresql": """SELECT tgname FROM pg_trigger
        WHERE tgrelid = 'leaderboard_result'::regclass AND tgenabled IN ('O', 'A')""",
}


def lock_bars(bars: Iterable[tuple[date, int]]) -> None:
    """By day and move count, until the transaction ends. Call it once the results are locked.

    Several statements would otherwise change the bars in no order, and deadlock with a post.
    """
    if connection.vendor == "postgresql" and (ordered := sorted(set(bars))):
        changes = "SELECT *, 0 FROM unnest(%s::date[], %s::smallint[])"
        with connection.cursor() as cursor:
            cursor.execute(_ADD.format(changes=changes), [*map(list, zip(*ordered, strict=True))])


def install_triggers(using: str, **kwargs: Any) -> None:
    """If one is missing, results may have changed uncounted, so the tally is counted afresh."""
    database = connections[using]
    if not missing_triggers(database):
        return
    trigger = _sqlite_trigger if database.vendor == "sqlite" else _postgresql_trigger
    # Changing the triggers locks the table, so no post falls between them and the count.
    with transaction.atomic(using), database.cursor() as cursor:
        for statement in [*(part for event in _CHANGES for part in trigger(event)), *_RECOUNT]:
            cursor.execute(statement)


def check_triggers(databases: Sequence[str] | None = None, **kwargs: Any) -> list[checks.Error]:
    return [
        checks.Error(
            f"The trigger {name} is missing, so ranks and counts of players go wrong.",
            hint="Run `haru migrate`, which installs it and counts the results afresh.",
            id="leaderboard.E001",
        )
        for alias in databases or ()
        for name in missing_triggers(connections[alias])
    ]


def missing_triggers(database: BaseDatabaseWrapper) -> list[str]:
    if _FIRST_MIGRATION not in MigrationRecorder(database).applied_migrations():
        return []
    with database.cursor() as cursor:
        cursor.execute(_WORKING_TRIGGERS[database.vendor])
        working = {name for (name,) in cursor.fetchall()}
    return [name for event in _CHANGES if (name := f"tally_on_{event}") not in working]


def _sqlite_trigger(event: str) -> list[str]:
    steps = {
        # An update, not an upsert: `flush` may have emptied the tally before the results.
        "old": "UPDATE leaderboard_tally SET players = players - 1 "
        "WHERE day = old.day AND move_count = old.move_count AND NOT old.removed;",
        "new": _ADD.format(changes="SELECT new.day, new.move_count, 1 WHERE NOT new.removed"),
    }
    body = " ".join(steps[row] for row in _CHANGES[event])
    columns = "OF day, move_count, removed" if event == "update" else ""
    return [
        f"DROP TRIGGER IF EXISTS tally_on_{event}",
        f"CREATE TRIGGER tally_on_{event} AFTER {event} {columns} ON leaderboard_result "
        f"BEGIN {body} END",
    ]


def _postgresql_trigger(event: str) -> list[str]:
    """Once a statement, which keeps bulk changes quick, and in order, which avoids deadlocks."""
    rows = " UNION ALL ".join(
        f"SELECT day, move_count, {change} AS change FROM {row}_rows WHERE NOT removed"
        for row, change in _CHANGES[event].items()
    )
    body = _ADD.format(
        changes=f"SELECT day, move_count, SUM(change) FROM ({rows}) changes "
        "GROUP BY day, move_count HAVING SUM(change) <> 0 ORDER BY day, move_count"
    )
    tables = " ".join(f"{row} TABLE AS {row}_rows" for row in _CHANGES[event])
    return [
        f"DROP FUNCTION IF EXISTS tally_on_{event} CASCADE",
        f"CREATE FUNCTION tally_on_{event}() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN {body} RETURN NULL; END $$",
        f"CREATE TRIGGER tally_on_{event} AFTER {event} ON leaderboard_result "
        f"REFERENCING {tables} FOR EACH STATEMENT EXECUTE FUNCTION tally_on_{event}()",
    ]
