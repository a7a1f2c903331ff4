"""Positions worth testing, as the lines that lead to them."""

from datetime import date

from game.days import calendar
from game.klondike.notation import parse_line
from game.klondike.rules import play

# On the first day's deal: six cards face down in column 7, then king to ace.
LONGEST_COLUMN = parse_line(
    "QS-7 D 7H-1 6S-1 4D-5 4C-6 5D-1 JC-6 D D D JD-7 D D D TC-7 D 3S-5 2H-5 8H-4 9S-3 D D D TD-6 "
    "KC-3 QD-3 D D D D D D D D D D 9H-7 8S-7 AS-2 7C-3 D D D R D D D 6D-3 5C-3 KS-1 D D D D D D "
    "3D-7 2S-7 D D D D D D D AH-7"
)


def first_deal():
    """Its columns end in 8S JC QS 4C 6S 4D KH, and its stock begins 7H 9C 5S."""
    return calendar.table()[date(2026, 1, 1)]


def until_all_face_up(deal):
    """The proof, up to the move that uncovers the last card."""
    position = deal.position()
    for count, move in enumerate(deal.proof, start=1):
        position = play(position, move)
        if not any(column.down for column in position.columns):
            return deal.proof[:count]
    raise AssertionError("A proof uncovers every card")
