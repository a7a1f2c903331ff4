"""The passes that make up the table's budget, and the choice of a day's deal."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.days.table import VerifiedDeal
from game.klondike.deal import CANDIDATES, deal
from game.klondike.notation import Move, format_line
from game.klondike.position import Position
from game.klondike.replay import replay
from game.solver.beam import new_beam, steps_to
from game.solver.estimate import outlook_of
from game.solver.line import spell_line
from game.solver.position import layout_of, pack
from game.solver.search import NOT_FOUND, search

UNWON = 10_000  # the length to beat while there is no win
LONG_WIN = 136  # about one deal in fifty


class Pass(NamedTuple):
    width: int  # positions a level
    family_limit: int
    when: range = range(UNWON + 1)  # the lengths to beat at which the pass is made


# Each pass looks only for a shorter win than the one before it found.
BUDGET = (
    Pass(width=1_000, family_limit=2),  # as varied as can be, to find a win at all
    Pass(width=3_000, family_limit=50),
    Pass(width=15_000, family_limit=10, when=range(UNWON, UNWON + 1)),
    Pass(width=30_000, family_limit=1_500),
    # A long win suggests that the deal has few ways through. A varied beam finds more of them.
    Pass(width=30_000, family_limit=60, when=range(LONG_WIN, UNWON)),
)


def solve(position: Position, budget: Sequence[Pass] = BUDGET) -> list[Move] | None:
    """The shortest win that the budget finds. None does not prove that there is no win."""
    start, layout, outlook = pack(position), layout_of(position), outlook_of(position)
    steps, to_beat = None, UNWON
    for width, family_limit, when in budget:
        if to_beat not in when:
            continue
        beam = new_beam(width)
        node, to_beat, exhaustive = search(start, layout, outlook, beam, family_limit, to_beat)
        if node != NOT_FOUND:
            steps = steps_to(beam, node)
        del beam  # so that the next pass can have its memory
        if exhaustive:
            break
    if steps is None:
        return None
    line = list(spell_line(position, steps))
    if not replay(position, line).won or len(line) != to_beat:
        raise RuntimeError(f"The solver and the rules disagree on {format_line(line)}")
    return line


def verify_day(day: date) -> VerifiedDeal | None:
    """The day's first candidate that is won."""
    for candidate in range(CANDIDATES):
        if proof := solve(deal(day, candidate)):
            return VerifiedDeal(day, candidate, format_line(proof))
    return None
