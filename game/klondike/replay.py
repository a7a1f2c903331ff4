"""Judging a whole line."""

from collections.abc import Iterable
from typing import NamedTuple

from game.klondike.notation import Move
from game.klondike.position import Position, is_won
from game.klondike.rules import Fault, IllegalMove, play


class Verdict(NamedTuple):
    position: Position  # the last one reached: just before the failing move, if there is one
    fault: Fault | None = None
    move_number: int | None = None

    @property
    def won(self) -> bool:
        return self.fault is None


def replay(position: Position, moves: Iterable[Move]) -> Verdict:
    for number, move in enumerate(moves, start=1):
        try:
            position = play(position, move)
        except IllegalMove as refusal:
            return Verdict(position, refusal.fault, number)
    return Verdict(position, None if is_won(position) else Fault.NOT_FINISHED)
