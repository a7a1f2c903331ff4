"""An honest post while one address floods the site: `python -m benchmarks.hosting`.

The site has one worker and the default limits. `hosting_site` fills it, and `hosting_floods` has
the scenarios. Quiet and flooded posts take short turns, so that a busy machine slows both alike.
"""

import argparse
import asyncio
import itertools
import json
import multiprocessing
import os
import resource
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from statistics import median, quantiles
from typing import Any

import django

from benchmarks.hosting_floods import BURST, Route, Turn, scenarios, to_and_fro
from benchmarks.memory import peak_megabytes
from game.days import calendar
from tests.support.api import get
from tests.support.lines import win
from tests.support.postgres import Postgres
from tests.support.server import ROOT, Site

POSTS_A_TURN = 10
SECONDS_BETWEEN_POSTS = 0.02
MOST_TIMES_SLOWER, MOST_MEGABYTES = 5, 150

# With the limits on, each turn's flood and each post has an address that has not been used yet.
addresses = (
    f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}" for number in itertools.count()
)


class Player:
    def __init__(self, port: int, shares_address: bool) -> None:
        self.port = port
        self.shares_address = shares_address
        deal = calendar.offered_deal(calendar.today())
        assert deal
        self.body = json.dumps({"day": str(deal.day), "name": "봄이", "moves": win(deal, 30)})

    def posts(self, flood_address: str) -> Iterator[float]:
        """Each is a new player's first win, on a new connection. Yields its milliseconds."""
        for _ in range(POSTS_A_TURN):
            time.sleep(SECONDS_BETWEEN_POSTS)
            headers = {
                "Authorization": f"Bearer {secrets.token_hex(16)}",
                "Content-Type": "application/json",
                "X-Forwarded-For": flood_address if self.shares_address else next(addresses),
            }
            start = time.perf_counter()
            with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
                connection.request("POST", "/api/v1/results/", self.body.encode(), headers)
                answer = connection.getresponse()
                assert (answer.status, bool(answer.read())) == (201, True)
            yield (time.perf_counter() - start) * 1000


def posts_under(flood: Any, turn: Turn, player: Player) -> list[float]:
    """A flood that ends by itself is posted through to its end."""
    is_endless = isinstance(flood, Route) or flood is to_and_fro
    process = multiprocessing.get_context("fork").Process(target=lambda: asyncio.run(flood(turn)))
    process.start()
    try:
        assert turn.begun.wait(60), "The flood did not begin."
        times = list(player.posts(turn.address))
        while process.is_alive() and not is_endless:
            times += player.posts(turn.address)
        assert not process.exitcode, "The flood failed."
        return times
    finally:
        process.kill()
        process.join()


def measure(site: Any, name: str, flood: Any, turns: int, shares_address: bool) -> float:
    player = Player(site.port, shares_address)
    answers, refusals = multiprocessing.RawValue("i"), multiprocessing.RawValue("i")
    quiet: list[float] = []
    busy: list[float] = []
    for number in range(turns):
        turn = Turn(site.port, next(addresses), number, answers, refusals, multiprocessing.Event())
        quiet += player.posts(turn.address)
        busy += posts_under(flood, turn, player)
        # These are answered once the flood's last requests have been.
        for path in ("/api/v1/me/", "/robots.txt", "/healthz"):
            get(site.url + path, headers={"X-Forwarded-For": turn.address})
    ratio = median(busy) / median(quiet)
    print(
        f"| {name} | {answers.value} | {refusals.value} | {median(quiet):.1f} | {median(busy):.1f} "
        f"| {quantiles(busy, n=20, method='inclusive')[-1]:.1f} | {max(busy):.0f} | {ratio:.1f} |",
        flush=True,
    )
    return ratio


def run(database: str, options: argparse.Namespace) -> None:
    floods = {name: flood for name, flood in scenarios().items() if options.only in name}
    with ExitStack() as stack:
        settings = {"HARU_TRUSTED_PROXIES": "1", "HARU_RATE_LIMIT": options.rate_limit}
        if database == "postgresql":
            settings["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).new_database()
        site = Site(stack.enter_context(tempfile.TemporaryDirectory()), settings)
        joins = options.turns if any("join" in name for name in floods) else 0
        fill = [sys.executable, "-m", "benchmarks.hosting_site", str(joins)]
        subprocess.run(fill, env=site.environment(), cwd=ROOT, check=True)
        stack.enter_context(site)
        print(f"\n| {database} | Answered | Refused | Quiet ms | Flooded | p95 | Worst | Ratio |")
        ratios = [
            measure(site, name, flood, options.turns, options.shared_address)
            for name, flood in floods.items()
        ]
        print(f"Worst ratio: {max(ratios):.1f} (target: {MOST_TIMES_SLOWER})")
        megabytes = peak_megabytes(site.process.pid)
        print(f"The worker's peak: {megabytes:.0f} MB (target: {MOST_MEGABYTES})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="default: both")
    parser.add_argument("--turns", type=int, default=2)
    parser.add_argument("--only", default="", help="scenarios whose name has this")
    parser.add_argument("--rate-limit", default="", help="HARU_RATE_LIMIT")
    parser.add_argument("--shared-address", action="store_true", help="post from the flood's")
    chosen = parser.parse_args()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * BURST), hard))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"DJANGO_SETTINGS_MODULE": "haru_site.settings", "HARU_DATA_DIR": scratch}
        django.setup()
        for each in [chosen.database] if chosen.database else ["sqlite", "postgresql"]:
            run(each, chosen)
