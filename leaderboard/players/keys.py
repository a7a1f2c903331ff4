"""A player is a key that their browser made. The server knows only its hash."""

import hashlib
import re

from leaderboard.models import Player

KEY_PATTERN = re.compile("[A-Za-z0-9_-]{32,64}")


def player_of(key: str) -> Player:
    """Unsalted, since keys are random, and so that a backup means the same on any site."""
    return hashlib.sha256(key.encode()).hexdigest()
