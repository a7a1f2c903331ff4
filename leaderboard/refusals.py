"""Every way in which the API says no."""

from django.utils.translation import gettext as _

from game.klondike.rules import Fault

HTTP_STATUS: dict[str, int] = {
    "malformed": 400,
    "name_too_long": 400,
    "name_not_allowed": 400,
    "bad_key": 401,
    "blocked": 403,
    "not_keeper": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "full": 409,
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
        message: str,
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


def malformed(reason: str, move_number: int | None = None) -> Refusal:
    message = _("The request could not be read. %(reason)s") % {"reason": reason}
    return Refusal("malformed", message, move_number=move_number)
