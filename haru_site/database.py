"""Makes the database ready for the site, or says in one line why it cannot be."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import NotSupportedError, OperationalError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from haru_site import identity, restore_mark
from haru_site.data_folder import locked
from haru_site.mounts import is_on_a_volume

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
def changing_tables() -> Iterator[None]:
    """One transaction, so that a process that is killed leaves all as it was.

    Processes that try at the same moment take turns.
    """
    if connection.vendor == "sqlite":
        connection.check_database_version_supported()
        file = Path(connection.settings_dict["NAME"])
        refuse_if_fleeting(file.parent)
        # SQLite changes tables inside a transaction only if foreign key checks are off beforehand.
        with (
            locked(Path(f"{file}.lock")),
            connection.constraint_checks_disabled(),
            transaction.atomic(),
        ):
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


def refuse_if_fleeting(folder: Path) -> None:
    if settings.HARU_REQUIRE_VOLUME and not is_on_a_volume(folder):
        raise ImproperlyConfigured(
            f"No lasting volume is mounted at {folder}, so all data would be lost with this "
            "container. Mount one there, or set DATABASE_URL. For a trial that keeps nothing, "
            "set HARU_REQUIRE_VOLUME=off."
        )


def refuse_if_not_restored() -> None:
    if restore_mark.is_there():
        raise ImproperlyConfigured(
            f"A restore into {database_name()} failed or was cut off. Run `haru restore` again, "
            "or `haru restore --cancel` to start without the backup's data."
        )


class Migrate(migrate.Command):
    """Runs inside `changing_tables`."""

    applying: Any = None

    def get_check_kwargs(self, options: Any) -> dict[Any, Any]:
        """Migrating is what mends a missing trigger, so that check must not stop it."""
        return {}

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        self.applying = migration if action == "apply_start" else None
        super().migration_progress_callback(action, migration, fake)

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor == "postgresql":
            # A migration cannot alter a table on which an earlier one has left checks pending.
            with connection.cursor() as cursor:
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        try:
            super().handle(*args, **options)
        except OperationalError as error:
            if not (self.applying and re.search("already exists|duplicate column", str(error))):
                raise
            # Earlier releases recorded a migration only after its commit.
            raise OperationalError(
                f"{error}. If a start of an earlier release was killed, run `haru migrate --fake "
                f"{self.applying.app_label} {self.applying.name}`, and start again."
            ) from error


@contextmanager
def migrating() -> Iterator[None]:
    with changing_tables():
        refuse_if_not_restored()
        is_new = not MigrationRecorder(connection).applied_migrations()
        yield
        identity.ensure("new" if is_new else "upgraded")


def migrate_quietly() -> None:
    call_command(Migrate(), interactive=False, verbosity=0)


def prepare_database() -> None:
    with migrating():
        migrate_quietly()


def try_writing() -> None:
    """Commits a row and deletes it. It is an expired session, which no page or backup reads."""
    trial = apps.get_model("sessions", "Session").objects.create(
        session_key=secrets.token_hex(16),
        session_data=secrets.token_hex(TRIAL_BYTES // 2),
        expire_date=timezone.now(),
    )
    trial.delete()
