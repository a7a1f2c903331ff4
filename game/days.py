"""The Seoul day, and which days are offered with which deal."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from pathlib import Path
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from game.table import Table, VerifiedDeal, read_table

SEOUL = ZoneInfo("Asia/Seoul")
RANKING_CLOSES = time(6)  # on the following day
DAY_PATTERN = "[0-9]{4}-[0-9]{2}-[0-9]{2}"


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


def table() -> Table:
    """The table that this site plays by, days to come included."""
    return _read_once(settings.HARU_DAYS_TABLE)


def offered_deal(day: date) -> VerifiedDeal | None:
    return table().get(day) if day <= today() else None


@lru_cache(maxsize=1)
def _read_once(path: Path) -> Table:
    return read_table(path)
