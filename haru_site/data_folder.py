"""The data folder: made on first use, private to its owner, and shared by processes in turns."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Turns a failure to write there into one line that names the folder."""
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write in the data folder {folder} (HARU_DATA_DIR): {error.strerror}."
        ) from None


def ensure_writable(folder: Path) -> None:
    with writing_in(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One process at a time. The system lets go of the lock when its holder dies."""
    with writing_in(path.parent):
        file = path.open("a")
    with file:
        locks.lock(file, locks.LOCK_EX)
        yield


def secret_key(folder: Path) -> str:
    """The folder's secret key, which the first process to ask generates."""
    path = folder / "secret-key"
    with writing_in(folder):
        os.close(os.open(path, os.O_CREAT, 0o600))
        with path.open("r+") as file:
            locks.lock(file, locks.LOCK_EX)
            if not (key := file.read().strip()):
                key = secrets.token_urlsafe(48)
                print(key, file=file, flush=True)
                os.fsync(file.fileno())
    return key
