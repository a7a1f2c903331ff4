"""Every way in which the API says no."""

from game.klondike.rules import Fault

HTTP_STATUS: dict[str, int] = {
    "malformed": 400,
    "name_too_long": 400,
    "name_not_allowed": 400,
    "bad_key": 401,
    "blocked": 403,
    "not_found": 404,
    "method_not_allowed": 405,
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
