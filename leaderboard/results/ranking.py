"""Reading a day's ranking.

Ranks come from the tally and pages from an index, so a
day of a million players costs what a day of a thousand does.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate
from typing import Any, NamedTuple, Self

from django.db.models import Field, Func, QuerySet, Value
from django.db.models.lookups import GreaterThan, LessThan

from game.days.calendar import is_closed, table
from game.klondike.notation import Move
from leaderboard.models import (
    RANKING_ORDER,
    Player,
    Result,
    Tally,
    hash_line,
    tag_of,
)
from leaderboard.names.visibility import visible_name

PAGE_SIZE = 50
LARGEST_PAGE = 100
MOVES_A_PAGE = 30_000  # in all its lines, which is 210 kB of JSON at most
NEIGHBOURS = 2  # on each side of a player's own row
CURSOR_PATTERN = "([0-9]{1,5})-([0-9]{1,17})-([0-9]{1,18})"

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
# Built once, as that takes longer than a page takes to read.
_BARS = (
    Tally.objects.filter(players__gt=0).order_by("move_count").values_list("move_count", "players")
)
_RANKED = Result.objects.ranked().to_show()
_RANKED_WITH_LINES = Result.objects.ranked().to_show("line")
# Compared as one row value, `(a, b, c) > (x, y, z)`, which both databases seek in the index.
_PLACE = Func(*RANKING_ORDER, function="", output_field=Field())


def lines_that_fit(move_counts: Iterable[int], most_moves: int = MOVES_A_PAGE) -> int:
    """How many of these lines, from the first, one answer has room for."""
    return bisect_right(list(accumulate(move_counts)), most_moves)


class Cursor(NamedTuple):
    """A place in the order. It stays good when the result that it was taken from is gone."""

    move_count: int
    reached_at: datetime
    id: int

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(CURSOR_PATTERN, text)
        if not found:
            raise ValueError("not a place in a ranking")
        move_count, microseconds, result_id = map(int, found.groups())
        return cls(move_count, _EPOCH + microseconds * _MICROSECOND, result_id)

    @property
    def text(self) -> str:
        return f"{self.move_count}-{(self.reached_at - _EPOCH) // _MICROSECOND}-{self.id}"


TOP = Cursor(0, _EPOCH, 0)


class Row(NamedTuple):
    rank: int
    name: str
    tag: str
    move_count: int
    line: str | None  # a secret until the day has closed
    cursor: Cursor
    solver_line: bool = False
    me: bool = False
    name_held: bool = False  # Only its player is told.

    @property
    def moves(self) -> list[Move]:
        return (self.line or "").split()


class Page(NamedTuple):
    rows: list[Row]
    next: Cursor | None


class Standing(NamedTuple):
    """A player's result as they alone may see it: with its line, whether or not the day is open."""

    row: Row
    name_hidden: bool
    moves: list[Move]
    over_par: int
    percent_behind: int | None  # of the other players, if there are any
    around: list[Row]


class Ranking:
    def __init__(self, day: date) -> None:
        self.day = day
        self.closed = is_closed(day)
        self.tally = dict(_BARS.filter(day=day))
        self._move_counts = list(self.tally)
        self._players_before = [0, *accumulate(self.tally.values())]
        self.players = self._players_before[-1]
        deal = table().get(day)
        self.par = deal.par if deal else 0
        # A release may shorten the proof, so what a result was marked as need no longer hold.
        self._proof_hash = hash_line(deal.proof_text) if deal else None

    @property
    def at_par_or_better(self) -> int:
        return self.rank_of(self.par + 1) - 1

    @property
    def below_par_group(self) -> Cursor:
        """The place just after everyone at par or better."""
        return TOP._replace(move_count=self.par + 1)

    def rank_of(self, move_count: int) -> int:
        return 1 + self._players_before[bisect_left(self._move_counts, move_count)]

    def page(
        self,
        after: Cursor = TOP,
        limit: int = PAGE_SIZE,
        up_to: int | None = None,
        reader: Player | None = None,
    ) -> Page:
        """It ends early where its lines are too long together, or after the move count `up_to`."""
        results = self._results(with_lines=self.closed)
        if after != TOP:
            results = results.filter(GreaterThan(_PLACE, _place(after)))
        if up_to is not None:
            results = results.filter(move_count__lte=up_to)
        if self.closed and limit * max(self.tally, default=0) > MOVES_A_PAGE:
            limit = max(1, lines_that_fit(results.values_list("move_count", flat=True)[:limit]))
        rows = [self._row(result, reader) for result in results[: limit + 1]]
        return Page(rows[:limit], rows[limit - 1].cursor if len(rows) > limit else None)

    def row(self, reader: Player | None = None, **which: object) -> Row | None:
        found = self._results(with_lines=self.closed, **which).order_by()
        return next((self._row(result, reader) for result in found), None)

    def standing_of(self, player: Player) -> Standing | None:
        own = self._results(with_lines=True, player=player).first()
        if not own:
            return None
        row, others = self._row(own, player), self._results(with_lines=self.closed)
        before = others.filter(LessThan(_PLACE, _place(row.cursor))).reverse()[:NEIGHBOURS]
        after = others.filter(GreaterThan(_PLACE, _place(row.cursor)))[:NEIGHBOURS]
        behind = self.players + 1 - self.rank_of(own.move_count + 1)
        # The tally was read first, so it may lack a result that arrived this very moment.
        rivals = max(self.players - 1, behind)
        return Standing(
            row=row,
            name_hidden=own.name_hidden,
            moves=own.line.split(),
            over_par=own.move_count - self.par,
            percent_behind=100 * behind // rivals if rivals else None,
            around=[*map(self._row, reversed(list(before))), row, *map(self._row, after)],
        )

    def _results(self, *, with_lines: bool, **which: object) -> QuerySet[Result, Any]:
        return (_RANKED_WITH_LINES if with_lines else _RANKED).filter(day=self.day, **which)

    def _row(self, result: Any, reader: Player | None = None) -> Row:
        me = result.player == reader
        return Row(
            rank=self.rank_of(result.move_count),
            name=visible_name(result, is_own=me),
            tag=tag_of(result.player),
            move_count=result.move_count,
            line=result.line if self.closed else None,
            cursor=Cursor(result.move_count, result.reached_at, result.id),
            solver_line=result.line_hash == self._proof_hash,
            me=me,
            name_held=me and result.name_held,
        )


def _place(cursor: Cursor) -> Func:
    return Func(*map(Value, cursor), function="", output_field=Field())
