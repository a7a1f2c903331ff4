"""The rules' faults in words."""

from django.utils.translation import gettext as _

from game.klondike.rules import Fault


def fault_choices() -> dict[str, str]:
    return {
        Fault.STOCK_EMPTY.value: _("Stock empty"),
        Fault.CANNOT_RECYCLE.value: _("Cannot turn the waste"),
        Fault.CARD_UNAVAILABLE.value: _("Card out of reach"),
        Fault.DOES_NOT_FIT.value: _("Does not fit"),
        Fault.ALREADY_WON.value: _("Already won"),
        Fault.NOT_FINISHED.value: _("Not finished"),
    }


def explain_fault(fault: Fault, move_number: int | None) -> str:
    return {
        Fault.STOCK_EMPTY: _("Move %(number)s draws a card, but the stock is empty."),
        Fault.CANNOT_RECYCLE: _(
            "Move %(number)s turns the waste over, but the stock still has cards or the waste "
            "has none."
        ),
        Fault.CARD_UNAVAILABLE: _("Move %(number)s takes a card that is out of reach."),
        Fault.DOES_NOT_FIT: _("Move %(number)s puts a card where it does not fit."),
        Fault.ALREADY_WON: _("Move %(number)s comes after the game was already won."),
        Fault.NOT_FINISHED: _("Every move is legal, but the game is not won at the end."),
    }[fault] % {"number": move_number}
