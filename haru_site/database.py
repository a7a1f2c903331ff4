"""Brings the database's tables up to date, however many processes try at the same moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection

from haru_site.data_folder import locked

ADVISORY_LOCK = int.from_bytes(b"haru")


@contextmanager
def schema_lock() -> Iterator[None]:
    """Held while tables are made or changed."""
    if connection.vendor == "sqlite":
        file = Path(connection.settings_dict["NAME"])
        with locked(Path(f"{file}.lock")):
            if not file.exists():
                file.touch(0o600)  # it will hold the admins' sessions
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        connection.close()  # which lets go of the lock, whatever state the session is in


def prepare_database() -> None:
    with schema_lock():
        call_command(migrate.Command(), interactive=False, verbosity=0)
