import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from haru_site.backup.format import TERMINAL, BackupError
from haru_site.backup.load import load
from haru_site.database import database_name


class Command(BaseCommand):
    help = "Fills an empty database from a file that `haru backup` made."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the backup; - is standard input")

    def handle(self, *, file: str, verbosity: int, **options: Any) -> None:
        try:
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
                if source.isatty():
                    raise BackupError(f"It is {TERMINAL}")
                header = load(source, quiet=not verbosity)
        except BackupError as error:
            raise CommandError(f"Cannot restore {file}. {error} Nothing was changed.") from None
        except OSError as error:
            raise CommandError(f"Cannot restore {file}. {error.strerror}.") from None
        if verbosity:
            self.stdout.write(
                f"Restored {header.rows:,} rows, as they were at {header.made_at}. "
                f"They are in {database_name()}"
            )
