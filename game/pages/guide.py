"""The guide's tips, each with a picture, and the values that it reads from the code."""

from dataclasses import dataclass

from django.utils.formats import date_format, time_format
from django.utils.translation import gettext as _

from game.days import calendar
from game.days.table import FIRST_DAY
from game.klondike.cards import DECK, SUITS, is_red
from game.klondike.deal import CANDIDATES, lay_out
from game.klondike.position import COLUMNS
from game.pages.page_data import DAYS_AHEAD

PICTURE_LANES = 4
# In the units of a card, which is 100 by 140.
PILE_PITCH = 112
FACE_UP_STEP = 46
FACE_DOWN_STEP = 16


@dataclass(frozen=True)
class PicturedCard:
    x: int
    y: int
    rank: str = ""  # empty when face down
    suit: str = ""
    colour: str = ""
    is_marked: bool = False


@dataclass(frozen=True)
class Tip:
    advice: str
    description: str
    piles: tuple[str, ...]  # like `# # 7H 6S*`: `#` is face down, and `*` is pointed at

    @property
    def places(self) -> list[int]:
        margin = (PICTURE_LANES - len(self.piles)) * PILE_PITCH // 2
        return [margin + lane * PILE_PITCH for lane in range(len(self.piles))]

    @property
    def cards(self) -> list[PicturedCard]:
        cards = []
        for x, pile in zip(self.places, self.piles, strict=True):
            y = 0
            for card in pile.split():
                if card == "#":
                    cards.append(PicturedCard(x, y))
                else:
                    colour = "red" if is_red(card) else "black"
                    cards.append(PicturedCard(x, y, card[0], card[1], colour, card.endswith("*")))
                y += FACE_DOWN_STEP if card == "#" else FACE_UP_STEP
        return cards


def tips() -> list[Tip]:
    return [
        Tip(
            _("Uncover face-down cards first, and begin with the column that hides the most."),
            _("Two cards could move. The nine that lies on five face-down cards is marked."),
            ("TS", "# 4C", "5H", "# # # # # 9H*"),
        ),
        Tip(
            _("Aces and twos can go up at once. A higher card may still be a landing place."),
            _("An ace is marked to go up. A black five stays, for the red four beside it."),
            ("# AD*", "# # 5S", "# # # 4H"),
        ),
        Tip(
            _("Go through the stock once to see what is there. Outside a challenge it is free."),
            _("The stock, with a queen just drawn from it."),
            ("QD*", "# # #"),
        ),
        Tip(
            _("Choose a king before emptying a column: the queen within reach sets the colour."),
            _("An empty column, two kings and a red queen. The black king is marked."),
            ("", "# KS*", "# KD", "# # # QH"),
        ),
        Tip(
            _(
                "When two cards of one rank and colour want the same place, take the one that "
                "uncovers a card, unless moving the other’s run opens more."
            ),
            _("Two red sevens and one black eight. The seven on face-down cards is marked."),
            ("8S", "# # 7H*", "8C 7D"),
        ),
        Tip(
            _("A card brought back from a foundation can be the one landing place you lack."),
            _("A black six, back on a red seven, makes a place for a red five."),
            ("5C", "", "7H 6C*", "# # # 5D"),
        ),
    ]


def values() -> list[tuple[str, object]]:
    dealt = lay_out(DECK)
    return [
        (_("Cards"), len(DECK)),
        (_("Columns"), COLUMNS),
        (_("Foundations"), len(SUITS)),
        (_("Cards face down at the deal"), sum(len(column.down) for column in dealt.columns)),
        (_("Cards in the stock"), len(dealt.stock)),
        (_("Shuffles tried for a day, at most"), CANDIDATES),
        (_("Time zone of the day"), calendar.SEOUL.key),
        (_("First day"), date_format(FIRST_DAY)),
        (_("Days ahead that open offline"), DAYS_AHEAD),
        (_("A ranking closes the next day at"), time_format(calendar.RANKING_CLOSES, "H:i")),
    ]
