"""Refuses to go on with files that were removed or replaced under a running site.

SQLite would keep committing to the files that it has open, which the next start cannot find.
"""

import os
import sqlite3
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base, features

from haru_site.backends import serving
from haru_site.backends.sqlite3.checkpoints import Checkpointer


class FilesInUse:
    """The database and its write-ahead log, as this process first found them."""

    def __init__(self, name: str) -> None:
        # SQLite deletes the log when its last connection closes, and the checkpointer's stay open.
        self.checkpointer = Checkpointer(name)
        self.found = {path: path.stat() for path in (Path(name), Path(f"{name}-wal"))}

    def are_in_place(self) -> bool:
        return all(os.path.samestat(found, path.stat()) for path, found in self.found.items())


files_in_use = cache(FilesInUse)


def checkpoint(name: str) -> None:
    """As with SQLite's own, one that fails loses nothing, and the next makes up for it."""
    with suppress(OSError, sqlite3.Error):
        if (files := files_in_use(name)).are_in_place():
            files.checkpointer.run_if_due()


class DatabaseFeatures(features.DatabaseFeatures):
    minimum_database_version = (3, 35)  # for RETURNING


class DatabaseWrapper(base.DatabaseWrapper):
    features_class = DatabaseFeatures
    health_check_done: bool

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self.refuse_if_moved()
        with suppress(OSError):  # It is there already, or SQLite will say what is wrong.
            Path(conn_params["database"]).touch(0o600, exist_ok=False)  # It will hold sessions.
        return super().get_new_connection(conn_params)

    def close_if_health_check_failed(self) -> None:
        """Django calls this before each statement, and clears the flag before each request."""
        if not self.health_check_done:
            self.refuse_if_moved()
        super().close_if_health_check_failed()

    def refuse_if_moved(self) -> None:
        name = str(self.settings_dict["NAME"])
        try:
            if not serving.is_set() or files_in_use(name).are_in_place():
                return
        except FileNotFoundError:
            pass
        except sqlite3.Error as error:
            if Path(name).exists():
                raise OperationalError(str(error)) from error
        raise MovedError(
            f"{name} or its log was removed or replaced while the site ran. "
            "Put it back or restore a backup, and restart."
        )


class MovedError(OperationalError):
    pass
