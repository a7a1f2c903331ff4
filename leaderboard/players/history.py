"""What the server holds of one player, for that player's eyes, a page at a time."""

from datetime import date
from typing import NamedTuple

from django.db.models import Count
from django.db.models.functions import Length

from leaderboard.models import Key, Player, RejectedReplay, Result
from leaderboard.results.ranking import PAGE_SIZE, lines_that_fit

# Built once, as that takes longer than they take to read.
_RESULTS = Result.objects.filter(erased=False).order_by("-day")
_WITH_RANKS = _RESULTS.with_ranks()
_KEY_COUNTS = Key.objects.values_list("retired").annotate(Count("pk"))


class History(NamedTuple):
    results: list[Result]
    removed: list[Result]  # by a reviewer, so their ranks mean nothing
    next: date | None  # the next page's `before`


class RejectedLines(NamedTuple):
    rejected: list[RejectedReplay]
    next: int | None  # the next page's `after`


def history(player: Player, before: date = date.max, limit: int = PAGE_SIZE) -> History:
    """The newest day first."""
    # The lines are read only once it is known how many of them fit.
    earlier = _RESULTS.filter(player=player, day__lt=before)
    move_counts = dict(earlier.values_list("day", "move_count")[: limit + 1])
    days = list(move_counts)[: min(limit, lines_that_fit(move_counts.values()))]
    page = list(_WITH_RANKS.filter(player=player, day__in=days)) if days else []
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
    counts = dict(_KEY_COUNTS.filter(player=player))
    return {"working": counts[False], "replaced": counts.get(True, 0)} if False in counts else None
