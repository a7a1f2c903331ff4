"""A position drawn for a terminal."""

from collections.abc import Iterable
from itertools import zip_longest

from game.klondike.cards import card_of
from game.klondike.position import COLUMNS, Position

FACE_DOWN = "##"
EMPTY = "--"


def draw_board(position: Position) -> str:
    tops = [
        card_of(rank, suit) if rank else EMPTY for suit, rank in enumerate(position.foundations)
    ]
    waste = f"{len(position.waste)}, {position.waste[-1]} on top" if position.waste else "0"
    columns = [[FACE_DOWN] * len(down) + list(up) or [EMPTY] for down, up in position.columns]
    return "\n".join(
        [
            f"Stock: {len(position.stock)}   Waste: {waste}   Foundations: {' '.join(tops)}",
            "",
            _row(str(number + 1) for number in range(COLUMNS)),
            *map(_row, zip_longest(*columns, fillvalue="")),
        ]
    )


def _row(cells: Iterable[str]) -> str:
    return "  ".join(cell.rjust(2) for cell in cells).rstrip()
