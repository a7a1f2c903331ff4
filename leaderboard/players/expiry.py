"""`HARU_KEEP_DAYS`: older days lose their names and lines, and keep their counts.

A result's row stays, with its move count, so that ranks hold and a backup counts the same.
"""

import time
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.db.models import Min, QuerySet

from game.days import calendar
from leaderboard.models import RejectedReplay, Result
from leaderboard.players.erasing import unlink_decisions

BATCH = 500
PAUSE_SECONDS = 0.1  # SQLite has one writer, and a waiting post must get its turn.
BLANK = {
    "name": "",
    "name_held": False,
    "name_reviewed": False,
    "line": "",
    "line_hash": 0,
    "reviewed": True,  # Nothing is left to review.
}


def first_kept_day() -> date | None:
    keep = settings.HARU_KEEP_DAYS
    return calendar.today() - timedelta(days=keep) if keep else None


def erase_results(before: date) -> None:
    day = Result.objects.aggregate(first=Min("day"))["first"] or before
    while day < before:
        # Two ranges of the index, so that rows which are blank already are never read.
        for written in ({"line_hash__lt": 0}, {"line_hash__gt": 0}):
            for batch in batches(Result.objects.filter(day=day, **written).order_by("line_hash")):
                batch.exclude(line_hash=0).update(**BLANK)  # Another worker may have been first.
        day += timedelta(days=1)


def erase_rejected_lines(before: date) -> None:
    """The counts of their faults are in a table of their own."""
    for batch in batches(RejectedReplay.objects.filter(day__lt=before)):
        players = set(batch.values_list("player", flat=True))
        batch.delete()
        unlink_decisions(players)


def batches(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    """The caller takes each batch out of `rows`."""
    while keys := list(rows.values_list("pk", flat=True)[:BATCH]):
        yield rows.model.objects.filter(pk__in=keys)
        if len(keys) == BATCH:
            time.sleep(PAUSE_SECONDS)
