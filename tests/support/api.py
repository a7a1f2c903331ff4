"""What visitors do to a running site, over HTTP. A player is any nickname: see `key_of`."""

import hashlib
import socket

import requests

from game.days import calendar
from tests.support import lines
from tests.support.server import PATIENCE


def key_of(player):
    return hashlib.sha256(str(player).encode()).hexdigest()


def ask(method, url, player=None, headers=None, **options):
    bearer = {} if player is None else {"Authorization": f"Bearer {key_of(player)}"}
    options |= {"headers": bearer | (headers or {}), "timeout": PATIENCE, "allow_redirects": False}
    with requests.Session() as session:
        session.trust_env = False  # A proxy of this machine's must not get in between.
        return session.request(method, url, **options)


def get(url, player=None, **options):
    return ask("GET", url, player, **options)


def connect(site):
    return socket.create_connection(("127.0.0.1", site.port), timeout=PATIENCE)


def win(day, extra=0):
    return lines.win(calendar.table()[day], extra)


def post(url, player, day, moves, name="", **options):
    body = {"day": str(day), "name": name, "moves": moves}
    return ask("POST", f"{url}/api/v1/results/", player, json=body, **options)


def post_line(site, name, moves, deal=None):
    """As the player of that name, and for today unless a deal is given."""
    return post(site.url, name, deal.day if deal else calendar.today(), moves, name)


def ranking(url, day, player=None, **options):
    """The day's ranking, with the rows of all its pages."""
    page = whole = get(f"{url}/api/v1/days/{day}/ranking/", player, **options).json()
    while page["next"]:
        page = get(requests.compat.urljoin(url, page["next"]), **options).json()
        whole["results"] += page["results"]
    return whole | {"next": None}
