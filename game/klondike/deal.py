"""The deal follows from the date alone. The generator is ours, so no update can change it."""

from collections.abc import Sequence
from datetime import date

from game.klondike.cards import DECK, Card
from game.klondike.position import COLUMNS, Column, Position

CANDIDATES = 6

_UINT32 = 0xFFFFFFFF


def shuffle(day: date, candidate: int) -> list[Card]:
    """Fisher-Yates, driven by SplitMix32."""
    cards = list(DECK)
    state = (day.year * 10_000 + day.month * 100 + day.day) * 10 + candidate
    for i in range(len(cards) - 1, 0, -1):
        state = (state + 0x9E3779B9) & _UINT32
        z = ((state ^ state >> 16) * 0x85EBCA6B) & _UINT32
        z = ((z ^ z >> 13) * 0xC2B2AE35) & _UINT32
        j = (z ^ z >> 16) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def lay_out(cards: Sequence[Card]) -> Position:
    """Deals row by row; what is left over is the stock."""
    remaining = iter(cards)
    piles: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for row in range(COLUMNS):
        for pile in piles[row:]:
            pile.append(next(remaining))
    columns = tuple(Column(down=tuple(pile[:-1]), up=(pile[-1],)) for pile in piles)
    return Position(stock=tuple(remaining), waste=(), foundations=(0, 0, 0, 0), columns=columns)


def deal(day: date, candidate: int) -> Position:
    return lay_out(shuffle(day, candidate))
