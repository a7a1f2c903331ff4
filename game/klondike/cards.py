"""A card is its two letters, rank then suit: `AS`, `TD`."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
KING = len(RANKS)
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_RANK_OF = {card: RANKS.index(card[0]) + 1 for card in DECK}


def rank_of(card: Card) -> int:
    """1 for an ace, up to 13 for a king."""
    return _RANK_OF[card]


def suit_of(card: Card) -> int:
    """The suit's place in `SUITS`, which is also its foundation's."""
    return SUITS.index(card[1])


def is_red(card: Card) -> bool:
    return card[1] in "HD"


def card_of(rank: int, suit: int) -> Card:
    return RANKS[rank - 1] + SUITS[suit]
