"""No checkpoint runs beside a write, which is what SQLite's WAL-reset bug needs."""

import sqlite3
from contextlib import closing

import pytest

from haru_site.backends.sqlite3.checkpoints import LONG_LOG_BYTES, PRAGMAS, Checkpointer
from tests.support.server import PATIENCE, wait_until


def test_only_the_checkpointer_copies_the_log_and_only_while_nobody_writes(tmp_path, settings):
    file = tmp_path / "haru.sqlite3"
    options = settings.DATABASE_OPTIONS["django.db.backends.sqlite3"]
    with closing(sqlite3.connect(file, isolation_level=None)) as writer:
        writer.executescript(options["init_command"])
        checkpointer = Checkpointer(str(file))
        writer.execute(f"CREATE TABLE big AS SELECT zeroblob({2 * LONG_LOG_BYTES})")

        writer.execute("BEGIN IMMEDIATE")
        checkpointer.guard.execute("PRAGMA busy_timeout=0")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            checkpointer.run_if_due()
        writer.rollback()
        assert file.stat().st_size < LONG_LOG_BYTES

        checkpointer.run_if_due()
        assert file.stat().st_size > 2 * LONG_LOG_BYTES
        writer.execute("CREATE TABLE small (a)")
        assert checkpointer.log.stat().st_size == LONG_LOG_BYTES


def test_a_serving_site_keeps_its_log_short(site):
    file = site.data_dir / "haru.sqlite3"
    before = file.stat().st_size
    with closing(sqlite3.connect(file, timeout=PATIENCE)) as writer:
        writer.executescript(
            f"{PRAGMAS}; CREATE TABLE big AS SELECT zeroblob({before + LONG_LOG_BYTES})"
        )
        wait_until(lambda: file.stat().st_size > before + LONG_LOG_BYTES, "a checkpoint")
        writer.execute("DROP TABLE big")
