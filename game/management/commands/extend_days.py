import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from typing import Any, BinaryIO

from django.core.files import locks
from django.core.management import CommandError, CommandParser
from tqdm import tqdm

from game.days import calendar
from game.days.table import FIRST_DAY, TableError, days_from, format_row, last_day, read_table
from game.management.base import (
    DAY_HELP,
    UNREADABLE,
    GameCommand,
    needs_solver_extra,
    read_day,
    site_table,
)


class Command(GameCommand):
    help = "Adds days to the table. It may be interrupted at any time; run it again to go on."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--through", metavar="DAY", required=True, help=DAY_HELP)
        parser.add_argument("--workers", metavar="N", type=int, help="default: one a core")
        parser.add_argument(
            "--table",
            metavar="FILE",
            type=Path,
            help="add to this whole table, and not to the site's own days in HARU_DATA_DIR",
        )

    def handle(self, *args: Any, **options: Any) -> str:
        through = read_day(options["through"])
        workers = usable_cores() if options["workers"] is None else options["workers"]
        if workers < 1:
            raise CommandError(
                f"--workers must be 1 or more, not {workers}.", returncode=UNREADABLE
            )
        path = options["table"] or calendar.extension_path()

        try:
            with locked(path) as file:
                table = read_table(path, growing=True) if options["table"] else site_table()
                end = last_day(table) if table else FIRST_DAY - timedelta(days=1)
                if through <= end:
                    return f"Nothing to add: the table runs through {end}."
                self.append(file, days_from(end + timedelta(days=1), through), workers)
        except TableError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write to {path}: {error.strerror}.") from None
        return f"The table now runs through {through}. The new days are in {path}."

    def append(self, file: BinaryIO, new_days: list[date], workers: int) -> None:
        with needs_solver_extra():
            from game.solver.solve import verify_day

        drop_unfinished_row(file)
        pool = ThreadPoolExecutor(workers)  # the compiled solver releases the GIL
        try:
            found = zip(new_days, pool.map(verify_day, new_days), strict=True)
            for day, verified in tqdm(found, total=len(new_days), unit="day", smoothing=0):
                file.write(f"{format_row(day, verified)}\n".encode())
                file.flush()
                os.fsync(file.fileno())
        except KeyboardInterrupt:
            self.stderr.write("Interrupted. The days so far are kept; run it again to go on.")
            raise
        finally:
            pool.shutdown(cancel_futures=True)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def locked(path: Path) -> Iterator[BinaryIO]:
    with path.open("a+b") as file:
        if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
            raise CommandError(f"Another `extend_days` is writing to {path}. Wait for it to end.")
        yield file


def drop_unfinished_row(file: BinaryIO) -> None:
    """A crash or a full disk can leave half a row at the end."""
    file.seek(0)
    file.truncate(file.read().rfind(b"\n") + 1)
