"""What the server holds of one player, for that player's eyes, a page at a time."""

from datetime import date
from typing import NamedTuple

from django.db.models import Count, Q
from django.db.models.functions import Length

from leaderboard.models import Key, Player, RejectedReplay, Result
from leaderboard.results.ranking import PAGE_SIZE, lines_that_fit


class History(NamedTuple):
    results: list[Result]
    removed: list[Result]  # by a reviewer, so their ranks mean nothing
    next: date | None  # the next page's `before`


class RejectedLines(NamedTuple):
    rejected: list[RejectedReplay]
    next: int | None  # the next page's `after`


def history(player: Player, before: date = date.max, limit: int = PAGE_SIZE) -> History:
    """The newest day first."""
    results = Result.objects.filter(player=player, day__lt=before, erased=False).order_by("-day")
    # The lines are read only once it is known how many of them fit.
    move_counts = dict(results.values_list("day", "move_count")[: limit + 1])
    days = list(move_counts)[: min(limit, lines_that_fit(move_counts.values()))]
    page = results.filter(day__in=days).with_ranks()
    return History(
        results=[result for result in page if not result.removed],
        removed=[result for result in page if result.removed],
        next=days[-1] if len(days) < len(move_counts) else None,
    )


def rejected_lines(player: Player, after: int = 0, limit: int = PAGE_SIZE) -> RejectedLines:
    """In the order in which they were kept."""
    kept = RejectedReplay.objects.filter(player=player, pk__gt=after).order_by("pk")
    # A move takes two characters at least, with its space.
    move_counts = dict(kept.values_list("pk", Length("line") / 2 + 1)[: limit + 1])
    ids = list(move_counts)[: min(limit, lines_that_fit(move_counts.values()))]
    has_more = len(ids) < len(move_counts)
    return RejectedLines(list(kept.filter(pk__in=ids)), ids[-1] if has_more else None)


def count_keys(player: Player) -> dict[str, int] | None:
    """None for a player with one key, of which nothing more is stored than the player's id."""
    counts = Key.objects.filter(player=player).aggregate(
        working=Count("pk", filter=Q(retired=False)), replaced=Count("pk", filter=Q(retired=True))
    )
    return counts if counts["working"] else None
