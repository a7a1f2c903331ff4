import signal
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from haru_site.backup.dump import dump
from haru_site.backup.format import TERMINAL, BackupError
from haru_site.backup.replacing import replacing
from haru_site.database import database_name


class Command(BaseCommand):
    help = "Writes all stored data to a file. The site may be running meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="where to write; - is standard output")

    def handle(self, *, file: str, verbosity: int, **options: Any) -> None:
        for stop_signal in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(stop_signal) == signal.SIG_DFL:  # `nohup` ignores one
                # As an exception, so that the partial file is removed on the way out.
                signal.signal(stop_signal, lambda number, _frame: sys.exit(128 + number))
        try:
            if file == "-":
                if sys.stdout.isatty():
                    raise BackupError(f"Standard output is {TERMINAL}")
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
