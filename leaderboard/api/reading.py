"""A request's key, body and query, read strictly and within bounds. Each raises `Refusal`."""

import json
import re
from datetime import date
from typing import NoReturn

from django.utils.translation import gettext as _
from rest_framework.request import Request

from game.days import parse_day
from game.klondike.notation import ALL_MOVES, Move
from leaderboard.names import clean_name
from leaderboard.players import KEY_PATTERN, Player, player_of
from leaderboard.ranking import LARGEST_PAGE, PAGE_SIZE, TOP, Cursor
from leaderboard.refusals import Refusal
from leaderboard.submit import Post

MAX_BODY_BYTES = 128 * 1024
MAX_MOVES = 10_000


def read_player(request: Request) -> Player:
    scheme, _space, key = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() != "bearer" or not KEY_PATTERN.fullmatch(key.strip(" ")):
        raise Refusal("bad_key", _("The player key is missing or cannot be read."))
    return player_of(key.strip(" "))


def read_post(request: Request, player: Player) -> Post:
    body = _parse_json(_read_body(request))
    if not isinstance(body, dict):
        _refuse_malformed(_("It must be a JSON object."))
    moves = _read_moves(body.get("moves"))
    try:
        day = parse_day(body["day"])
    except (KeyError, TypeError, ValueError):
        _refuse_malformed(_("“day” must be a date, written like 2026-12-25."))
    if "name" not in body:
        return Post(player, day, moves)
    if not isinstance(body["name"], str):
        _refuse_malformed(_("“name” must be text."))
    return Post(player, day, moves, clean_name(body["name"]))


def read_day(text: str) -> date:
    """The day in an address."""
    try:
        return parse_day(text)
    except ValueError:
        raise Refusal("no_deal", _("There is no deal for that day."), status=404) from None


def read_limit(request: Request) -> int:
    limit = _whole_number(request.query_params.get("limit", str(PAGE_SIZE)))
    if not limit:
        _refuse_malformed(_("“limit” must be a whole number, 1 or more."))
    return min(limit, LARGEST_PAGE)


def read_cursor(request: Request) -> Cursor:
    text = request.query_params.get("after")
    try:
        return TOP if text is None else Cursor.parse(text)
    except ValueError:
        _refuse_malformed(_("“after” must come from the address in “next”."))


def _whole_number(text: str) -> int:
    """0 if it is none. Digits past the ninth are dropped: by then it is over every limit here."""
    return int(text.lstrip("0")[:9] or 0) if re.fullmatch("[0-9]+", text) else 0


def _read_body(request: Request) -> bytes:
    declared = request.META.get("CONTENT_LENGTH", "")
    if _whole_number(declared) > MAX_BODY_BYTES:
        _refuse_too_large()
    # Django takes a chunked body for empty. Waitress gives it a length; other servers only
    # promise that their stream ends with it.
    is_chunked = not declared and request.META.get("wsgi.input_terminated")
    stream = request.META["wsgi.input"] if is_chunked else request._request
    try:
        body: bytes = stream.read(MAX_BODY_BYTES + 1)
    except OSError:
        _refuse_malformed(_("It was cut short."))
    if len(body) > MAX_BODY_BYTES:
        _refuse_too_large()
    return body


def _parse_json(body: bytes) -> object:
    def refuse_constant(name: str) -> NoReturn:
        raise ValueError(f"{name} is not JSON")

    try:
        return json.loads(body.decode("utf-8-sig"), parse_constant=refuse_constant)
    except (ValueError, RecursionError):
        _refuse_malformed(_("It must be JSON, in UTF-8."))


def _read_moves(moves: object) -> list[Move]:
    if not isinstance(moves, list):
        _refuse_malformed(_("“moves” must be a list."))
    if len(moves) > MAX_MOVES:
        _refuse_too_large()
    for number, move in enumerate(moves, start=1):
        if not (isinstance(move, str) and move in ALL_MOVES):
            reason = _("Move %(number)s is not written like D, R, 7H-3 or AS-F.")
            _refuse_malformed(reason % {"number": number}, number)
    return moves


def _refuse_malformed(reason: str, move_number: int | None = None) -> NoReturn:
    message = _("The request could not be read. %(reason)s") % {"reason": reason}
    raise Refusal("malformed", message, move_number=move_number)


def _refuse_too_large() -> NoReturn:
    message = _("This game is too long to post: the limit is %(moves)s moves and %(size)s KiB.")
    raise Refusal(
        "too_large", message % {"moves": f"{MAX_MOVES:,}", "size": MAX_BODY_BYTES // 1024}
    )
