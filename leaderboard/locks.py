"""Changes that span several of a player's rows take turns."""

from django.db import connection

from leaderboard.players import Player
from leaderboard.sql import fetch_all


def lock_players(*players: Player) -> None:
    """Until the transaction ends. Call it before locking any row, so that nothing can deadlock.

    A player has no row of their own to lock. SQLite needs no lock, as it has one writer at a time.
    """
    if connection.vendor == "postgresql":
        for player in sorted(players):
            fetch_all(
                "SELECT pg_advisory_xact_lock(hashtextextended(%(player)s, 0))", player=player
            )
