"""What the server holds of one player, for that player's eyes, a page at a time."""

from datetime import date
from typing import NamedTuple

from django.db.models.functions import Length

from game.days.calendar import table
from game.klondike.notation import Move
from leaderboard.db import fetch_all
from leaderboard.models import Player, RejectedReplay, Result
from leaderboard.results.ranking import PAGE_SIZE, lines_that_fit

_PLAYERS = "SELECT COALESCE(SUM(players), 0) FROM leaderboard_tally tally WHERE day = result.day"
_RESULTS = f"""
    SELECT day, name, name_held, removed, move_count, line,
           1 + ({_PLAYERS} AND tally.move_count < result.move_count), ({_PLAYERS})
    FROM leaderboard_result result
    WHERE player = %(player)s AND day BETWEEN %(oldest)s AND %(newest)s AND NOT erased
    ORDER BY day DESC
"""


class OwnResult(NamedTuple):
    day: date
    name: str
    name_held: bool
    move_count: int
    moves: list[Move]
    par: int | None  # None if the site's table no longer has the day
    rank: int
    players: int


class History(NamedTuple):
    results: list[OwnResult]
    removed: list[OwnResult]  # by a reviewer, so their ranks mean nothing
    next: date | None  # the next page's `before`


class Rejections(NamedTuple):
    rejected: list[RejectedReplay]
    next: int | None  # the next page's `after`


def history(player: Player, before: date = date.max, limit: int = PAGE_SIZE) -> History:
    """The newest day first."""
    results = Result.objects.filter(player=player, day__lt=before, erased=False).order_by("-day")
    # The lines are read only once it is known how many of them fit.
    move_counts = dict(results.values_list("day", "move_count")[: limit + 1])
    days = list(move_counts)[: min(limit, lines_that_fit(move_counts.values()))]
    if not days:
        return History([], [], None)
    page = History([], [], days[-1] if len(days) < len(move_counts) else None)
    deals = table()
    rows = fetch_all(_RESULTS, player=player, newest=days[0], oldest=days[-1])
    for day, name, name_held, removed, move_count, line, rank, players in rows:
        par = deal.par if (deal := deals.get(day)) else None
        result = OwnResult(day, name, bool(name_held), move_count, line.split(), par, rank, players)
        (page.removed if removed else page.results).append(result)
    return page


def rejections(player: Player, after: int = 0, limit: int = PAGE_SIZE) -> Rejections:
    """In the order in which they were kept."""
    kept = RejectedReplay.objects.filter(player=player, pk__gt=after).order_by("pk")
    # A move takes two characters at least, with its space.
    move_counts = dict(kept.values_list("pk", Length("line") / 2 + 1)[: limit + 1])
    ids = list(move_counts)[: min(limit, lines_that_fit(move_counts.values()))]
    has_more = len(ids) < len(move_counts)
    return Rejections(list(kept.filter(pk__in=ids)), ids[-1] if has_more else None)
