"""Reading a day's ranking. Nothing here counts results, or skips over them."""

import re
import sys
from bisect import bisect_left
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate
from typing import Any, NamedTuple, Self

from django.db.models import BigAutoField

from game.days import is_closed
from game.klondike.notation import Move
from leaderboard.players import Player, tag_of
from leaderboard.sql import fetch_all

PAGE_SIZE = 50
LARGEST_PAGE = 100
CURSOR_PATTERN = "([0-9]{1,5})-([0-9]{1,17})-([0-9]{1,18})"

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

_TALLY = """
    SELECT move_count, players FROM leaderboard_tally
    WHERE day = %(day)s AND players > 0 ORDER BY move_count
"""
_ROWS = """
    SELECT move_count, reached_at, result.id, result.player,
           CASE WHEN name_hidden THEN '' ELSE name END,
           CASE WHEN %(with_lines)s THEN line END
    FROM leaderboard_result result LEFT JOIN leaderboard_restriction USING (player)
    WHERE day = %(day)s AND NOT removed
"""
_ROW_OF_PLAYER = _ROWS + "AND result.player = %(player)s"
_ROW_BY_ID = _ROWS + "AND result.id = %(id)s"
_ROWS_AFTER = f"""{_ROWS}
    AND (move_count, reached_at, result.id) > (%(move_count)s, %(reached_at)s, %(id)s)
    ORDER BY move_count, reached_at, result.id LIMIT %(limit)s
"""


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

    @property
    def moves(self) -> list[Move]:
        # Interned: a page of the longest lines has a million moves, but few different ones.
        return [sys.intern(move) for move in (self.line or "").split()]


class Page(NamedTuple):
    rows: list[Row]
    next: Cursor | None


class Ranking:
    def __init__(self, day: date) -> None:
        self.day = day
        self.closed = is_closed(day)
        self.tally: dict[int, int] = dict(fetch_all(_TALLY, day=day))  # players by move count
        self._move_counts = list(self.tally)
        self._players_before = [0, *accumulate(self.tally.values())]
        self.players = self._players_before[-1]

    def rank_of(self, move_count: int) -> int:
        return 1 + self._players_before[bisect_left(self._move_counts, move_count)]

    def page(self, after: Cursor = TOP, limit: int = PAGE_SIZE) -> Page:
        rows = self._rows(_ROWS_AFTER, **after._asdict(), limit=limit + 1)
        return Page(rows[:limit], rows[limit - 1].cursor if len(rows) > limit else None)

    def row_of(self, player: Player) -> Row | None:
        return next(iter(self._rows(_ROW_OF_PLAYER, player=player)), None)

    def row_by_id(self, result_id: int) -> Row | None:
        if result_id > BigAutoField.MAX_BIGINT:
            return None
        return next(iter(self._rows(_ROW_BY_ID, id=result_id)), None)

    def _rows(self, statement: str, **values: Any) -> list[Row]:
        found = fetch_all(statement, day=self.day, with_lines=self.closed, **values)
        return [
            Row(
                rank=self.rank_of(move_count),
                name=name,
                tag=tag_of(player),
                move_count=move_count,
                line=line,
                cursor=Cursor(move_count, reached_at, result_id),
            )
            for move_count, reached_at, result_id, player, name, line in found
        ]
