"""Whose key it is. A browser makes its key, and the server knows only the hash.

A key that was never linked has no row: its hash is its player. Joined players go on under one of
their two ids.
"""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from django.db import transaction
from django.db.models import QuerySet, Value

from leaderboard.db import fetch_all, lock_players
from leaderboard.errors import key_replaced
from leaderboard.models import Key, Player

KeyHash: TypeAlias = str

KEY_PATTERN = re.compile("[A-Za-z0-9_-]{32,64}")

# In SQL, since every request with a key waits for it.
_OWNER = "SELECT player, retired FROM leaderboard_key WHERE hash = %(key)s"


class Owner(NamedTuple):
    player: Player
    is_retired: bool = False


def hash_key(key: str) -> KeyHash:
    """Unsalted, since keys are random, and so that a backup means the same on any site."""
    return hashlib.sha256(key.encode()).hexdigest()


def owner_of(key: KeyHash) -> Owner:
    found = fetch_all(_OWNER, key=key)
    return Owner(*found[0]) if found else Owner(key)


def player_of(key: KeyHash) -> Player:
    """Raises `Refusal` for a key that was replaced."""
    return _working(owner_of(key))


def working_keys(*players: Player) -> QuerySet[Key]:
    """With a plain `False`, SQLite would step through all of their retired keys too."""
    return Key.objects.filter(player__in=players, retired=Value(False))


@contextmanager
def acting_as(key: KeyHash) -> Iterator[Player]:
    """A transaction in which the key stays this player's. Raises `Refusal` as `player_of` does."""
    with locked_owners(key) as [owner]:
        yield _working(owner)


@contextmanager
def locked_owners(*keys: KeyHash) -> Iterator[list[Owner]]:
    """Starts again if a key changes hands during the wait for the locks."""
    while True:
        owners = list(map(owner_of, keys))
        with transaction.atomic():
            lock_players(*(owner.player for owner in owners))
            if owners == list(map(owner_of, keys)):
                yield owners
                return


def _working(owner: Owner) -> Player:
    if owner.is_retired:
        raise key_replaced()
    return owner.player
