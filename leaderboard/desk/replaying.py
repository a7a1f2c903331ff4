"""Rejected lines get a second verdict, and those that win take the places they would have had."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain
from typing import TypeAlias

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from game.days.calendar import closes_at, offered_deal, table
from game.klondike.replay import Verdict, replay
from leaderboard.models import Decision, RejectedReplay, Restriction, Result
from leaderboard.results.best_win import as_result, give_name, store_if_best
from leaderboard.results.tally import lock_bars

Outcome: TypeAlias = Decision.Outcome

LINES_AT_A_TIME = 50  # each can have 10,000 moves


def verdict_today(day: date, line: str) -> Verdict | None:
    """None where the day has no deal."""
    deal = offered_deal(day)
    return replay(deal.position(), line.split()) if deal else None


def find_failures(rows: Sequence[RejectedReplay]) -> dict[int, Outcome]:
    """By id, those that still do not win. It is the slow part, so it needs no transaction."""
    failures = {}
    for row, line in _with_lines(rows):
        verdict = verdict_today(row.day, line)
        if not (verdict and verdict.won):
            failures[row.pk] = Outcome.FAILS if verdict else Outcome.NO_DEAL
    return failures


def rank_winners(rows: Sequence[RejectedReplay]) -> dict[int, Outcome]:
    """By id, what came of each. For lines that have just won, inside a transaction."""
    players, deals = {row.player for row in rows}, table()
    restrictions = Restriction.objects.filter(player__in=players, blocked=True)
    blocked = set(restrictions.values_list("player", flat=True))
    earlier_bests = _lock_results(rows)
    lock_bars(
        chain(
            ((best.day, best.move_count) for best in earlier_bests.values()),
            ((row.day, len(line.split())) for row, line in _with_lines(rows)),
        )
    )
    outcomes = {}
    for row, line in _with_lines(sorted(rows, key=lambda row: (row.arrived_at, row.pk))):
        deal, earlier_best = deals[row.day], earlier_bests.get((row.player, row.day))
        assert deal
        if row.player in blocked or (earlier_best and earlier_best.removed):
            outcomes[row.pk] = Outcome.BARRED
        elif row.arrived_at >= closes_at(row.day):
            outcomes[row.pk] = Outcome.LATE
        else:
            win = as_result(row.player, deal, line, row.arrived_at)
            give_name(win, row.name)
            # A result that is already there may have been renamed since, so its name stands.
            keeps_name = not row.name or earlier_best is not None
            is_best = store_if_best(win, keeps_name=keeps_name, backdated=True)
            outcomes[row.pk] = Outcome.RANKED if is_best else Outcome.KEPT
    _mark_copies([row for row in rows if outcomes[row.pk] == Outcome.RANKED])
    RejectedReplay.objects.filter(pk__in=outcomes).update(reviewed=True, wins_now=True)
    return outcomes


def _with_lines(rows: Sequence[RejectedReplay]) -> Iterator[tuple[RejectedReplay, str]]:
    for start in range(0, len(rows), LINES_AT_A_TIME):
        batch = rows[start : start + LINES_AT_A_TIME]
        stored = RejectedReplay.objects.filter(pk__in=[row.pk for row in batch])
        lines = dict(stored.values_list("pk", "line"))
        yield from ((row, lines.get(row.pk, "")) for row in batch)


def _lock_results(rows: Sequence[RejectedReplay]) -> dict[tuple[str, date], Result]:
    """The results that these players have on these days, and those that may prove to be copies."""
    theirs = {}
    for day, of_day in _by_day(rows):
        results = Result.objects.filter(day=day).select_for_update().defer("line").order_by("pk")
        for result in results.filter(player__in=[row.player for row in of_day]):
            theirs[result.player, day] = result
        list(_unmarked_equals(day, of_day).select_for_update().values_list("pk"))
    return theirs


def _by_day(rows: Sequence[RejectedReplay]) -> list[tuple[date, list[RejectedReplay]]]:
    by_day = defaultdict(list)
    for row in rows:
        by_day[row.day].append(row)
    return sorted(by_day.items())


def _unmarked_equals(day: date, rows: Sequence[RejectedReplay]) -> QuerySet[Result]:
    lines = {row.line_hash for row in rows}
    return Result.objects.filter(day=day, line_hash__in=lines, same_as_another=False)


def _mark_copies(ranked: Sequence[RejectedReplay]) -> None:
    """Of equal lines, all but the first to arrive are copies, whichever was ranked first."""
    earlier = Result.objects.filter(
        Q(reached_at__lt=OuterRef("reached_at"))
        | Q(reached_at=OuterRef("reached_at"), pk__lt=OuterRef("pk")),
        day=OuterRef("day"),
        line_hash=OuterRef("line_hash"),
    )
    for day, of_day in _by_day(ranked):
        copies = _unmarked_equals(day, of_day).filter(Exists(earlier))
        copies.update(same_as_another=True, reviewed=F("removed"))
