"""Fills an empty database from a backup, wholly or not at all.

The tables are made as they were when the backup was taken, filled, and then migrated, so an old
backup is upgraded exactly as an old database is.
"""

import hashlib
from collections.abc import Callable, Iterator
from itertools import islice
from typing import IO, Any

from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management.color import no_style
from django.db import (
    DEFAULT_DB_ALIAS,
    DataError,
    IntegrityError,
    connection,
    connections,
)
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from haru_site import identity, restore_mark
from haru_site.backup import added_days, schema
from haru_site.backup.format import BackupError, Header, Reader, Table, damaged
from haru_site.backup.progress import progress
from haru_site.database import changing_tables, migrate_quietly
from leaderboard.errors import cause_of

# Rows that every new database starts with.
READY_MADE = {
    "contenttypes.contenttype",
    "auth.permission",
    "auth.group",
    "auth.group_permissions",
    "haru_site.identity",
}
BATCH = 500


def mark_if_empty() -> None:
    """In a transaction of its own, so that the mark outlasts a restore that fails or is killed."""
    with changing_tables():
        if not table_with_data(schema.models_at(schema.applied_migrations())):
            restore_mark.put()


def load(file: IO[bytes], quiet: bool = False) -> Header:
    reader = Reader(file)
    header = reader.header
    models = schema.models_at(header.migrations)
    # Every restore of one backup gives the same database, also where the backup names none.
    token = header.database.token if header.database else token_of(header)
    with changing_tables():
        drop_empty_tables(token)
        MigrationExecutor(connection).migrate(list(header.migrations.items()))
        fill_tables(reader, models, quiet)
        migrate_quietly()
        identity.ensure("restored", token)
        added_days.restore(header.added_days)
        restore_mark.remove()
    return header


def token_of(header: Header) -> str:
    counts = [table.rows for table in header.tables]
    return hashlib.sha256(f"{header.made_at} {counts}".encode()).hexdigest()[:32]


def table_with_data(models: dict[str, type[Model]]) -> str | None:
    for label, model in models.items():
        is_data = label not in READY_MADE and not schema.is_left_out(model)
        if is_data and model._base_manager.exists():
            return label
    return None


def drop_empty_tables(token: str) -> None:
    applied = schema.applied_migrations()
    models = schema.models_at(applied)
    if connection.vendor == "postgresql":  # No post may arrive after the check below.
        for model in models.values():
            execute(f"LOCK TABLE {table_name(model)}")
    if label := table_with_data(models):
        refusal = f"The database already has data ({label}); use an empty one."
        if (found := identity.read()) and found.token == token:
            refusal += " If a restore into it was cut off, that one worked."
        raise BackupError(refusal)
    for model in models.values():
        execute(f"DELETE FROM {table_name(model)}")
    connection.check_constraints()  # PostgreSQL alters no table that has checks pending
    MigrationExecutor(connection).migrate([(app, None) for app in applied])


def fill_tables(reader: Reader, models: dict[str, type[Model]], quiet: bool) -> None:
    if connection.vendor == "postgresql":  # a migration may have asked for checks at once
        execute("SET CONSTRAINTS ALL DEFERRED")
    else:  # in KiB: the indexes are written all over
        execute("PRAGMA cache_size=-32768")
    try:
        with progress("Restoring", reader.header.rows, quiet) as bar:
            for table in reader.header.tables:
                fill_table(models[table.model], table, reader.rows(table), bar.update)
        reader.finish()
        connection.check_constraints()
    except (KeyError, FieldDoesNotExist, ValidationError, TypeError, ValueError, OverflowError):
        raise damaged() from None
    except (DataError, IntegrityError) as error:
        raise BackupError(
            f"It holds a row that this database refuses ({cause_of(error)})."
        ) from None
    for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
        execute(statement)


def fill_table(
    model: type[Model], table: Table, rows: Iterator[list[Any]], count: Callable[[], object]
) -> None:
    """In plain SQL: it streams, and the ORM would stamp rows with the present time."""
    database: Any = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every value
    fields: list[Any] = [model._meta.get_field(name) for name in table.fields]
    columns = ", ".join(database.ops.quote_name(field.column) for field in fields)
    target = f"{table_name(model)} ({columns})"

    def as_stored(row: list[Any]) -> list[Any]:
        count()
        pairs = zip(fields, row, strict=True)
        return [field.get_db_prep_save(field.to_python(value), database) for field, value in pairs]

    execute(f"DELETE FROM {table_name(model)}")  # what a migration put there
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(as_stored(row))
        else:
            places = ", ".join(["%s"] * len(fields))
            # In batches: Django's cursor keeps every row that it is given until it is done.
            while batch := [as_stored(row) for row in islice(rows, BATCH)]:
                cursor.executemany(f"INSERT INTO {target} VALUES ({places})", batch)


def table_name(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
