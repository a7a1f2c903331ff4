"""Posting to a running site."""

import requests

from game.days import offered_deal, today


def key_of(nickname):
    return nickname.encode().hex().ljust(32, "_")[:64]


def post_line(site, name, moves, deal=None):
    """As the player whose key is `key_of(name)`."""
    return requests.post(
        f"{site.url}/api/v1/results/",
        json={"day": str((deal or offered_deal(today())).day), "name": name, "moves": moves},
        headers={"Authorization": f"Bearer {key_of(name)}"},
        timeout=60,
    )
