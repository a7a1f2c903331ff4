"""Rejected lines are judged by today's rules, and those that win take their rightful places."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import accumulate
from typing import Any, TypeAlias

from game.days.calendar import closes_at, offered_deal, table
from game.klondike.position import Position
from game.klondike.replay import Verdict, replay
from leaderboard.models import Decision, RejectedReplay, Restriction, Result
from leaderboard.results import copies
from leaderboard.results.best_win import as_result, change_name, give_name, store_if_best
from leaderboard.results.tally import lock_bars

Outcome: TypeAlias = Decision.Outcome

LINES_AT_A_TIME = 100  # each can have 10,000 moves
MOST_MOVES_A_PAGE = 400_000


def verdict_today(day: date, line: str) -> Verdict | None:
    """None where the day has no deal."""
    deal = offered_deal(day)
    return replay(deal.position(), line.split()) if deal else None


def find_failures(rows: Sequence[Any]) -> dict[int, Outcome]:
    """By id, those that still do not win. It is the slow part, so it needs no transaction."""

    @cache
    def start_of(day: date) -> Position | None:
        return deal.position() if (deal := offered_deal(day)) else None

    failures = {}
    for row, line in _with_lines(rows):
        if not (start := start_of(row.day)):
            failures[row.id] = Outcome.NO_DEAL
        elif not replay(start, line.split()).won:
            failures[row.id] = Outcome.FAILS
    return failures


def find_winners(rows: Sequence[Any]) -> dict[int, bool]:
    """By id, whether each wins now. The longest are left out, if a page has no time for all."""
    by_length = sorted(rows, key=lambda row: row.move_count)
    totals = accumulate(row.move_count for row in by_length)
    tried = [
        row for row, total in zip(by_length, totals, strict=True) if total <= MOST_MOVES_A_PAGE
    ]
    failures = find_failures(tried)
    return {row.id: row.id not in failures for row in tried}


def rank_winners(rows: Sequence[RejectedReplay]) -> dict[int, Outcome]:
    """By id, what came of each. For lines that have just won, inside a transaction."""
    restrictions = Restriction.objects.filter(player__in={row.player for row in rows}, blocked=True)
    blocked = set(restrictions.values_list("player", flat=True))
    earlier_bests = _lock_results(rows)
    lines: list[Result | RejectedReplay] = [*earlier_bests.values(), *rows]
    lock_bars((line.day, line.move_count) for line in lines)
    outcomes = {}
    for row, line in _with_lines(sorted(rows, key=lambda row: (row.arrived_at, row.pk))):
        earlier_best = earlier_bests.get((row.player, row.day))
        if row.player in blocked or (earlier_best and earlier_best.removed):
            outcomes[row.pk] = Outcome.BARRED
        elif row.arrived_at >= closes_at(row.day):
            outcomes[row.pk] = Outcome.LATE
        else:
            outcomes[row.pk] = _rank(row, line, earlier_best)
    for day, ranked in _by_day([row for row in rows if outcomes[row.pk] == Outcome.RANKED]):
        copies.settle_marks(day, {row.line_hash for row in ranked})
    RejectedReplay.objects.filter(pk__in=outcomes).update(reviewed=True, wins_now=True)
    return outcomes


def _rank(row: RejectedReplay, line: str, earlier_best: Result | None) -> Outcome:
    """The line bears the name that its player last gave, which holds even if it is not the best."""
    deal = table()[row.day]
    assert deal
    win = as_result(row.player, deal, line, row.arrived_at)
    win.same_as_another, win.copy_in_doubt = row.same_as_another, row.copy_in_doubt
    if earlier_best:
        change_name(earlier_best, row.name)
    else:
        give_name(win, row.name)
    is_best = store_if_best(win, keeps_name=True, backdated=True)
    return Outcome.RANKED if is_best else Outcome.KEPT


def _with_lines(rows: Sequence[Any]) -> Iterator[tuple[Any, str]]:
    for start in range(0, len(rows), LINES_AT_A_TIME):
        batch = rows[start : start + LINES_AT_A_TIME]
        stored = RejectedReplay.objects.filter(pk__in=[row.id for row in batch])
        lines = dict(stored.values_list("pk", "line"))
        yield from ((row, lines.get(row.id, "")) for row in batch)


def _lock_results(rows: Sequence[RejectedReplay]) -> dict[tuple[str, date], Result]:
    """The results that these players have on these days, and those whose marks may change."""
    theirs = {}
    for day, of_day in _by_day(rows):
        results = Result.objects.filter(day=day).select_for_update().defer("line").order_by("pk")
        for result in results.filter(player__in=[row.player for row in of_day]):
            theirs[result.player, day] = result
        for others in copies.open_marks(day, {row.line_hash for row in of_day}):
            list(others.select_for_update().values_list("pk"))
    return theirs


def _by_day(rows: Sequence[RejectedReplay]) -> list[tuple[date, list[RejectedReplay]]]:
    by_day = defaultdict(list)
    for row in rows:
        by_day[row.day].append(row)
    return sorted(by_day.items())
