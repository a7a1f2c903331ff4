"""Reads a live database as it is at one moment, without holding up its writers."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from haru_site import identity
from haru_site.backup import added_days, schema
from haru_site.backup.format import BackupError, Header, Table, write
from haru_site.backup.progress import progress


def dump(file: IO[bytes], quiet: bool = False) -> Header:
    with snapshot():
        applied = schema.applied_migrations()
        if not applied:
            name = connection.settings_dict["NAME"]
            raise BackupError(f"No site has used the database {name}: check the settings.")
        models = schema.models_at(applied)
        tables = [describe(model) for model in models.values() if not schema.is_left_out(model)]
        header = Header(
            release=settings.HARU_RELEASE,
            made_at=timezone.now().isoformat(timespec="seconds"),
            migrations={app: name for app, name in applied.items() if app not in schema.LEFT_OUT},
            # Small tables first, so that a restore that fails on one of them fails early.
            tables=sorted(tables, key=lambda table: table.rows),
            added_days=added_days.read(),
            database=identity.read(),
        )
        rows = (row for table in header.tables for row in rows_of(models[table.model], table))
        with progress("Backing up", header.rows, quiet, rows) as counted:
            write(file, header, counted)
    return header


@contextmanager
def snapshot() -> Iterator[None]:
    """A transaction that only reads. SQLite's `atomic` would take the write lock."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()


def describe(model: type[Model]) -> Table:
    fields = [field.attname for field in model._meta.concrete_fields if not field.generated]
    return Table(model._meta.label_lower, fields, model._base_manager.count())


def rows_of(model: type[Model], table: Table) -> Iterator[tuple[Any, ...]]:
    return model._base_manager.order_by().values_list(*table.fields).iterator(chunk_size=500)
