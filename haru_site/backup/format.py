"""The backup file: gzipped JSON Lines, so that it streams and its checksum covers every byte.

A header names the tables. Their rows follow in that order, one array a line.
"""

import base64
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from datetime import date, time
from decimal import Decimal
from itertools import chain
from typing import IO, Any
from uuid import UUID

from haru_site.identity import Lineage

FORMAT = "haru-backup"
VERSION = 1
LONGEST_LINE = 32 * 1024 * 1024  # bytes; bounds the memory that a foreign file can take
TERMINAL = (
    "a terminal, which garbles a backup. Use a file or a pipe; with Docker, leave out `-t`, "
    "and with Compose add `-T`."
)


class BackupError(Exception):
    """Says in one line why a backup cannot be made or restored."""


@dataclass(frozen=True)
class Table:
    model: str
    fields: list[str]
    rows: int


@dataclass(frozen=True)
class Header:
    release: str
    made_at: str
    migrations: dict[str, str]  # each app's latest, which fixes the shape of its tables
    tables: list[Table]
    added_days: str  # the operator's extension of the table of days
    database: Lineage | None  # None before release 1.2

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables)


def as_text(value: object) -> str:
    """What JSON has no type for, in the form that its model field reads back."""
    if isinstance(value, date | time):
        return value.isoformat()  # to the microsecond: the order of tied players rests on it
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, UUID | Decimal):
        return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}")


def write(file: IO[bytes], header: Header, rows: Iterable[tuple[Any, ...]]) -> None:
    encode = json.JSONEncoder(default=as_text, separators=(",", ":")).encode
    first_line = {"format": FORMAT, "version": VERSION} | asdict(header)
    with gzip.GzipFile("", "wb", compresslevel=4, fileobj=file) as archive:
        for line in chain([first_line], rows):
            archive.write(f"{encode(line)}\n".encode())


class Reader:
    def __init__(self, file: IO[bytes]) -> None:
        self.archive = gzip.GzipFile(fileobj=file, mode="rb")
        self.header = self.read_header()

    def read_header(self) -> Header:
        try:
            fields = json.loads(self.archive.readline(LONGEST_LINE))
            if fields["format"] != FORMAT:
                raise ValueError
            if fields["version"] > VERSION:
                raise BackupError(f"It was made by a later release, {fields['release']}: upgrade.")
            return Header(
                release=fields["release"],
                made_at=fields["made_at"],
                migrations={app: str(name) for app, name in dict(fields["migrations"]).items()},
                tables=[
                    Table(str(table["model"]), list(table["fields"]), int(table["rows"]))
                    for table in fields["tables"]
                ],
                added_days=str(fields["added_days"]),
                database=Lineage(*map(str, named)) if (named := fields.get("database")) else None,
            )
        except (EOFError, zlib.error):
            raise damaged() from None
        except (gzip.BadGzipFile, ValueError, LookupError, TypeError, RecursionError):
            raise BackupError("It is not a file that `haru backup` made.") from None

    def rows(self, table: Table) -> Iterator[list[Any]]:
        for _ in range(table.rows):
            try:
                row = json.loads(self.line())
            except (ValueError, RecursionError):
                raise damaged() from None
            if not isinstance(row, list) or len(row) != len(table.fields):
                raise damaged()
            yield row

    def finish(self) -> None:
        """Reads the end of the file, which is where the checksum is."""
        if self.line():
            raise damaged()

    def line(self) -> bytes:
        try:
            return self.archive.readline(LONGEST_LINE)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise damaged() from None


def damaged() -> BackupError:
    return BackupError("It is cut short or damaged.")
