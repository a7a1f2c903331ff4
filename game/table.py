"""The table of days on disk: `DAY CANDIDATE PROOF…` a line, or `DAY -` where none was verified."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TypeAlias

from game.klondike.deal import deal
from game.klondike.notation import Move, parse_line
from game.klondike.position import Position

FIRST_DAY = date(2026, 1, 1)
NO_DEAL = "-"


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


def parse_row(row: str) -> tuple[date, VerifiedDeal | None]:
    day_text, rest = row.strip().split(" ", 1)
    day = date.fromisoformat(day_text)
    if rest == NO_DEAL:
        return day, None
    candidate, proof = rest.split(" ", 1)
    return day, VerifiedDeal(day, int(candidate), proof)


def format_row(day: date, verified: VerifiedDeal | None) -> str:
    return f"{day} {verified.candidate} {verified.proof_text}" if verified else f"{day} {NO_DEAL}"


def read_table(path: Path) -> Table:
    with path.open(encoding="ascii") as rows:
        return dict(map(parse_row, rows))
