import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from haru_site import restore_mark
from haru_site.backup.format import TERMINAL, BackupError
from haru_site.backup.load import load, mark_if_empty
from haru_site.database import changing_tables, database_name


class Command(BaseCommand):
    help = "Fills an empty database from a file that `haru backup` made."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        either = parser.add_mutually_exclusive_group(required=True)
        either.add_argument("file", nargs="?", help="the backup; - is standard input")
        either.add_argument(
            "--cancel", action="store_true", help="let the site start after a restore that failed"
        )

    def handle(self, *, file: str, cancel: bool, verbosity: int, **options: Any) -> None:
        if cancel:
            with changing_tables():
                restore_mark.remove()
            self.stdout.write(f"No restore is awaited in {database_name()}")
            return
        try:
            mark_if_empty()
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
                if source.isatty():
                    raise BackupError(f"It is {TERMINAL}")
                header = load(source, quiet=not verbosity)
        except BackupError as error:
            raise CommandError(f"Cannot restore {file}. {error} No data was changed.") from None
        except OSError as error:
            raise CommandError(f"Cannot restore {file}. {error.strerror}.") from None
        if verbosity:
            self.stdout.write(
                f"Restored {header.rows:,} rows, as they were at {header.made_at}. "
                f"They are in {database_name()}"
            )
