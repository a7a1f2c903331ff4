import os
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.core.management.base import BaseCommand, CommandError

from haru_site.backup.dump import dump
from haru_site.backup.format import BackupError, Reader
from haru_site.database import database_name


class Command(BaseCommand):
    help = "Writes all stored data to a file. The site may be running meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="where to write; - is standard output")

    def handle(self, *, file: str, verbosity: int, **options: Any) -> None:
        try:
            if file == "-":
                header = dump(sys.stdout.buffer, quiet=not verbosity)
            else:
                with replacing(Path(file)) as output:
                    header = dump(output, quiet=not verbosity)
        except BackupError as error:
            raise CommandError(f"Cannot back up to {file}. {error}") from None
        except OSError as error:
            raise CommandError(f"Cannot back up to {file}. {error.strerror}.") from None
        if verbosity:
            report = self.stderr if file == "-" else self.stdout
            report.write(
                f"Backed up {header.rows:,} rows to {file}. They are from {database_name()}", str
            )


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes the path's place only once it is whole."""
    if path.exists() and not may_replace(path):
        raise BackupError("Something that is not a backup is there already.")
    handle, partial = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as output:
            yield output
            output.flush()
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def may_replace(path: Path) -> bool:
    """A slip of the hand must not overwrite, say, the database itself."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        try:
            return not file.peek() or bool(Reader(file).header)
        except BackupError:
            return False
