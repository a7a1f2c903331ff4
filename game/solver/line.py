"""From the kernel's steps to moves, each played by the plain rules as it is written down."""

from collections.abc import Iterable, Iterator

from game.klondike.cards import rank_of
from game.klondike.notation import DRAW, RECYCLE, Move, to_column, to_foundation
from game.klondike.position import COLUMNS, Position
from game.klondike.rules import play
from game.solver.bits import CARDS
from game.solver.moves import FOUNDATION, decode


def spell_step(position: Position, code: int) -> tuple[list[Move], Position]:
    """The moves that a step stands for, and the position after them."""
    number, source, target = decode(code)
    card = CARDS[number]
    moves = []
    while card in position.stock + position.waste[:-1]:
        moves.append(DRAW if position.stock else RECYCLE)
        position = play(position, moves[-1])

    plays = [to_foundation(card) if target == FOUNDATION else to_column(card, target)]
    between_columns = source < COLUMNS and target < COLUMNS
    if between_columns and (cut := position.columns[source].up.index(card)):
        uncovered = position.columns[source].up[cut - 1]
        plays.append(to_foundation(uncovered))
    for move in plays:
        position = play(position, move)
    return moves + plays, position


def spell_line(position: Position, steps: Iterable[int]) -> Iterator[Move]:
    """The moves of steps that clear the position, and then those that take the rest up."""
    for code in steps:
        moves, position = spell_step(position, code)
        yield from moves
    left = [card for column in position.columns for card in column.up]
    yield from map(to_foundation, sorted(left, key=rank_of))
