"""The key that a request carries."""

from django.http import HttpRequest

from leaderboard.errors import bad_key
from leaderboard.keys import KEY_PATTERN, KeyHash, hash_key, player_of
from leaderboard.models import Player


def key_of(request: HttpRequest) -> KeyHash | None:
    """None if it has none. Raises `Refusal` for one that cannot be read."""
    if "HTTP_AUTHORIZATION" not in request.META:
        return None
    scheme, _space, key = request.META["HTTP_AUTHORIZATION"].partition(" ")
    if scheme.lower() != "bearer" or not KEY_PATTERN.fullmatch(key.strip(" ")):
        raise bad_key()
    return hash_key(key.strip(" "))


def bearer_of(request: HttpRequest) -> Player | None:
    """None without a key. A page's script sends it, so a page opened by its address has none."""
    return player_of(key) if (key := key_of(request)) else None
