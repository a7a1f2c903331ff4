"""The Seoul day, and which days are offered with which deal."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from pathlib import Path
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from game.days.table import Table, TableError, VerifiedDeal, extended, last_day, read_table

SEOUL = ZoneInfo("Asia/Seoul")
RANKING_CLOSES = time(6)  # on the following day
DAY_PATTERN = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
EXTENSION_NAME = "more-days.txt"


def parse_day(text: str) -> date:
    """Stricter than `date.fromisoformat`, which also takes `20261225` and `2026-W52-5`."""
    if not re.fullmatch(DAY_PATTERN, text):
        raise ValueError(f"{text[:20]!r} is not written like 2026-12-25")
    return date.fromisoformat(text)


def day_at(moment: datetime) -> date:
    return moment.astimezone(SEOUL).date()


def today() -> date:
    return day_at(timezone.now())


def ends_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(0), SEOUL)


def closes_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), RANKING_CLOSES, SEOUL)


def is_closed(day: date) -> bool:
    return timezone.now() >= closes_at(day)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def earliest_open() -> date:
    """Yesterday until its ranking closes, and then today."""
    yesterday = today() - timedelta(days=1)
    return today() if is_closed(yesterday) else yesterday


def extension_path() -> Path:
    """Where `extend_days` keeps the days that this site has added to the released table."""
    return Path(settings.HARU_DATA_DIR, EXTENSION_NAME)


def table() -> Table:
    """The table that this site plays by, days to come included."""
    extension = extension_path()
    try:
        return _table(settings.HARU_DAYS_TABLE, extension, _version_of(extension))
    except TableError as error:
        raise ImproperlyConfigured(str(error)) from None


def offered_deal(day: date) -> VerifiedDeal | None:
    return table().get(day) if day <= today() else None


def latest() -> date:
    """Today, unless the table has run out."""
    return min(today(), last_day(table()))


def _version_of(path: Path) -> tuple[int, int] | None:
    """Changes with the file, so that a running site takes up new days without a restart."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=1)
def _table(released: Path, extension: Path, version: tuple[int, int] | None) -> Table:
    own = read_table(extension, growing=True) if version else {}
    return extended(_read_once(released), own)


_read_once = lru_cache(maxsize=1)(read_table)
