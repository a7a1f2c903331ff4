"""The database keeps the tally itself, so it holds whoever changes a result, and however.

SQLite drops a table's triggers when a migration rebuilds it: such a migration of `Result` must
create them again. `tests/leaderboard/results/test_tally.py` fails if it does not.
"""

from typing import Any

from django.db import migrations

# What each kind of statement adds to the tally: the rows as they were, and as they are.
CHANGES = {"insert": {"new": 1}, "update": {"old": -1, "new": 1}, "delete": {"old": -1}}

ADD_TO_TALLY = """
    INSERT INTO leaderboard_tally (day, move_count, players) {changes}
    ON CONFLICT (day, move_count)
    DO UPDATE SET players = leaderboard_tally.players + excluded.players;
"""


def sqlite_trigger(event: str) -> list[str]:
    steps = {
        # An update, not an upsert: `flush` may have emptied the tally before the results.
        "old": "UPDATE leaderboard_tally SET players = players - 1 "
        "WHERE day = old.day AND move_count = old.move_count AND NOT old.removed;",
        "new": ADD_TO_TALLY.format(
            changes="SELECT new.day, new.move_count, 1 WHERE NOT new.removed"
        ),
    }
    body = " ".join(steps[row] for row in CHANGES[event])
    columns = "OF day, move_count, removed" if event == "update" else ""
    return [
        f"CREATE TRIGGER tally_on_{event} AFTER {event} {columns} ON leaderboard_result "
        f"BEGIN {body} END"
    ]


def postgresql_trigger(event: str) -> list[str]:
    """Once a statement, which keeps bulk changes quick, and in order, which avoids deadlocks."""
    rows = " UNION ALL ".join(
        f"SELECT day, move_count, {change} AS change FROM {row}_rows WHERE NOT removed"
        for row, change in CHANGES[event].items()
    )
    body = ADD_TO_TALLY.format(
        changes=f"SELECT day, move_count, SUM(change) FROM ({rows}) changes "
        "GROUP BY day, move_count HAVING SUM(change) <> 0 ORDER BY day, move_count"
    )
    tables = " ".join(f"{row} TABLE AS {row}_rows" for row in CHANGES[event])
    return [
        f"CREATE FUNCTION tally_on_{event}() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN {body} RETURN NULL; END $$",
        f"CREATE TRIGGER tally_on_{event} AFTER {event} ON leaderboard_result "
        f"REFERENCING {tables} FOR EACH STATEMENT EXECUTE FUNCTION tally_on_{event}()",
    ]


def create_triggers(apps: Any, editor: Any) -> None:
    trigger = sqlite_trigger if editor.connection.vendor == "sqlite" else postgresql_trigger
    for event in CHANGES:
        for statement in trigger(event):
            editor.execute(statement, params=None)


def drop_triggers(apps: Any, editor: Any) -> None:
    for event in CHANGES:
        if editor.connection.vendor == "sqlite":
            editor.execute(f"DROP TRIGGER tally_on_{event}")
        else:
            editor.execute(f"DROP FUNCTION tally_on_{event} CASCADE")


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0001_initial")]
    operations = [migrations.RunPython(create_triggers, drop_triggers)]
