"""How promising a position is. Unlike the bound it may err either way: it only orders the beam."""

import json
from collections import namedtuple
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from game.klondike.cards import Card, rank_of
from game.klondike.position import COLUMNS, Position
from game.solver.bits import ALL_CARDS, KINGS, count, fitting_on, lowest
from game.solver.bound import BLOCKING, blocking_of, column_blockers, talon_blockers
from game.solver.jit import inlined
from game.solver.position import Layout, Packed, depth_of, run_of, union

Outlook: TypeAlias = Any

# The weights are the JSON inside a script, so that the browser's port can import the same file.
_SCRIPT = Path(__file__).with_name("weights.js").read_text(encoding="utf-8")
_WEIGHTS = json.loads(_SCRIPT[_SCRIPT.index("{") : _SCRIPT.rindex("}") + 1])
# Numba compiles a named tuple in as constants.
Weights = namedtuple("Weights", _WEIGHTS)  # type: ignore[misc]
WEIGHT: Any = Weights(**_WEIGHTS)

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

    score: int = (
        WEIGHT.move_made * moves
        + WEIGHT.card_left * count(ALL_CARDS ^ foundations)
        + WEIGHT.in_stock * count(stock)
        + WEIGHT.in_waste * count(waste)
        + WEIGHT.waste_squared * count(waste) ** 2 // 16
        + WEIGHT.depth_squared * depths_squared // 4
        + WEIGHT.face_down_blocker * count(face_down_blockers)
        + WEIGHT.run_blocker * count(run_blockers)
        + WEIGHT.waste_blocker * count(blocking_places & waste)
        + WEIGHT.stock_blocker * count(blocking_places & stock)
        + WEIGHT.face_down_outranker * count(face_down_outrankers)
        + WEIGHT.run_outranker * count(run_outrankers)
        + WEIGHT.waste_outranker * count(talon_blockers(waste, outlook.outranking))
        + WEIGHT.stranded_blocker * count(stranded)
        + WEIGHT.landing_place_gone * count(fitting_on(foundations) & ~foundations & ~face_up)
        + WEIGHT.low_card_in_waste * count(waste_cards & UP_TO_FOURS)
        + WEIGHT.low_card_in_waste * count(waste_cards & UP_TO_EIGHTS)
        + WEIGHT.lowest_foundation * (lowest(~foundations) // 4)
    )
    return score
