"""Plain SQL, for the statements of every post. Each runs on SQLite and PostgreSQL alike.

The ORM has no conditional upsert, and takes longer to compile a query than these take to run.
"""

from datetime import date, datetime
from typing import Any

from django.db import connection


def fetch_all(statement: str, **values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, {name: _adapt(value) for name, value in values.items()})
        return list(cursor.fetchall())


def _adapt(value: object) -> Any:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    if isinstance(value, date):
        return connection.ops.adapt_datefield_value(value)
    return value
