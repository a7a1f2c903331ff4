"""Makes the database ready for the site, or says in one line why it cannot be."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import NotSupportedError, connection, transaction
from django.utils import timezone

from haru_site.data_folder import locked

# Any number will do, as long as every server uses the same one.
ADVISORY_LOCK = int.from_bytes(b"schema")
TRIAL_BYTES = 64 * 1024  # more than a post writes


def database_name() -> str:
    """Enough to tell which database is meant, and no password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"SQLite at {config['NAME']}"
    host = config["HOST"] or config["OPTIONS"].get("host") or "the local socket"
    port = f", port {config['PORT']}" if config["PORT"] else ""
    return f"PostgreSQL {config['NAME']} at {host}{port}"


@contextmanager
def schema_lock() -> Iterator[None]:
    """Held while tables are made or changed, however many processes try at the same moment.

    On PostgreSQL it is also one transaction, since a pooler keeps no lock for longer than that.
    """
    if connection.vendor == "sqlite":
        connection.check_database_version_supported()
        with locked(Path(f"{connection.settings_dict['NAME']}.lock")):
            yield
        return
    with transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SHOW server_encoding")
            if (encoding := cursor.fetchone()[0]) != "UTF8":
                raise NotSupportedError(
                    f"its encoding is {encoding}, and names need UTF8. "
                    "Make one with `createdb --encoding=UTF8 --template=template0`."
                )
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
        yield


@contextmanager
def migrating() -> Iterator[None]:
    with schema_lock():
        if connection.vendor == "postgresql":
            # A migration cannot alter a table on which an earlier one has left checks pending.
            with connection.cursor() as cursor:
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        yield


def prepare_database() -> None:
    with migrating():
        call_command(migrate.Command(), interactive=False, verbosity=0)


def try_writing() -> None:
    """Commits a row and deletes it. It is an expired session, which no page or backup reads."""
    trial = apps.get_model("sessions", "Session").objects.create(
        session_key=secrets.token_hex(16),
        session_data=secrets.token_hex(TRIAL_BYTES // 2),
        expire_date=timezone.now(),
    )
    trial.delete()
