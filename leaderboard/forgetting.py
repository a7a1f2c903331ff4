"""Keeping little: what a player deletes, and what goes by itself."""

import time
from datetime import date

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.days import closes_at, is_closed
from leaderboard.models import RateWindow, RejectedReplay, Result
from leaderboard.players import Player
from leaderboard.rejections import KEPT_FOR

SECONDS_BETWEEN_SWEEPS = 60

_last_sweep = 0.0


def forget_result(player: Player, day: date) -> None:
    _forget(Result.objects.filter(player=player, day=day))


@transaction.atomic
def forget_player(player: Player) -> None:
    """All but a `Restriction`, which would be worth nothing if its player could delete it."""
    RejectedReplay.objects.filter(player=player).delete()
    _forget(Result.objects.filter(player=player))


@transaction.atomic
def _forget(results: QuerySet[Result]) -> None:
    # Locked, so that a reviewer's removal comes wholly before or after.
    rows = results.select_for_update().order_by("day").values_list("day", "removed")
    barred_days = [day for day, removed in rows if removed and not is_closed(day)]
    results.exclude(day__in=barred_days).delete()
    for day in barred_days:
        results.filter(day=day).update(
            name="",
            line="",
            line_hash=0,
            move_count=0,
            reached_at=closes_at(day),
            within_par=False,
            same_as_proof=False,
            same_as_another=False,
        )


def sweep_if_due() -> None:
    """Deletes what has expired. Requests call it in passing, so nothing has to be scheduled."""
    global _last_sweep
    now = time.time()
    if 0 <= now - _last_sweep < SECONDS_BETWEEN_SWEEPS:
        return
    _last_sweep = now
    RejectedReplay.objects.filter(arrived_at__lte=timezone.now() - KEPT_FOR).delete()
    RateWindow.objects.filter(closes_at__lte=now).delete()
    erased = Result.objects.filter(removed=True, move_count=0)
    closed_days = {day for day in erased.values_list("day", flat=True) if is_closed(day)}
    erased.filter(day__in=closed_days).delete()
