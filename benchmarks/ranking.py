"""The ranking through `haru serve`, on SQLite and PostgreSQL: `python -m benchmarks.ranking`.

A post is set against a bare DRF view, and a day of a million players against one of a thousand, or
against the same day in another checkout.
What is compared takes short turns, so that a busy machine slows both alike. Waiting for a core
would still flatter the ratios, so the CPU time of the server and the database is given too.
"""

import argparse
import json
import os
import random
import secrets
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import timedelta
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from statistics import mean, median
from typing import Any, TypeAlias

import django
import psutil

from benchmarks.ranking_site import DAYS_PLAYED, FULL_SIZE, REGULARS, key_of, regular
from game.days import calendar
from tests.support.lines import win
from tests.support.postgres import Postgres
from tests.support.server import ROOT, Site

FEW = 1000
TURN = 25  # requests


class Visitor:
    """One kept-alive connection to a site. Each kind of request returns the seconds it took."""

    def __init__(self, site: Any, players: int) -> None:
        self.site, self.players = site, players
        self.connection = HTTPConnection("127.0.0.1", site.port)
        self.chance = random.Random(1)
        deal = calendar.offered_deal(calendar.today())
        assert deal
        self.day, self.par, self.opening = deal.day, deal.par, win(deal, 26)[:-1]

    def bare(self) -> float:
        return self._ask("/bare/", secrets.token_hex(16), self._new_win())[0]

    def post(self) -> float:
        return self._ask("/api/v1/results/", secrets.token_hex(16), self._new_win())[0]

    def first_page(self) -> float:
        return self._page()

    def deep_page(self) -> float:
        """Some four fifths of the way down, and from the middle of a tie."""
        midnight = calendar.ends_at(self.day - timedelta(days=1))
        moment = int(midnight.timestamp()) * 10**6 + self.chance.randrange(self.players)
        return self._page(f"?after={self.par + 45}-{moment}-0")

    def page_with_me(self) -> float:
        return self._page(key=key_of(self.chance.randrange(self.players)))

    def standing(self) -> float:
        return self._as_regular("days/{day}/result/", "moves", None)

    def me(self) -> float:
        return self._as_regular("me/", "results", DAYS_PLAYED)

    def circle_day(self) -> float:
        return self._as_regular("circles/{circle}/days/{day}/", "results", FULL_SIZE)

    def circle_week(self) -> float:
        return self._as_regular("circles/{circle}/days/{day}/week/", "results", FULL_SIZE)

    def day_circles(self) -> float:
        return self._as_regular("days/{day}/circles/", "circles", None)

    def worker_megabytes(self) -> float:
        """With one worker, the server is one process."""
        return float(psutil.Process(self.site.process.pid).memory_info().rss / 1e6)

    def _new_win(self) -> dict[str, object]:
        """A line of its own, some 35 moves over par: the last king wanders before it goes up."""
        moves = list(self.opening)
        king = moves[-1][:2]
        for _ in range(self.chance.randrange(6, 13)):
            moves.append(f"{king}-{self.chance.choice('1234567'.replace(moves[-1][-1], ''))}")
        return {"day": str(self.day), "name": "느린 거북", "moves": [*moves, f"{king}-F"]}

    def _as_regular(self, route: str, part: str, rows: int | None) -> float:
        """That part of the answer must have so many rows, or some."""
        key, circle = regular(self.chance.randrange(REGULARS), self.players)
        seconds, answer = self._ask("/api/v1/" + route.format(circle=circle, day=self.day), key)
        assert len(answer[part]) == rows if rows else answer[part]
        return seconds

    def _page(self, query: str = "", key: str = "") -> float:
        seconds, page = self._ask(f"/api/v1/days/{self.day}/ranking/{query}", key)
        assert len(page["results"]) == 50
        assert bool(page["me"]) == bool(key)
        return seconds

    def _ask(self, path: str, key: str, body: object = None) -> tuple[float, Any]:
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        encoded = json.dumps(body).encode() if body else None
        started = time.perf_counter()
        self.connection.request("POST" if body else "GET", path, encoded, headers)
        response = self.connection.getresponse()
        answer = response.read()
        seconds = time.perf_counter() - started
        assert response.status == (201 if body else 200), answer
        return seconds, json.loads(answer)


WORK = (
    Visitor.bare,
    Visitor.post,
    Visitor.first_page,
    Visitor.deep_page,
    Visitor.page_with_me,
    Visitor.standing,
    Visitor.me,
    Visitor.circle_day,
    Visitor.circle_week,
    Visitor.day_circles,
)
Samples: TypeAlias = dict[tuple[Callable[[Visitor], float], Visitor], list[float]]


@contextmanager
def site_with(checkout: Path, players: int, postgres: Any, rate_limit: str) -> Iterator[Visitor]:
    launcher = (f"{checkout}/.venv/bin/python", "-P", "-m", "benchmarks.ranking_site")
    env = {"HARU_RATE_LIMIT": rate_limit, "PYTHONPATH": checkout}
    env |= {"DATABASE_URL": postgres.new_database()} if postgres else {}
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder, env, command=launcher, share_static_files=checkout == ROOT)
        filling = [*launcher, "fill", str(players)]
        size = subprocess.check_output(filling, env=site.environment(), text=True).strip()
        print(f"  {players:,} players, {size} bytes a result with its indexes", flush=True)
        subprocess.check_call([*launcher, "befriend", str(players)], env=site.environment())
        with site:
            yield Visitor(site, players)


def cpu_seconds(visitor: Visitor, postgres: Any) -> float:
    processes = [psutil.Process(visitor.site.process.pid)]
    if postgres:
        pid = (postgres.folder / "data" / "postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        processes += [postmaster, *postmaster.children()]
    seconds = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):  # then it counts among its parent's ended children
            seconds += sum(process.cpu_times()[:4])
    return seconds


def compare(few: Visitor, many: Visitor, postgres: Any, turns: int, only: list[str]) -> None:
    chosen = [work for work in WORK if work.__name__ in ("bare", "post", *only) or not only]
    waits: Samples = defaultdict(list)
    cpu: Samples = defaultdict(list)
    for turn, work, visitor in product(range(1 + turns), chosen, (few, many)):
        before = cpu_seconds(visitor, postgres)
        seconds = [work(visitor) for _ in range(TURN)]
        if turn:  # the first warms up
            waits[work, visitor] += seconds
            cpu[work, visitor].append((cpu_seconds(visitor, postgres) - before) / TURN)

    for title, samples, average in (("median ms", waits, median), ("mean CPU ms", cpu, mean)):
        ms = {key: 1000 * average(seconds) for key, seconds in samples.items()}
        print(f"  {title:<20}{few.players:>10,}{many.players:>11,}{'ratio':>7}")
        for work in chosen:
            small, large = ms[work, few], ms[work, many]
            print(f"    {work.__name__:<18}{small:>10.2f}{large:>11.2f}{large / small:>7.2f}")
        small, large = (ms[Visitor.bare, site] / ms[Visitor.post, site] for site in (few, many))
        print(f"    {'post / bare rate':<18}{small:>10.2f}{large:>11.2f}")
    print(f"  {'worker MB':<20}{few.worker_megabytes():>10.0f}{many.worker_megabytes():>11.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1_000_000)
    parser.add_argument("--turns", type=int, default=12)
    parser.add_argument("--rate-limit", default="1000000/min", help="counted, but never reached")
    parser.add_argument("--only", nargs="+", default=[], choices=[work.__name__ for work in WORK])
    parser.add_argument("--beside", type=Path, help="a checkout with a .venv, as the first column")
    options = parser.parse_args()
    baseline = (options.beside.resolve(), options.players) if options.beside else (ROOT, FEW)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    for database in ("SQLite", "PostgreSQL"):
        print(database)
        with ExitStack() as stack:
            postgres = None if database == "SQLite" else stack.enter_context(Postgres(durable=True))
            few, many = (
                stack.enter_context(site_with(checkout, players, postgres, options.rate_limit))
                for checkout, players in (baseline, (ROOT, options.players))
            )
            compare(few, many, postgres, options.turns, options.only)


if __name__ == "__main__":
    main()
