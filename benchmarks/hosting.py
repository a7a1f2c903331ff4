"""An honest post while one client floods a route: `python -m benchmarks.hosting`.

Each route is asked for on 16 connections, from a site of one worker that `hosting_site` has filled.
Quiet and flooded posts take short turns, so that a busy machine slows both alike.
"""

import argparse
import asyncio
import itertools
import json
import multiprocessing
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from http.client import HTTPConnection
from statistics import median, quantiles
from typing import Any, NamedTuple

import django

from benchmarks.hosting_site import CLOSED_DAYS_AGO, LONGEST, READER
from benchmarks.memory import peak_megabytes
from game.days import calendar
from tests.support.api import ask, key_of
from tests.support.lines import win
from tests.support.postgres import Postgres
from tests.support.server import ROOT, Site

CONNECTIONS = 16
POSTS_A_TURN = 15
SECONDS_BETWEEN_POSTS = 0.02
MOST_TIMES_SLOWER, MOST_MEGABYTES = 5, 150

# With the limits on, each turn's flood and each post has an address that has not been used yet.
addresses = (
    f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}" for number in itertools.count()
)


class Route(NamedTuple):
    method: str
    path: str
    body: object = None
    is_fragment: bool = False

    def request(self, address: str) -> bytes:
        body = json.dumps(self.body).encode() if self.body else b""
        head = (
            f"{self.method} {self.path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
            f"Authorization: Bearer {key_of(READER)}\r\nX-Forwarded-For: {address}\r\n"
            f"HX-Request: {json.dumps(self.is_fragment)}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        return head.encode() + body


def routes() -> dict[str, Route]:
    deal = calendar.offered_deal(calendar.today())
    assert deal
    closed = deal.day - timedelta(days=CLOSED_DAYS_AGO)
    longest = win(deal, LONGEST - deal.par)

    def post(moves: list[str]) -> Route:
        return Route("POST", "/api/v1/results/", {"day": str(deal.day), "moves": moves})

    return {
        "closed ranking": Route("GET", f"/api/v1/days/{closed}/ranking/?limit=100"),
        "closed ranking's page": Route("GET", f"/ranking/{closed}/"),
        "watching a line": Route("GET", f"/ranking/{closed}/watch/201/"),
        "circle's closed day": Route("GET", f"/api/v1/circles/1/days/{closed}/"),
        "circle's week": Route("GET", f"/api/v1/circles/1/days/{closed}/week/"),
        "20 circles' day": Route("GET", f"/api/v1/days/{closed}/circles/"),
        "player's results": Route("GET", "/api/v1/me/"),
        "player's rejected lines": Route("GET", "/api/v1/me/rejected/"),
        "circle's page": Route("GET", f"/circles/1/{closed}/", is_fragment=True),
        "player's page": Route("GET", "/me/", is_fragment=True),
        "win's sheet": Route("GET", f"/ranking/{closed}/field/", is_fragment=True),
        "invitation": Route("GET", f"/join/{0:032}/"),
        "merge": Route("POST", "/api/v1/me/merge/", {"key": key_of("nobody")}),
        "longest win": post(longest),
        "longest rejected line": post(longest[:-1]),
        "usual win": post(deal.proof),
        "offline board": Route("GET", "/offline/"),
        "guide": Route("GET", "/guide/"),
        "schema": Route("GET", "/api/v1/schema/"),
        "admin's log-in": Route("GET", "/admin/login/"),
        "health": Route("GET", "/healthz"),
    }


async def ask_for_ever(port: int, request: bytes, answers: Any, refusals: Any) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while True:
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        status = int(head.split()[1])
        assert status in (200, 201, 422, 429), (status, request[:80])
        (refusals if status == 429 else answers).value += 1


def flood(port: int, request: bytes, answers: Any, refusals: Any) -> None:
    async def on_every_connection() -> None:
        arguments = port, request, answers, refusals
        await asyncio.gather(*(ask_for_ever(*arguments) for _ in range(CONNECTIONS)))

    asyncio.run(on_every_connection())


@contextmanager
def flooded(port: int, request: bytes, answers: Any, refusals: Any) -> Iterator[None]:
    before = answers.value
    process = multiprocessing.Process(target=flood, args=(port, request, answers, refusals))
    process.start()
    try:
        while process.is_alive() and answers.value < before + 2:
            time.sleep(0.01)
        yield
        assert process.is_alive(), "The flood failed."
    finally:
        process.kill()
        process.join()


class Player:
    def __init__(self, port: int, shares_address: bool) -> None:
        self.connection = HTTPConnection("127.0.0.1", port)
        self.shares_address = shares_address
        deal = calendar.offered_deal(calendar.today())
        assert deal
        self.body = json.dumps({"day": str(deal.day), "name": "봄이", "moves": win(deal, 30)})

    def posts(self, flood_address: str) -> Iterator[float]:
        """Each is a new player's first win. Yields the milliseconds that it took."""
        for _ in range(POSTS_A_TURN):
            time.sleep(SECONDS_BETWEEN_POSTS)
            headers = {
                "Authorization": f"Bearer {secrets.token_hex(16)}",
                "Content-Type": "application/json",
                "X-Forwarded-For": flood_address if self.shares_address else next(addresses),
            }
            start = time.perf_counter()
            self.connection.request("POST", "/api/v1/results/", self.body.encode(), headers)
            with self.connection.getresponse() as answer:
                assert (answer.status, bool(answer.read())) == (201, True)
            yield (time.perf_counter() - start) * 1000


def measure(site: Any, name: str, route: Route, turns: int, shares_address: bool) -> float:
    player = Player(site.port, shares_address)
    answers, refusals = multiprocessing.Value("i"), multiprocessing.Value("i")
    quiet: list[float] = []
    busy: list[float] = []
    for _ in range(turns):
        address = next(addresses)
        quiet += player.posts(address)
        with flooded(site.port, route.request(address), answers, refusals):
            busy += player.posts(address)
        # This one is answered once the flood's last requests have been.
        sender = {"X-Forwarded-For": address}
        ask(route.method, site.url + route.path, READER, sender, json=route.body)
    ratio = median(busy) / median(quiet)
    print(
        f"| {name} | {answers.value} | {refusals.value} | {median(quiet):.1f} | {median(busy):.1f} "
        f"| {quantiles(busy, n=20)[-1]:.1f} | {ratio:.1f} |",
        flush=True,
    )
    return ratio


def run(database: str, options: argparse.Namespace) -> None:
    with ExitStack() as stack:
        settings = {"HARU_TRUSTED_PROXIES": "1", "HARU_RATE_LIMIT": options.rate_limit}
        if database == "postgresql":
            settings["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).new_database()
        site = Site(stack.enter_context(tempfile.TemporaryDirectory()), settings)
        fill = [sys.executable, "-m", "benchmarks.hosting_site"]
        subprocess.run(fill, env=site.environment(), cwd=ROOT, check=True)
        stack.enter_context(site)
        print(f"\n| {database} | Answered | Refused | Quiet ms | Flooded ms | Its p95 | Ratio |")
        ratios = [
            measure(site, name, route, options.turns, options.shared_address)
            for name, route in routes().items()
            if options.only in name
        ]
        print(f"Worst ratio: {max(ratios):.1f} (target: {MOST_TIMES_SLOWER})")
        megabytes = peak_megabytes(site.process.pid)
        print(f"The worker's peak: {megabytes:.0f} MB (target: {MOST_MEGABYTES})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="default: both")
    parser.add_argument("--turns", type=int, default=4)
    parser.add_argument("--only", default="", help="routes whose name has this")
    parser.add_argument("--rate-limit", default="60/min", help="HARU_RATE_LIMIT")
    parser.add_argument("--shared-address", action="store_true", help="post from the flood's")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"DJANGO_SETTINGS_MODULE": "haru_site.settings", "HARU_DATA_DIR": scratch}
        django.setup()
        for each in [chosen.database] if chosen.database else ["sqlite", "postgresql"]:
            run(each, chosen)
