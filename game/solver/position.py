"""A position packed into eleven integers, and the layout that all positions of one search share.

The stock and the waste together are the *talon*. Its cards never change their order, so a set of
them is a bit for each place in that order. Face-down cards never move either, so those of a column
are one number, its *base*.
"""

from typing import Any, TypeAlias

import numpy as np

from game.klondike.cards import SUITS, Card, card_of
from game.klondike.position import COLUMNS, Position
from game.solver.bits import ALL_CARDS, CARDS, NUMBER_OF, count, set_of
from game.solver.jit import inlined

# NumPy records, whose fields a type checker cannot see.
Packed: TypeAlias = Any
Layout: TypeAlias = Any

BASE_SHIFT = len(CARDS)
BASES = 8 * COLUMNS
TALON_BYTES = 3

PACKED = np.dtype(
    [
        ("columns", np.int64, COLUMNS),  # the face-up cards, and above their bits the base
        ("foundations", np.int64),  # every card on them
        ("stock", np.int64),  # places in the talon
        ("waste", np.int64),
        ("borrowed", np.int64),  # the card that the last step took back from a foundation, if any
    ]
)

LAYOUT = np.dtype(
    [
        ("turned_up", np.int64, BASES),  # the column that is left when a base is uncovered
        ("place", np.int64, len(CARDS)),  # a card's bit in the talon
        ("talon_cards", np.int64, (TALON_BYTES, 256)),  # see `union_table`
    ]
)


def talon_of(position: Position) -> tuple[Card, ...]:
    return position.waste + position.stock


def bases_of(position: Position) -> dict[int, tuple[Card, ...]]:
    """Every base that can come of the position, with its face-down cards."""
    return {
        _base(index, depth): column.down[:depth]
        for index, column in enumerate(position.columns)
        for depth in range(1, len(column.down) + 1)
    }


def _base(column: int, depth: int) -> int:
    """Columns with nothing face down all have base 0, which makes them interchangeable."""
    return 8 * column + depth if depth else 0


def pack(position: Position) -> Packed:
    packed = np.zeros(1, PACKED)[0]
    packed["columns"] = [
        set_of(up) | _base(index, len(down)) << BASE_SHIFT
        for index, (down, up) in enumerate(position.columns)
    ]
    packed["foundations"] = set_of(
        card_of(rank + 1, suit)
        for suit in range(len(SUITS))
        for rank in range(position.foundations[suit])
    )
    packed["waste"] = (1 << len(position.waste)) - 1
    packed["stock"] = ((1 << len(position.stock)) - 1) << len(position.waste)
    return packed


def layout_of(position: Position) -> Layout:
    layout = np.zeros(1, LAYOUT)[0]
    for base, down in bases_of(position).items():
        beneath = _base(base // 8, len(down) - 1)
        layout["turned_up"][base] = set_of(down[-1:]) | beneath << BASE_SHIFT
    talon = talon_of(position)
    for place, card in enumerate(talon):
        layout["place"][NUMBER_OF[card]] = 1 << place
    layout["talon_cards"] = union_table([set_of([card]) for card in talon])
    return layout


def union_table(sets: list[int]) -> Any:
    """Given a set for each place in the talon, lets `union` join any of them in three look-ups."""
    table = np.zeros((TALON_BYTES, 256), np.int64)
    for place, members in enumerate(sets):
        byte, bit = divmod(place, 8)
        table[byte, (np.arange(256) & 1 << bit) != 0] |= members
    return table


@inlined
def union(table: Any, places: int) -> int:
    joined: int = (
        table[0, places & 255] | table[1, places >> 8 & 255] | table[2, places >> 16 & 255]
    )
    return joined


@inlined
def run_of(column: int) -> int:
    return column & ALL_CARDS


@inlined
def base_of(column: int) -> int:
    return column >> BASE_SHIFT & 63


@inlined
def depth_of(column: int) -> int:
    """How many cards lie face down."""
    return base_of(column) & 7


@inlined
def is_cleared(position: Packed) -> bool:
    """With no talon and nothing face down, each card that is left goes up in one move."""
    obstacles: int = position.stock | position.waste
    for index in range(COLUMNS):
        obstacles |= base_of(position.columns[index])
    return obstacles == 0


@inlined
def fingerprint(position: Packed) -> int:
    """Equal for positions that differ only in the order of columns or in how far they drew."""
    total = _scramble(~(position.stock | position.waste))
    for index in range(COLUMNS):
        total += _scramble(position.columns[index])
    return int(np.int64(total))


@inlined
def family_of(position: Packed) -> int:
    """Equal for positions with the same cards face down and as many left to draw."""
    traits = count(position.stock)
    for index in range(COLUMNS):
        traits = traits << 3 | depth_of(position.columns[index])
    return int(np.int64(_scramble(traits)))


@inlined
def _scramble(number: int) -> np.uint64:
    """Unsigned, since Numba lets its compiler assume that signed integers never overflow."""
    bits = np.uint64(number)
    bits = (bits ^ bits >> np.uint64(31)) * np.uint64(0x2545F4914F6CDD1D)
    bits = (bits ^ bits >> np.uint64(29)) * np.uint64(0x5851F42D4C957F2D)
    return bits ^ bits >> np.uint64(32)
