"""Every way in which the leaderboard says no, with its words."""

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.klondike.rules import Fault

DATABASE_FAILURES = (OperationalError, InterfaceError)
SECONDS_TO_RETRY = 5

HTTP_STATUS: dict[str, int] = {
    "malformed": 400,
    "name_too_long": 400,
    "name_not_allowed": 400,
    "bad_key": 401,
    "key_replaced": 401,
    "blocked": 403,
    "not_keeper": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "full": 409,
    "name_taken": 409,
    "too_large": 413,
    "no_deal": 422,
    **{fault.value: 422 for fault in Fault},
    "too_many": 429,
    "server_error": 500,
    "unavailable": 503,
}


class Refusal(Exception):
    """The message is shown to the player as it is."""

    def __init__(
        self,
        code: str,
        message: str | Promise,
        *,
        status: int | None = None,
        move_number: int | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.status = status or HTTP_STATUS[code]
        self.move_number = move_number
        self.retry_after = retry_after


def bad_key() -> Refusal:
    return Refusal("bad_key", _("The player key is missing or cannot be read."))


def key_replaced() -> Refusal:
    message = _("This private link was replaced. Open the new one to go on as the same player.")
    return Refusal("key_replaced", message)


def blocked(message: str) -> Refusal:
    if contact := settings.HARU_CONTACT:
        message += " " + _("If this is a mistake, get in touch: %(contact)s") % {"contact": contact}
    return Refusal("blocked", message)


def no_deal(status: int | None = None) -> Refusal:
    return Refusal("no_deal", _("There is no deal for that day."), status=status)


def malformed(reason: str, move_number: int | None = None) -> Refusal:
    message = _("The request could not be read. %(reason)s") % {"reason": reason}
    return Refusal("malformed", message, move_number=move_number)


def too_many_requests(wait: int = SECONDS_TO_RETRY) -> Refusal:
    """Worded lazily, like `unavailable`: the server refuses before it knows the language."""
    message = gettext_lazy(
        "Too many requests are coming from your network. Please try again in a minute."
    )
    return Refusal("too_many", message, retry_after=wait)


def unavailable() -> Refusal:
    message = gettext_lazy("The ranking cannot be reached just now. Please try again in a moment.")
    return Refusal("unavailable", message, retry_after=SECONDS_TO_RETRY)


def cause_of(error: Exception) -> str:
    """The first line of a database's error: those after it can quote a statement's values."""
    return " ".join(str(error).partition("\n")[0].split())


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
