"""The table of days on disk: `DAY CANDIDATE PROOF…` a line, or `DAY -` where none was verified."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import TypeAlias

from game.klondike.deal import CANDIDATES, deal
from game.klondike.notation import Move, parse_line
from game.klondike.position import Position

FIRST_DAY = date(2026, 1, 1)
NO_DEAL = "-"

_MOVE = "(?:[DR]|[A2-9TJQK][SHDC]-[1-7F])"
_ROW = re.compile(
    rf"(?P<day>[0-9-]{{10}}) "
    rf"(?:{NO_DEAL}|(?P<candidate>[0-{CANDIDATES - 1}]) (?P<proof>{_MOVE}(?: {_MOVE})*+))"
)
_HALF_A_ROW = re.compile(r"(?:[0-9][0-9A-Z -]*)?\0*")  # a power cut can leave zeros


@dataclass(frozen=True, slots=True)
class VerifiedDeal:
    day: date
    candidate: int
    proof_text: str  # left unparsed: a server holds thousands of proofs and reads none

    @property
    def proof(self) -> list[Move]:
        return parse_line(self.proof_text)

    @property
    def par(self) -> int:
        return self.proof_text.count(" ") + 1

    def position(self) -> Position:
        return deal(self.day, self.candidate)


# In the order of the days. None is a day on which no candidate could be verified.
Table: TypeAlias = dict[date, VerifiedDeal | None]


class TableError(Exception):
    """A table that cannot be used. The message names the file and the cause."""


def parse_row(row: str) -> tuple[date, VerifiedDeal | None]:
    match = _ROW.fullmatch(row.strip())
    if not match:
        raise ValueError(f"it is neither `DAY CANDIDATE PROOF` nor `DAY {NO_DEAL}`")
    day = date.fromisoformat(match["day"])
    if not match["proof"]:
        return day, None
    return day, VerifiedDeal(day, int(match["candidate"]), match["proof"])


def format_row(day: date, verified: VerifiedDeal | None) -> str:
    return f"{day} {verified.candidate} {verified.proof_text}" if verified else f"{day} {NO_DEAL}"


def read_table(path: Path, *, growing: bool = False) -> Table:
    """A table that is `growing` may have no rows yet, or end in half of one, which is left out."""
    try:
        *rows, unfinished = path.read_text("utf-8-sig", errors="replace").split("\n")
    except OSError as error:
        raise TableError(f"Cannot read the table of days {path}: {error.strerror}.") from None

    def damaged(line: int, cause: object) -> TableError:
        return TableError(f"The table of days {path} is damaged at line {line}: {cause}.")

    table: Table = {}
    for line, row in enumerate(rows, start=1):
        if not row.strip():
            continue
        try:
            day, verified = parse_row(row)
        except ValueError as error:
            raise damaged(line, error) from None
        if table and day <= last_day(table):
            raise damaged(line, f"{day} comes after {last_day(table)}")
        table[day] = verified
    if not (_HALF_A_ROW.fullmatch(unfinished) if growing else table and not unfinished):
        raise damaged(len(rows) + 1, "it is cut short, or lacks its last line break")
    return table


def last_day(table: Table) -> date:
    return next(reversed(table))


def days_from(first: date, through: date) -> list[date]:
    return [first + timedelta(days=offset) for offset in range((through - first).days + 1)]


def extended(released: Table, own: Table) -> Table:
    """A released table with the days that a site has added for itself.

    Where a later release covers those days too, the site keeps its candidate, since its players'
    lines are lines of that deal. It takes from the release only a shorter proof, or a missing deal.
    """
    table = dict(released)
    for day, ours in own.items():
        theirs = released.get(day)
        is_better = theirs and (
            not ours or (theirs.candidate == ours.candidate and theirs.par < ours.par)
        )
        table[day] = theirs if is_better else ours
    return dict(sorted(table.items()))
