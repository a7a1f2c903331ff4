"""A player is a key that their browser made. The server knows only its hash."""

import hashlib
import re
from typing import TypeAlias

Player: TypeAlias = str

KEY_PATTERN = re.compile("[A-Za-z0-9_-]{32,64}")
TAG_LENGTH = 4


def player_of(key: str) -> Player:
    """Unsalted, since keys are random, and so that a backup means the same on any site."""
    return hashlib.sha256(key.encode()).hexdigest()


def tag_of(player: Player) -> str:
    return player[:TAG_LENGTH]
