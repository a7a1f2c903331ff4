"""Sets of cards as the bits of one integer.

Card number `4 * (rank - 1) + suit`, with the black suits before the red. So a run's lowest bit is
its free card and its highest is its head, and a shift by four goes one rank up in every suit.
"""

from collections.abc import Callable, Iterable
from typing import Any, cast

from numba import boolean, int64
from numba.extending import intrinsic

from game.klondike.cards import RANKS, Card
from game.solver.jit import inlined

CARDS: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in "SCHD")
NUMBER_OF = {card: number for number, card in enumerate(CARDS)}

ALL_CARDS = (1 << len(CARDS)) - 1
ACES = 0b1111
KINGS = ACES << 48
_SPADES = ALL_CARDS // ACES
_HEARTS = _SPADES << 2


def set_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER_OF[card] for card in cards)


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    """A function of one integer that is a single processor instruction."""

    def define(_typing_context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(boolean, False))

        return int64(int64), generate

    return cast(Callable[[int], int], intrinsic(define))


count = _instruction(lambda builder, bits, _: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits, zero_is_error: builder.cttz(bits, zero_is_error))
_leading_zeros = _instruction(
    lambda builder, bits, zero_is_error: builder.ctlz(bits, zero_is_error)
)


@inlined
def highest(bits: int) -> int:
    return 63 - _leading_zeros(bits)


@inlined
def fitting_on(cards: int) -> int:
    """The cards that could be put on any of these in a column."""
    either = cards | cards >> 1
    return ((either & _SPADES) >> 2 | (either & _HEARTS) >> 6) * 0b11


@inlined
def landing_places(cards: int) -> int:
    """The cards that any of these could be put on in a column."""
    either = cards | cards >> 1
    return ((either & _SPADES) << 6 | (either & _HEARTS) << 2) * 0b11 & ALL_CARDS


@inlined
def next_up(foundations: int) -> int:
    """The card that each foundation takes next."""
    return (foundations << 4 | ACES) & ~foundations & ALL_CARDS
