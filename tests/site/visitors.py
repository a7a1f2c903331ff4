"""What visitors do to a running site, over HTTP."""

import hashlib
import socket

import requests

from game import days
from tests.support import lines
from tests.support.server import PATIENCE


def ask(method, url, **options):
    with requests.Session() as session:
        session.trust_env = False  # no proxy of this machine's
        return session.request(method, url, timeout=PATIENCE, allow_redirects=False, **options)


def get(url, **options):
    return ask("GET", url, **options)


def connect(site):
    return socket.create_connection(("127.0.0.1", site.port), timeout=PATIENCE)


def key_of(player):
    return hashlib.sha256(str(player).encode()).hexdigest()


def win(day, extra=0):
    return lines.win(days.table()[day], extra)


def post(url, player, day, moves, name="", headers=None, **options):
    return ask(
        "POST",
        f"{url}/api/v1/results/",
        json={"day": str(day), "name": name, "moves": moves},
        headers={"Authorization": f"Bearer {key_of(player)}"} | (headers or {}),
        **options,
    )


def ranking(url, day, player=None, **options):
    """The day's ranking, with the rows of all its pages."""
    headers = {} if player is None else {"Authorization": f"Bearer {key_of(player)}"}
    page = whole = get(f"{url}/api/v1/days/{day}/ranking/", headers=headers, **options).json()
    while page["next"]:
        page = get(requests.compat.urljoin(url, page["next"]), **options).json()
        whole["results"] += page["results"]
    return whole | {"next": None}
