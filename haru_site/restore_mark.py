"""Marks a database that awaits a restore, so that no site starts on it empty.

The mark is a table, since the restore may run on another machine than the site, and a platform's
data folder may not last.
"""

from django.db import connection

TABLE = "haru_restore_unfinished"


def is_there() -> bool:
    return TABLE in connection.introspection.table_names()


def put() -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TABLE IF NOT EXISTS {TABLE} (nothing_else integer)")


def remove() -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE IF EXISTS {TABLE}")
