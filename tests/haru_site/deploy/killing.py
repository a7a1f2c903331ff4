"""Kills `haru` at chosen moments. These run inside `haru shell`, whose forks start at once."""

import itertools
import os
import signal
import traceback
from pathlib import Path
from unittest.mock import patch

import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from haru_site.backup import schema
from haru_site.backup.format import Reader
from haru_site.backup.load import fill_tables
from haru_site.database import changing_tables, prepare_database
from leaderboard.models import Result
from tests.fixtures import RELEASES

OLDEST_BACKUP = RELEASES[0] / "haru.backup"
# A migration has changed its tables, and is not yet known to have.
BOUNDARY = "django.db.migrations.recorder.MigrationRecorder.record_applied"


def is_killed(job, at, call=1, by=signal.SIGKILL):
    """Runs the job in a fork, which gets the signal as it makes that call to the function `at`."""
    connection.close()
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -by, 128 + by), (at, call, status)
        return status != 0
    calls, patcher = itertools.count(1), patch(at)
    original = patcher.get_original()[0]

    def on_call(*args, **kwargs):
        if next(calls) == call:
            os.kill(os.getpid(), by)
        return original(*args, **kwargs)

    try:
        with patch(at, on_call):
            job()
        os._exit(0)
    except SystemExit as end:
        os._exit(end.code)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


def plan(targets=None):
    executor = MigrationExecutor(connection)
    return executor.migration_plan(targets or executor.loader.graph.leaf_nodes())


def results_in(backup):
    with backup.open("rb") as file:
        return next(t.rows for t in Reader(file).header.tables if t.model == "leaderboard.result")


def starts():
    """Each migration is met once: in the first release's first start, or in its upgrade."""
    with OLDEST_BACKUP.open("rb") as file:
        reader = Reader(file)
        oldest = list(reader.header.migrations.items())
        for call in range(1, len(plan(oldest)) + 1):
            assert is_killed(prepare_database, BOUNDARY, call)
        with changing_tables():
            MigrationExecutor(connection).migrate(oldest)
            fill_tables(reader, schema.models_at(reader.header.migrations), quiet=True)

    upgrade = plan()
    assert upgrade
    for call in range(1, len(upgrade) + 1):
        assert is_killed(prepare_database, BOUNDARY, call)
    assert is_killed(prepare_database, "haru_site.identity.ensure", by=signal.SIGTERM)
    prepare_database()
    assert (plan(), Result.objects.count()) == ([], results_in(OLDEST_BACKUP))


def restore():
    call_command("restore", OLDEST_BACKUP, verbosity=0)


def restores():
    for at, call in [
        ("haru_site.backup.load.Reader", 1),
        (BOUNDARY, 1),
        ("haru_site.backup.load.fill_table", 5),
        ("haru_site.backup.load.migrate_quietly", 1),
        ("haru_site.backup.added_days.restore", 1),
    ]:
        assert is_killed(restore, at, call)
        with pytest.raises(ImproperlyConfigured, match="Run `haru restore` again"):
            prepare_database()

    just_after_the_commit = "haru_site.management.commands.restore.database_name"
    assert is_killed(lambda: call_command("restore", OLDEST_BACKUP), just_after_the_commit)
    with pytest.raises(CommandError, match="that one worked"):
        restore()
    prepare_database()
    assert (plan(), Result.objects.count()) == ([], results_in(OLDEST_BACKUP))


def backups():
    folder = Path(settings.HARU_DATA_DIR, "backups")
    folder.mkdir()

    def back_up(name="Mon"):
        call_command("backup", folder / name, verbosity=0)

    def files():
        return sorted(file.name for file in folder.iterdir())

    back_up()
    good = (folder / "Mon").read_bytes()
    for at in ("haru_site.backup.dump.rows_of", "os.fsync"):
        for stop in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(stop, signal.SIG_DFL)
            assert is_killed(back_up, at, by=stop)
            assert files() == ["Mon"]
    assert is_killed(back_up, "os.fsync")
    assert (len(files()), (folder / "Mon").read_bytes()) == (2, good)

    (folder / "Tue.abcd_123.partial").touch()  # as an earlier release left it
    back_up("Tue")
    assert files() == ["Mon", "Tue"]
    with patch("os.fsync", lambda handle: is_killed(lambda: back_up("Wed"), "os.fsync")):
        back_up("Tue")  # One that begins meanwhile leaves this one's file alone.
