"""What a request says, as the values that the leaderboard works with."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.serializers import Serializer

from game.days.calendar import offered_deal, parse_day
from game.days.table import VerifiedDeal
from leaderboard.api.fields import MAX_MOVES as MAX_MOVES
from leaderboard.api.parsers import MAX_BODY_BYTES as MAX_BODY_BYTES
from leaderboard.api.serializers import LimitSerializer, PlaceSerializer, PostSerializer, shared
from leaderboard.errors import Refusal, bad_key
from leaderboard.http.addresses import client_address
from leaderboard.models import Player
from leaderboard.players.keys import KEY_PATTERN, player_of
from leaderboard.results.ranking import Cursor
from leaderboard.results.submit import Post


def validated(serializer_class: type[Serializer[Any]], data: Mapping[str, Any]) -> Any:
    return shared(serializer_class).run_validation(data)


def read_player(request: HttpRequest) -> Player:
    scheme, _space, key = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() != "bearer" or not KEY_PATTERN.fullmatch(key.strip(" ")):
        raise bad_key()
    return player_of(key.strip(" "))


def read_post(request: Request, player: Player) -> Post:
    return Post(player, **validated(PostSerializer, request.data), address=client_address(request))


def read_day(text: str) -> date:
    """The day in an address."""
    try:
        return parse_day(text)
    except ValueError:
        raise _no_deal() from None


def read_deal(text: str) -> VerifiedDeal:
    """The deal of the day in an address."""
    deal = offered_deal(read_day(text))
    if deal is None:
        raise _no_deal()
    return deal


def read_limit(request: Request) -> int:
    return int(validated(LimitSerializer, request.query_params.dict())["limit"])


def read_cursor(request: Request) -> Cursor:
    return Cursor(*validated(PlaceSerializer, request.query_params.dict())["after"])


def _no_deal() -> Refusal:
    return Refusal("no_deal", _("There is no deal for that day."), status=404)
