"""Puts a backup in a file's place, whole or not at all."""

import glob
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.core.files import locks

from haru_site import identity
from haru_site.backup.format import BackupError, Reader
from haru_site.database import database_name

PARTIAL = ".haru.partial"


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes the path's place only once it is whole."""
    path = Path(os.path.realpath(path))  # A link may lead to another disk, and must stay a link.
    refuse_unless_replaceable(path)
    remove_abandoned(path)
    handle, partial = tempfile.mkstemp(PARTIAL, f"{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as output:
            locks.lock(output, locks.LOCK_EX)
            yield output
            output.flush()
            os.fsync(handle)
            Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def refuse_unless_replaceable(path: Path) -> None:
    """Neither a slip of the hand nor a site that has lost its data may overwrite what is good."""
    if not path.exists():
        return
    no_backup = BackupError("Something that is not a backup is there already.")
    if not path.is_file():
        raise no_backup
    with path.open("rb") as file:
        if not file.peek():
            return
        try:
            header = Reader(file).header
        except BackupError:
            raise no_backup from None
    if not identity.may_be_same(header.database, identity.read()):
        raise BackupError(
            f"It holds a backup of another database than {database_name()}, made at "
            f"{header.made_at}. If the site has lost its data, restore that; if not, move it away."
        )


def remove_abandoned(path: Path) -> None:
    """What backups that were killed have left in the folder. One that still runs holds its lock."""
    of_earlier_releases = f"{glob.escape(path.name)}.????????.partial"
    for partial in [*path.parent.glob(f"*{PARTIAL}"), *path.parent.glob(of_earlier_releases)]:
        with suppress(OSError), partial.open("r+b") as file:  # It may be gone, or another user's.
            if locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
                partial.unlink()
