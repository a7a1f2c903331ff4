"""What goes by itself when its time has come. Only housekeeping calls this, never a request."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, Min, OuterRef, QuerySet
from django.utils import timezone

from game.days import calendar
from leaderboard.circles.models import UNUSED_KEPT_FOR, Circle, Member
from leaderboard.db import lock_players
from leaderboard.models import Decision, HeldName, Player, RateWindow, RejectedReplay, Result
from leaderboard.players import verdicts
from leaderboard.players.erasing import KNOWN_BY, drop_leftovers, erase, lock_and_drop_leftovers
from leaderboard.results.rejected_lines import KEPT_FOR

BATCH = 500
PAUSE_SECONDS = 0.1  # SQLite has one writer, and a waiting post must get its turn.


def expire() -> None:
    """All that is short-lived. `erase_results` is apart, since it has work only once a day."""
    RateWindow.objects.filter(closes_at__lte=time.time(), repaid_at__lte=time.time()).delete()
    _delete_rejected_lines(arrived_at__lte=timezone.now() - KEPT_FOR)
    if kept := first_kept_day():
        _delete_rejected_lines(day__lt=kept)
    _delete_held_names(verdicts.needless())
    emptied = Result.objects.filter(removed=True, erased=True).values_list("pk", "day", "player")
    if closed := {pk: player for pk, day, player in emptied if calendar.is_closed(day)}:
        with _locked(closed.values()):
            erase(Result.objects.filter(pk__in=closed, erased=True))
    _delete_unused_circles()
    _drop_missed_leftovers()


def first_kept_day() -> date | None:
    keep = settings.HARU_KEEP_DAYS
    return calendar.today() - timedelta(days=keep) if keep else None


def erase_results(before: date) -> None:
    """Their rows stay, with their move counts, so that ranks hold."""
    day = Result.objects.aggregate(first=Min("day"))["first"] or before
    while day < before:
        # Two ranges of the index, so that rows which are blank already are never read.
        for written in ({"line_hash__lt": 0}, {"line_hash__gt": 0}):
            for batch in _batches(Result.objects.filter(day=day, **written).order_by("line_hash")):
                # Another worker may have been first.
                batch.exclude(line_hash=0).update(**Result.ERASED)
        day += timedelta(days=1)
    _delete_held_names(HeldName.objects.filter(~verdicts.borne(), day__lt=before))


def _delete_held_names(names: QuerySet[HeldName]) -> None:
    for batch in _batches(names):
        with _locked(batch.values_list("player", flat=True)):
            (batch & names).delete()  # One may have been taken up again during the wait.


def _delete_rejected_lines(**which: object) -> None:
    """The counts of their faults are in a table of their own."""
    for batch in _batches(RejectedReplay.objects.filter(**which)):
        with _locked(batch.values_list("player", flat=True)):
            batch.delete()


def _delete_unused_circles() -> None:
    """One whose member has posted since its start was used, and stays for good."""
    due = Circle.objects.filter(unused_since__lte=timezone.now() - UNUSED_KEPT_FOR)
    posts = Result.objects.filter(
        player=OuterRef("player"), reached_at__gte=OuterRef("circle__unused_since")
    )
    for batch in _batches(due):
        members = Member.objects.filter(circle__in=batch)
        with _locked(members.values_list("player", flat=True)):
            list(batch.select_for_update().order_by("pk"))  # Someone may be joining just now.
            batch.filter(pk__in=members.filter(Exists(posts)).values("circle")).update(
                unused_since=None
            )
            batch.exclude(unused_since=None).delete()


def _drop_missed_leftovers() -> None:
    """Those of a request that was cut off, of a line that lost its place, or of an old release."""
    known = (
        Exists(model.objects.filter(player=OuterRef("player"))) for model in (*KNOWN_BY, HeldName)
    )
    strays = Decision.objects.exclude(player="").filter(*(~each for each in known))
    if players := set(strays.values_list("player", flat=True)[:BATCH]):
        lock_and_drop_leftovers(players)


@contextmanager
def _locked(owners: Iterable[Player]) -> Iterator[None]:
    """Goes around deleting some of these players' rows."""
    players = set(owners)
    with transaction.atomic():
        lock_players(*players)
        yield
        drop_leftovers(players)


def _batches(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    """The caller takes each batch out of `rows`."""
    while keys := list(rows.values_list("pk", flat=True)[:BATCH]):
        yield rows.model.objects.filter(pk__in=keys)
        if len(keys) == BATCH:
            time.sleep(PAUSE_SECONDS)
