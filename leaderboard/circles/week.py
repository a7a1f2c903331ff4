"""A circle's week, from Monday to Sunday, and who wins it.

A member's total depends on their own results alone, so nobody's place among the others changes
when a third member joins, leaves or deletes a result.
"""

from bisect import bisect_left
from datetime import date, datetime, timedelta
from typing import NamedTuple

from game.days import calendar
from game.days.table import days_from
from leaderboard.circles.models import Member
from leaderboard.circles.tables import OverPar, TableRow, read_over_par

WEEK = timedelta(weeks=1)
# In moves over par. No result counts for more, or it would pay to keep a long win back.
MISSED_DAY = 100


class Day(NamedTuple):
    day: date
    counts: bool  # It is offered.
    is_closed: bool
    winners: set[int]  # by member; while it is open, those who lead


class Standing(NamedTuple):
    row: TableRow
    over_par: list[int | None]
    # Neither, for a member who has no result in the week, or who joined after it.
    total: int | None
    rank: int | None = None

    @property
    def me(self) -> bool:
        return self.row.me

    @property
    def has_posted(self) -> bool:
        return any(each is not None for each in self.over_par)


class Week(NamedTuple):
    days: list[Day]
    standings: list[Standing]

    @property
    def monday(self) -> date:
        return self.days[0].day

    @property
    def sunday(self) -> date:
        return self.days[-1].day

    @property
    def last_offered(self) -> date:
        """For a week that has had a deal."""
        return max(each.day for each in self.days if each.counts)

    @property
    def closes_at(self) -> datetime:
        return calendar.closes_at(self.sunday)

    @property
    def is_over(self) -> bool:
        return self.days[-1].is_closed

    @property
    def leaders(self) -> list[TableRow]:
        return [each.row for each in self.standings if each.rank == 1]

    @property
    def has_results(self) -> bool:
        return any(each.has_posted for each in self.standings)

    @property
    def has_latecomers(self) -> bool:
        return any(each.has_posted and not each.rank for each in self.standings)


def span_of_two_weeks(day: date) -> tuple[date, date]:
    """From the Monday of the week before the day's, to the Sunday of its own."""
    monday = calendar.monday_of(day)
    return monday - WEEK, monday + timedelta(days=6)


def two_weeks(member: Member, day: date, rows: list[TableRow]) -> tuple[Week, Week]:
    """The day's week and the one before it, in one query."""
    first, last = span_of_two_weeks(day)
    over_par = read_over_par(member, first, last)
    return rank_week(first + WEEK, rows, over_par), rank_week(first, rows, over_par)


def rank_week(monday: date, rows: list[TableRow], over_par: OverPar) -> Week:
    """Best first, and then as they joined. A week that is over lists only those who posted."""
    days = [_day(day, rows, over_par) for day in days_from(monday, monday + timedelta(days=6))]
    standings = [_standing(row, days, over_par) for row in rows]
    standings.sort(key=lambda each: (each.total is None, each.total, each.row.member))
    totals = [each.total for each in standings if each.total is not None]
    ranked = [
        each if each.total is None else each._replace(rank=1 + bisect_left(totals, each.total))
        for each in standings
        if each.has_posted or not days[-1].is_closed
    ]
    return Week(days, ranked)


def rank_day(day: date, rows: list[TableRow]) -> list[TableRow]:
    """The day's table, in which those who joined after its week follow the others, unranked."""
    placed = _contenders(day, [row for row in rows if row.move_count])
    counts = [row.move_count or 0 for row in placed]
    ranks = {row.member: 1 + bisect_left(counts, row.move_count or 0) for row in placed}
    ranked = [row._replace(rank=ranks.get(row.member)) for row in rows]
    return sorted(ranked, key=lambda row: row.rank is None)


def _contenders(day: date, posted: list[TableRow]) -> list[TableRow]:
    """A latecomer takes a day from nobody who was in the circle then."""
    return [row for row in posted if not _is_latecomer(row, day)] or posted


def _is_latecomer(row: TableRow, day: date) -> bool:
    return (row.first_week or date.min) > day


def _day(day: date, rows: list[TableRow], over_par: OverPar) -> Day:
    placed = _contenders(day, [row for row in rows if (row.player, day) in over_par])
    best = min((over_par[row.player, day] for row in placed), default=None)
    winners = {row.member for row in placed if over_par[row.player, day] == best}
    return Day(day, calendar.offered_deal(day) is not None, calendar.is_closed(day), winners)


def _standing(row: TableRow, days: list[Day], over_par: OverPar) -> Standing:
    own = Standing(row, [over_par.get((row.player, each.day)) for each in days], total=None)
    if not own.has_posted or _is_latecomer(row, days[0].day):
        return own
    counted = (over_par.get((row.player, each.day), MISSED_DAY) for each in days if each.counts)
    return own._replace(total=sum(min(moves, MISSED_DAY) for moves in counted))
