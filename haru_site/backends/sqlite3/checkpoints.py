"""Copies the write-ahead log into the database, at moments when nobody writes.

Up to 3.51.2, SQLite can lose a commit that another connection makes just as a checkpoint begins:
https://sqlite.org/wal.html#walresetbug. So its own checkpoints, which follow a commit and hold no
write lock, are switched off. The one that the last connection makes as it closes is safe.
"""

import sqlite3
from pathlib import Path

LONG_LOG_BYTES = 4 * 1024 * 1024  # as SQLite's own 1,000 pages
# The log's file shrinks again to that size, so that a larger one means that there is work.
PRAGMAS = f"PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LONG_LOG_BYTES}"


class Checkpointer:
    def __init__(self, name: str) -> None:
        self.log = Path(f"{name}-wal")
        self.copier, self.guard = (
            sqlite3.connect(f"{Path(name).as_uri()}?mode=rw", uri=True, check_same_thread=False)
            for _ in range(2)
        )
        self.copier.execute("PRAGMA journal_mode=WAL")
        self.copier.execute("PRAGMA synchronous=FULL")
        self.copier.execute("PRAGMA schema_version")  # which opens the log

    def run_if_due(self) -> None:
        """A `FULL` checkpoint takes the lock itself, but goes on without it when it cannot."""
        if self.log.stat().st_size > LONG_LOG_BYTES:
            self.guard.execute("BEGIN IMMEDIATE")
            try:
                self.copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            finally:
                self.guard.rollback()
