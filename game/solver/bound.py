"""A lower bound on the moves that are left.

Every card must go up, and every card of the stock must be drawn. Beyond that, a card *blocks* when
it lies above a lower one of its suit: it cannot go up from where it is, so it costs a move more,
to a column or, from the waste, by being drawn again. A face-up run can leave in one move, however
many of its cards block.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from game.klondike.cards import DECK, Card, rank_of
from game.klondike.position import COLUMNS, Position
from game.solver.bits import ALL_CARDS, count, set_of
from game.solver.jit import inlined
from game.solver.position import (
    BASES,
    TALON_BYTES,
    Packed,
    base_of,
    bases_of,
    talon_of,
    union,
    union_table,
)

Blocking: TypeAlias = Any
Relation: TypeAlias = Callable[[Card, Card], bool]

BLOCKING = np.dtype(
    [
        ("within", np.int64, BASES),  # the face-down cards of a base that block
        ("above", np.int64, BASES),  # the cards that would block if they lay on it
        ("talon", np.int64, (TALON_BYTES, 256)),  # the later places whose cards would block it
    ]
)


def blocks(upper: Card, lower: Card) -> bool:
    return upper[1] == lower[1] and rank_of(upper) > rank_of(lower)


def blocking_of(position: Position, relation: Relation = blocks) -> Blocking:
    def would_block(card: Card, beneath: Sequence[Card]) -> bool:
        return any(relation(card, other) for other in beneath)

    blocking = np.zeros(1, BLOCKING)[0]
    for base, down in bases_of(position).items():
        blocking["within"][base] = set_of(
            card for depth, card in enumerate(down) if would_block(card, down[:depth])
        )
        blocking["above"][base] = set_of(card for card in DECK if would_block(card, down))
    talon = talon_of(position)
    blocking["talon"] = union_table(
        [
            sum(
                1 << later for later in range(place + 1, len(talon)) if relation(talon[later], card)
            )
            for place, card in enumerate(talon)
        ]
    )
    return blocking


@inlined
def column_blockers(position: Packed, blocking: Blocking) -> tuple[int, int]:
    """The face-down cards that block, and one blocking card of each run that has any."""
    face_down = in_runs = 0
    for index in range(COLUMNS):
        column = position.columns[index]
        face_down |= blocking.within[base_of(column)]
        in_run = blocking.above[base_of(column)] & column
        in_runs |= in_run & -in_run
    return face_down, in_runs


@inlined
def talon_blockers(places: int, blocking: Blocking) -> int:
    """Those of the places that would block if all of them lay in the waste."""
    return places & union(blocking.talon, places)


@inlined
def moves_left_at_least(position: Packed, blocking: Blocking) -> int:
    face_down, in_runs = column_blockers(position, blocking)
    return (
        count(ALL_CARDS ^ position.foundations)
        + count(position.stock)
        + count(face_down | in_runs)
        + count(talon_blockers(position.waste, blocking))
    )
