"""What the game's commands share. None of them needs the database."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError

from game.days import calendar
from game.days.table import Table, VerifiedDeal, last_day

FAILED = 1
UNREADABLE = 2

DAY_HELP = "a date like 2026-12-25, or `today`"


class GameCommand(BaseCommand):
    requires_system_checks = []  # they would load the whole site
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--no-color",
        "--force-color",
    }


def read_day(text: str) -> date:
    """Not an argparse type, which would bury the message under the usage."""
    try:
        return calendar.today() if text.lower() == "today" else calendar.parse_day(text)
    except ValueError:
        message = f"{text[:30]!r} is not a date. Write year, month and day, like 2026-12-25."
        raise CommandError(message, returncode=UNREADABLE) from None


def site_table(failure: int = FAILED) -> Table:
    try:
        return calendar.table()
    except ImproperlyConfigured as error:
        raise CommandError(error, returncode=failure) from None


def deal_in_table(day: date, failure: int = FAILED) -> VerifiedDeal:
    table = site_table(failure)
    if verified := table.get(day):
        return verified
    if day in table:
        raise CommandError(f"No deal could be verified for {day}.", returncode=failure)
    span = f"{next(iter(table))} through {last_day(table)}"
    raise CommandError(f"{day} is not in the table, which has {span}.", returncode=failure)


@contextmanager
def needs_solver_extra() -> Iterator[None]:
    """Wraps an import from `game.solver`, to say what to install if it fails."""
    try:
        yield
    except ImportError as error:
        raise CommandError(
            f"The solver cannot be loaded ({error}). "
            f"Install the solver extra: {shlex.quote(sys.executable)} -m pip install numba"
        ) from None
