"""The player whose key a request carries."""

from django.http import HttpRequest

from leaderboard.errors import bad_key
from leaderboard.models import Player
from leaderboard.players.keys import KEY_PATTERN, player_of


def read_player(request: HttpRequest) -> Player:
    scheme, _space, key = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() != "bearer" or not KEY_PATTERN.fullmatch(key.strip(" ")):
        raise bad_key()
    return player_of(key.strip(" "))


def bearer_of(request: HttpRequest) -> Player | None:
    """None without a key. A page's script sends it, so a page opened by its address has none."""
    return read_player(request) if "HTTP_AUTHORIZATION" in request.META else None
