"""Reading a day's ranking. Nothing here counts results, or skips over them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate
from typing import Any, NamedTuple, Self

from django.db.models import BigAutoField

from game.days.calendar import is_closed, table
from game.klondike.notation import Move
from leaderboard.db import fetch_all
from leaderboard.models import Player, hash_line, tag_of

PAGE_SIZE = 50
LARGEST_PAGE = 100
MOVES_A_PAGE = 30_000  # in all its lines, which is 210 kB of JSON at most
NEIGHBOURS = 2  # on each side of a player's own row
CURSOR_PATTERN = "([0-9]{1,5})-([0-9]{1,17})-([0-9]{1,18})"

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

_TALLY = """
    SELECT move_count, players FROM leaderboard_tally
    WHERE day = %(day)s AND players > 0 ORDER BY move_count
"""
_ROWS = """
    SELECT move_count, reached_at, result.id, result.player, name, name_held, name_hidden,
           line_hash = %(proof_hash)s, CASE WHEN %(with_lines)s THEN line END
    FROM leaderboard_result result LEFT JOIN leaderboard_restriction USING (player)
    WHERE day = %(day)s AND NOT removed
"""
_AFTER = """
    AND (move_count, reached_at, result.id) > (%(move_count)s, %(reached_at)s, %(id)s)
    ORDER BY move_count, reached_at, result.id LIMIT %(limit)s
"""
_ROW_OF_PLAYER = _ROWS + "AND result.player = %(player)s"
_ROW_BY_ID = _ROWS + "AND result.id = %(id)s"
_ROWS_AFTER = _ROWS + _AFTER
_ROWS_BEFORE = f"""{_ROWS}
    AND (move_count, reached_at, result.id) < (%(move_count)s, %(reached_at)s, %(id)s)
    ORDER BY move_count DESC, reached_at DESC, result.id DESC LIMIT %(limit)s
"""
_MOVE_COUNTS_AFTER = f"""
    SELECT move_count FROM leaderboard_result result WHERE day = %(day)s AND NOT removed {_AFTER}
"""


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
        # SQLite hands UTC back without saying so.
        moment = self.reached_at if self.reached_at.tzinfo else self.reached_at.replace(tzinfo=UTC)
        return f"{self.move_count}-{(moment - _EPOCH) // _MICROSECOND}-{self.id}"


TOP = Cursor(0, _EPOCH, 0)


class Row(NamedTuple):
    rank: int
    name: str
    tag: str
    move_count: int
    line: str | None  # a secret until the day has closed
    cursor: Cursor
    solver_line: bool = False
    me: bool = False  # The row was looked up by its player, who may see a name that is held.
    name_held: bool = False  # Only its player is told.

    @property
    def moves(self) -> list[Move]:
        return (self.line or "").split()


class Page(NamedTuple):
    rows: list[Row]
    next: Cursor | None


class Standing(NamedTuple):
    """A player's result as they alone may see it: with its line, and its name as they gave it."""

    row: Row
    name: str
    name_hidden: bool
    moves: list[Move]
    over_par: int
    percent_behind: int | None  # of the other players, if there are any
    around: list[Row]


class _Stored(NamedTuple):
    move_count: int
    reached_at: datetime
    id: int
    player: Player
    name: str
    name_held: bool
    name_hidden: bool | None
    solver_line: bool | None
    line: str | None


class Ranking:
    def __init__(self, day: date) -> None:
        self.day = day
        self.closed = is_closed(day)
        self.tally: dict[int, int] = dict(fetch_all(_TALLY, day=day))  # players by move count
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

    def page(self, after: Cursor = TOP, limit: int = PAGE_SIZE, up_to: int | None = None) -> Page:
        """It ends early where its lines are too long together, or after the move count `up_to`."""
        if self.closed and limit * max(self.tally, default=0) > MOVES_A_PAGE:
            counts = fetch_all(_MOVE_COUNTS_AFTER, day=self.day, **after._asdict(), limit=limit)
            limit = max(1, lines_that_fit(count for (count,) in counts))
        found = self._find(_ROWS_AFTER, self.closed, **after._asdict(), limit=limit + 1)
        rows = [self._row(row) for row in found if up_to is None or row.move_count <= up_to]
        return Page(rows[:limit], rows[limit - 1].cursor if len(rows) > limit else None)

    def row_of(self, player: Player) -> Row | None:
        """For that player's eyes."""
        found = self._find(_ROW_OF_PLAYER, self.closed, player=player)
        return self._row(found[0], me=True) if found else None

    def row_by_id(self, result_id: int) -> Row | None:
        if result_id > BigAutoField.MAX_BIGINT:
            return None
        found = self._find(_ROW_BY_ID, self.closed, id=result_id)
        return self._row(found[0]) if found else None

    def standing_of(self, player: Player) -> Standing | None:
        found = self._find(_ROW_OF_PLAYER, with_lines=True, player=player)
        if not found:
            return None
        [own] = found
        row = self._row(own._replace(line=None), me=True)
        before, after = (
            self._find(statement, with_lines=False, **row.cursor._asdict(), limit=NEIGHBOURS)
            for statement in (_ROWS_BEFORE, _ROWS_AFTER)
        )
        behind = self.players + 1 - self.rank_of(own.move_count + 1)
        # The tally was read first, so it may lack a result that arrived this very moment.
        others = max(self.players - 1, behind)
        return Standing(
            row=row,
            name=own.name,
            name_hidden=bool(own.name_hidden),
            moves=(own.line or "").split(),
            over_par=own.move_count - self.par,
            percent_behind=100 * behind // others if others else None,
            around=[*map(self._row, reversed(before)), row, *map(self._row, after)],
        )

    def _find(self, statement: str, with_lines: bool, **values: Any) -> list[_Stored]:
        values |= {"day": self.day, "proof_hash": self._proof_hash, "with_lines": with_lines}
        return list(map(_Stored._make, fetch_all(statement, **values)))

    def _row(self, stored: _Stored, me: bool = False) -> Row:
        is_name_shown = not stored.name_hidden and (me or not stored.name_held)
        return Row(
            rank=self.rank_of(stored.move_count),
            name=stored.name if is_name_shown else "",
            tag=tag_of(stored.player),
            move_count=stored.move_count,
            line=stored.line,
            cursor=Cursor(stored.move_count, stored.reached_at, stored.id),
            solver_line=bool(stored.solver_line),
            me=me,
            name_held=me and bool(stored.name_held),
        )
