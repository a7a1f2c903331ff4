"""Where every card lies. Positions never change: a move makes a new one."""

from typing import NamedTuple

from game.klondike.cards import KING, Card

COLUMNS = 7


class Column(NamedTuple):
    """Both parts run from the table upwards, so the last of `up` is the free card."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]


class Position(NamedTuple):
    stock: tuple[Card, ...]  # the first is drawn next
    waste: tuple[Card, ...]  # the last is on top
    foundations: tuple[int, ...]  # the top rank of each suit, 0 while empty
    columns: tuple[Column, ...]


def is_won(position: Position) -> bool:
    return position.foundations == (KING, KING, KING, KING)
