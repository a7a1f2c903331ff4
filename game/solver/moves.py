"""The steps that the search takes: a card's move, with the moves that are made only for it.

- A card of the talon is drawn to and played in one step, at the cost of all the draws.
- A run is split only to free a card for its foundation, and that card goes up in the same step.
- A card comes back from a foundation only to be built on at once, or on the way to one that is.
- A card that no other will need to be put on goes up at once, as the only step.
"""

from typing import Any

from game.klondike.position import COLUMNS
from game.solver.bits import KINGS, count, fitting_on, highest, landing_places, lowest, next_up
from game.solver.jit import inlined
from game.solver.position import Layout, Packed, base_of, run_of, union

# Piles, after the columns' own numbers.
TALON = COLUMNS
FOUNDATION = COLUMNS + 1

# Each column takes two cards, or one empty column four kings, and each foundation takes one.
MAX_STEPS = 2 * COLUMNS + 2 + 4


@inlined
def encode(card: int, source: int, target: int) -> int:
    return card << 8 | source << 4 | target


def decode(code: int) -> tuple[int, int, int]:
    return code >> 8, code >> 4 & 15, code & 15


_decode = inlined(decode)


@inlined
def list_steps(position: Packed, layout: Layout, steps: Any) -> int:
    """Fills `steps`, and returns how many there are."""
    wanted = next_up(position.foundations)
    talon = union(layout.talon_cards, position.stock | position.waste)
    movable = talon
    free = union(layout.talon_cards, 1 << highest(position.waste)) if position.waste else 0
    for index in range(COLUMNS):
        column = position.columns[index]
        run = run_of(column)
        free |= run & -run
        head = run & 1 << highest(run | 1)
        movable |= head if base_of(column) else head & ~KINGS  # a king at the foot stays there
        movable |= run & fitting_on(run & wanted)

    going_up = (talon | free) & wanted
    safe = free & _safe_cards(position.foundations)
    borrowable = _worth_borrowing(position, movable)
    if position.borrowed:
        going_up = 0
        movable &= fitting_on(position.borrowed)
    elif safe:
        return _add_steps(position, safe & -safe, FOUNDATION, steps, 0)
    movable |= borrowable

    total = _add_steps(position, going_up, FOUNDATION, steps, 0)
    kings = movable & KINGS
    for index in range(COLUMNS):
        run = run_of(position.columns[index])
        if run:
            total = _add_steps(position, movable & fitting_on(run & -run), index, steps, total)
        else:
            total = _add_steps(position, kings, index, steps, total)
            kings = 0  # one empty column is as good as another
    return total


@inlined
def take_step(position: Packed, layout: Layout, code: int) -> tuple[int, int]:
    """Changes the position. Returns the moves that it took, and the progress that it made.

    A card makes one unit of progress on leaving the place it was dealt to, and one on going up.
    Coming back down counts as one too, so that every step leads on to a later level.
    """
    card, source, target = _decode(code)
    lifted = 1 << card
    moves = progress = 1
    position.borrowed = 0

    if source == FOUNDATION:
        position.foundations ^= lifted
        position.borrowed = lifted
    elif source == TALON:
        talon, place = position.stock | position.waste, layout.place[card]
        moves += draws_until(position, talon & (2 * place - 1))
        position.waste = talon & (place - 1)
        position.stock = talon & -(2 * place)
    else:
        column = position.columns[source]
        lifted = column & (2 * lifted - 1)
        column ^= lifted
        progress = 0
        if target != FOUNDATION and run_of(column):
            freed = column & -column
            column ^= freed
            position.foundations |= freed
            moves, progress = 2, 1
        if not run_of(column):
            if column or not position.columns[source] & KINGS:  # a king at the foot has counted
                progress += 1
            column = layout.turned_up[base_of(column)]
        position.columns[source] = column

    if target == FOUNDATION:
        position.foundations |= lifted
        progress += 1
    else:
        position.columns[target] |= lifted
    return moves, progress


@inlined
def draws_until(position: Packed, waste: int) -> int:
    """The moves it takes, a turn of the waste included, until the waste is the one given."""
    if waste >= position.waste:
        return count(waste ^ position.waste)
    return count(position.stock) + 1 + count(waste)


@inlined
def _safe_cards(foundations: int) -> int:
    """Cards that can go up, and on which only cards fit that are up or are safe themselves."""
    wanted = next_up(foundations)
    safe = 0
    for _ in range(3):  # a longer chain would need two cards of one suit
        safe = wanted & ~landing_places(~(foundations | safe))
    return safe


@inlined
def _worth_borrowing(position: Packed, movable: int) -> int:
    """The foundations' top cards that lead, within two steps, to a place for a movable card."""
    foundations: int = position.foundations
    tops = foundations & ~(foundations >> 4)
    places = landing_places(movable) & foundations
    return tops & (places | places << 4 | landing_places(places & tops))


@inlined
def _add_steps(position: Packed, cards: int, target: int, steps: Any, total: int) -> int:
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        source = FOUNDATION if position.foundations >> card & 1 else TALON
        for index in range(COLUMNS):
            if position.columns[index] >> card & 1:
                source = index
        steps[total] = encode(card, source, target)
        total += 1
    return total
