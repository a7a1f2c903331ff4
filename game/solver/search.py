"""One pass of a beam search, level by level of progress.

All lines to a position make the same progress, so they meet in one level, where the shortest is
kept. And the positions of a level are equally far along, so their scores can be compared.
"""

from game.solver.beam import LEVELS, RING, Beam, admit, offer
from game.solver.bound import moves_left_at_least
from game.solver.estimate import Outlook, estimate
from game.solver.jit import entry_point, inlined
from game.solver.moves import list_steps, take_step
from game.solver.position import Layout, Packed, is_cleared

NOT_FOUND = -1


@entry_point
def search(
    start: Packed, layout: Layout, outlook: Outlook, beam: Beam, family_limit: int, to_beat: int
) -> tuple[int, int, bool]:
    """Looks for a win in fewer moves than `to_beat`.

    Returns the node at which the best one is cleared, the length that is now to beat, and whether
    the beam had room for every position, in which case a wider one would find nothing more.
    """
    width = beam.nodes.shape[1]
    beam.nodes[0, 0].position = start
    beam.nodes[0, 0].moves = 0
    beam.offer_counts[:] = 0
    best, exhaustive = NOT_FOUND, True
    for level in range(LEVELS):
        size, took_all = admit(beam, level, layout, family_limit) if level else (1, True)
        exhaustive &= took_all
        for index in range(size):
            node = beam.nodes[level % RING, index]
            if is_cleared(node.position):
                length = node.moves + moves_left_at_least(node.position, outlook.blocking)
                if length < to_beat:
                    best, to_beat = level * width + index, length
            else:
                _offer_steps(beam, level, index, layout, outlook, to_beat)
    return best, to_beat, exhaustive


@inlined
def _offer_steps(
    beam: Beam, level: int, index: int, layout: Layout, outlook: Outlook, to_beat: int
) -> None:
    node, child = beam.nodes[level % RING, index], beam.child[0]
    parent = level * beam.nodes.shape[1] + index
    for number in range(list_steps(node.position, layout, beam.steps)):
        beam.child[0] = node.position
        moves, progress = take_step(child, layout, beam.steps[number])
        moves += node.moves
        if moves + moves_left_at_least(child, outlook.blocking) < to_beat:
            score = estimate(child, moves, layout, outlook)
            offer(beam, level + progress, parent, beam.steps[number], score)
