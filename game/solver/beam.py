"""The search's memory, and the choice of the positions that go on from one level to the next."""

from typing import Any, NamedTuple

import numpy as np

from game.solver.jit import inlined
from game.solver.moves import MAX_STEPS, draws_until, take_step
from game.solver.position import PACKED, Layout, family_of, fingerprint

LEVELS = 2 * 52 + 13  # two units of progress a card, and room to take six cards back
RING = 4  # a step goes one or two levels on, so only a few are in use at a time
SCORES = 4096
OFFERS_PER_PLACE = 10

NODE = np.dtype([("position", PACKED), ("moves", np.int64), ("fingerprint", np.int64)])
# An offer is a position not built yet: a step from node `parent` (`level * width + index`).
OFFER = np.dtype([("parent", np.int32), ("step", np.int16), ("score", np.int16)])
# An offer that was taken. These are most of the search's memory, so they omit the score.
LINK = np.dtype([("parent", np.int32), ("step", np.int16)])


class Beam(NamedTuple):
    nodes: Any  # by level in the ring
    offers: Any  # likewise
    offer_counts: Any
    trail: Any  # for every node of every level, the offer that it came from
    # The rest is scratch space, since the kernel allocates nothing.
    ranked: Any
    score_starts: Any
    seen: Any
    family_sizes: Any
    steps: Any
    child: Any


def new_beam(width: int) -> Beam:
    slots = 1 << (3 * width).bit_length()
    return Beam(
        nodes=np.zeros((RING, width), NODE),
        offers=np.zeros((RING, OFFERS_PER_PLACE * width), OFFER),
        offer_counts=np.zeros(RING, np.int64),
        trail=np.zeros(LEVELS * width, LINK),
        ranked=np.zeros(OFFERS_PER_PLACE * width, OFFER),
        score_starts=np.zeros(SCORES + 1, np.int32),
        seen=np.zeros(slots, np.int32),
        family_sizes=np.zeros(slots, np.int32),
        steps=np.zeros(MAX_STEPS, np.int64),
        child=np.zeros(1, PACKED),
    )


def steps_to(beam: Beam, node: int) -> list[int]:
    steps = []
    while node:
        node, code = beam.trail[node].item()
        steps.append(code)
    return steps[::-1]


@inlined
def offer(beam: Beam, level: int, parent: int, code: int, score: int) -> None:
    ring = level % RING
    if beam.offer_counts[ring] < beam.offers.shape[1]:
        entry = beam.offers[ring, beam.offer_counts[ring]]
        entry.parent, entry.step, entry.score = parent, code, max(0, min(score, SCORES - 1))
    beam.offer_counts[ring] += 1


@inlined
def admit(beam: Beam, level: int, layout: Layout, family_limit: int) -> tuple[int, bool]:
    """Builds a level from its best offers. Returns its size, and whether none was turned away.

    Without a limit, a beam fills with variations of one position, and fails if that one is lost.
    So while offers outnumber places, a family of similar positions gets at most `family_limit`.
    """
    ring, width = level % RING, beam.nodes.shape[1]
    nodes = beam.nodes[ring]
    offered = min(beam.offer_counts[ring], len(beam.ranked))
    took_all = offered == beam.offer_counts[ring]
    beam.offer_counts[ring] = 0
    if not offered:
        return 0, True
    _sort_by_score(beam.offers[ring, :offered], beam.ranked, beam.score_starts)
    beam.seen[:] = -1
    beam.family_sizes[:] = 0

    size = 0
    for number in range(offered):
        if size == width:
            return size, False
        entry, node = beam.ranked[number], nodes[size]
        parent_level = level - 1 if entry.parent >= (level - 1) * width else level - 2
        parent = beam.nodes[parent_level % RING, entry.parent - parent_level * width]
        node.position = parent.position
        node.moves = parent.moves + take_step(node.position, layout, entry.step)[0]

        family = family_of(node.position) & (len(beam.family_sizes) - 1)
        if beam.family_sizes[family] >= family_limit and offered - number > width - size:
            took_all = False
        elif _note_if_new(nodes, size, beam.seen):
            beam.family_sizes[family] += 1
            link = beam.trail[level * width + size]
            link.parent, link.step = entry.parent, entry.step
            size += 1
    return size, took_all


@inlined
def _sort_by_score(offers: Any, ranked: Any, starts: Any) -> None:
    """A counting sort. It is stable, so every machine breaks ties the same way."""
    starts[:] = 0
    for number in range(len(offers)):
        starts[offers[number].score + 1] += 1
    for score in range(SCORES):
        starts[score + 1] += starts[score]
    for number in range(len(offers)):
        score = offers[number].score
        ranked[starts[score]] = offers[number]
        starts[score] += 1


@inlined
def _note_if_new(nodes: Any, index: int, seen: Any) -> bool:
    """A node is not new if an earlier one reaches its position as soon, just by drawing."""
    node = nodes[index]
    node.fingerprint = fingerprint(node.position)
    slot = node.fingerprint & (len(seen) - 1)
    while seen[slot] >= 0:
        other = nodes[seen[slot]]
        if other.fingerprint == node.fingerprint and (
            other.moves + draws_until(other.position, node.position.waste) <= node.moves
        ):
            return False
        slot = (slot + 1) & (len(seen) - 1)
    seen[slot] = index
    return True
