"""How promising a position is. Unlike the bound it may err either way: it only orders the beam."""

from typing import Any, TypeAlias

import numpy as np

from game.klondike.cards import Card, rank_of
from game.klondike.position import COLUMNS, Position
from game.solver.bits import ALL_CARDS, KINGS, count, fitting_on, lowest
from game.solver.bound import BLOCKING, blocking_of, column_blockers, talon_blockers
from game.solver.jit import inlined
from game.solver.position import Layout, Packed, depth_of, run_of, union

Outlook: TypeAlias = Any

# What each of these adds to a position's score. A change here changes the table.
MOVE_MADE = 16
CARD_LEFT = 24
IN_STOCK = 21
IN_WASTE = 10
WASTE_SQUARED = 5  # in sixteenths
DEPTH_SQUARED = 7  # of each column's face-down cards, in quarters
FACE_DOWN_BLOCKER = 13
RUN_BLOCKER = 17
WASTE_BLOCKER = 13
STOCK_BLOCKER = 6
FACE_DOWN_OUTRANKER = 6
RUN_OUTRANKER = 8
WASTE_OUTRANKER = 5
STRANDED_BLOCKER = 7  # neither of its landing places is face up
LANDING_PLACE_GONE = 3  # for a card that is face down or in the talon
LOW_CARD_IN_WASTE = 2
LOWEST_FOUNDATION = -4  # for each rank

UP_TO_FOURS = (1 << 4 * 4) - 1
UP_TO_EIGHTS = (1 << 4 * 8) - 1

OUTLOOK = np.dtype([("blocking", BLOCKING), ("outranking", BLOCKING)])


def outranks(upper: Card, lower: Card) -> bool:
    """Whatever their suits, the lower card is likely to be wanted first."""
    return rank_of(upper) > rank_of(lower) + 1


def outlook_of(position: Position) -> Outlook:
    outlook = np.zeros(1, OUTLOOK)[0]
    outlook["blocking"] = blocking_of(position)
    outlook["outranking"] = blocking_of(position, outranks)
    return outlook


@inlined
def estimate(position: Packed, moves: int, layout: Layout, outlook: Outlook) -> int:
    """The score of a position that took so many moves to reach. Lower is better."""
    stock, waste, foundations = position.stock, position.waste, position.foundations
    face_up = depths_squared = 0
    for index in range(COLUMNS):
        face_up |= run_of(position.columns[index])
        depths_squared += depth_of(position.columns[index]) ** 2
    face_down_blockers, run_blockers = column_blockers(position, outlook.blocking)
    face_down_outrankers, run_outrankers = column_blockers(position, outlook.outranking)
    blocking_places = talon_blockers(stock | waste, outlook.blocking)
    stranded = (face_down_blockers | run_blockers) & ~KINGS & ~fitting_on(face_up)
    waste_cards = union(layout.talon_cards, waste)

    return (
        MOVE_MADE * moves
        + CARD_LEFT * count(ALL_CARDS ^ foundations)
        + IN_STOCK * count(stock)
        + IN_WASTE * count(waste)
        + WASTE_SQUARED * count(waste) ** 2 // 16
        + DEPTH_SQUARED * depths_squared // 4
        + FACE_DOWN_BLOCKER * count(face_down_blockers)
        + RUN_BLOCKER * count(run_blockers)
        + WASTE_BLOCKER * count(blocking_places & waste)
        + STOCK_BLOCKER * count(blocking_places & stock)
        + FACE_DOWN_OUTRANKER * count(face_down_outrankers)
        + RUN_OUTRANKER * count(run_outrankers)
        + WASTE_OUTRANKER * count(talon_blockers(waste, outlook.outranking))
        + STRANDED_BLOCKER * count(stranded)
        + LANDING_PLACE_GONE * count(fitting_on(foundations) & ~foundations & ~face_up)
        + LOW_CARD_IN_WASTE * count(waste_cards & UP_TO_FOURS)
        + LOW_CARD_IN_WASTE * count(waste_cards & UP_TO_EIGHTS)
        + LOWEST_FOUNDATION * (lowest(~foundations) // 4)
    )
