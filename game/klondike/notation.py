"""A move is its text: `D`, `R`, `7H-3` or `AS-F`. A line is moves with spaces between."""

from collections.abc import Iterable
from typing import TypeAlias

from game.klondike.cards import DECK, Card
from game.klondike.position import COLUMNS

Move: TypeAlias = str

DRAW: Move = "D"
RECYCLE: Move = "R"


class NotationError(ValueError):
    """Text that is no move at all, as opposed to an illegal move."""

    def __init__(self, text: str, move_number: int | None = None) -> None:
        super().__init__(f"{text[:20]!r} is not a move")
        self.text = text
        self.move_number = move_number


def to_column(card: Card, column: int) -> Move:
    """Columns count from 0 in the code, and from 1 in the text."""
    return f"{card}-{column + 1}"


def to_foundation(card: Card) -> Move:
    return f"{card}-F"


_CARD_MOVES: dict[Move, tuple[Card, int | None]] = {
    **{to_column(card, column): (card, column) for card in DECK for column in range(COLUMNS)},
    **{to_foundation(card): (card, None) for card in DECK},
}
ALL_MOVES: frozenset[Move] = frozenset({DRAW, RECYCLE, *_CARD_MOVES})


def parse_card_move(move: Move) -> tuple[Card, int | None]:
    """The card and the column it goes to, or None for its foundation."""
    try:
        return _CARD_MOVES[move]
    except KeyError:
        raise NotationError(move) from None


def parse_line(text: str) -> list[Move]:
    moves = text.split()
    for number, move in enumerate(moves, start=1):
        if move not in ALL_MOVES:
            raise NotationError(move, number)
    return moves


def format_line(moves: Iterable[Move]) -> str:
    return " ".join(moves)
