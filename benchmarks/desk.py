"""The review desk through `haru serve`, on SQLite and PostgreSQL: `python -m benchmarks.desk`.

Each page is asked for in turns of a site with a year of history and of one with a tenth of it.
Then the largest bulk actions run on the year's site, while a player posts without a pause.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from html import unescape
from itertools import count, product
from statistics import median
from typing import Any

import django
import psutil
import requests

from benchmarks.desk_history import REGULAR, RESULTS_A_DAY, player
from game.days import calendar
from tests.support import api
from tests.support.postgres import Postgres
from tests.support.server import ADMIN_PASSWORD, ROOT, Site

RESULTS, REJECTED = "leaderboard/result/", "leaderboard/rejectedreplay/"
NAMES = "leaderboard/heldname/"
ASKED_A_TURN = 3


def pages() -> dict[str, list[str]]:
    yesterday, tag = calendar.today() - timedelta(days=1), player(REGULAR)[:4]
    searches = ["Mina", "Player+17", "layer", "nobody", f"%23{tag}", f"Mina+%23{tag}"]
    return {
        "the round": [""],
        "overview": [f"{REJECTED}overview/"],
        "a row, a player": [
            f"{RESULTS}9/change/",
            f"{REJECTED}9/change/",
            f"leaderboard/player/{player(REGULAR)}/",
        ],
        "lists": [RESULTS, f"{RESULTS}?p=15", REJECTED, NAMES, "leaderboard/decision/"],
        "filters": [
            *(f"{RESULTS}?mark={mark}" for mark in ("waiting", "par", "proof", "copy")),
            *(f"{RESULTS}?{query}" for query in ("held=waiting", "removed__exact=1")),
            *(f"{rows}?day={yesterday}" for rows in (RESULTS, REJECTED)),
            f"{REJECTED}?reviewed__exact=0",
            f"{REJECTED}?release=1.0&fault__exact=stock_empty",
            f"{NAMES}?verdict=declined",
            "leaderboard/decision/?action__exact=block",
        ],
        "sorting": [f"{rows}?o={column}" for rows in (RESULTS, REJECTED) for column in "1234"],
        "search": [
            *(f"{rows}?q={term}" for rows in (RESULTS, REJECTED) for term in searches),
            f"{NAMES}?q=layer",
            "leaderboard/decision/?q=copy",
        ],
    }


class Desk:
    """A reviewer who is logged in."""

    def __init__(self, site: Any, postgres: Any) -> None:
        self.site, self.postgres = site, postgres
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers["Accept-Language"] = "en"
        self.get("login/")
        self.post("login/?next=/admin/", username="dawn", password=ADMIN_PASSWORD)

    def get(self, path: str) -> str:
        answer = self.session.get(f"{self.site.url}/admin/{path}", allow_redirects=False)
        assert answer.status_code == 200, (path, answer.status_code)
        return str(answer.text)

    def post(self, path: str, **form: str) -> str:
        form["csrfmiddlewaretoken"] = str(self.session.cookies["csrftoken"])
        answer = self.session.post(f"{self.site.url}/admin/{path}", form)
        answer.raise_for_status()
        return str(answer.text)

    def cpu_seconds(self) -> float:
        """Of the server and the database, by the scheduler's count, which is finer than ticks."""
        processes = [psutil.Process(self.site.process.pid)]
        if self.postgres:
            pid = (self.postgres.folder / "data" / "postmaster.pid").read_text().split()[0]
            database = self.site.env["DATABASE_URL"].rpartition("/")[2]
            backends = psutil.Process(int(pid)).children()
            processes += [each for each in backends if f" {database} " in " ".join(each.cmdline())]
        # Linux numbers a process's CPU clock so.
        return sum(time.clock_gettime((~each.pid << 3) | 2) for each in processes)

    def megabytes(self) -> float:
        return float(psutil.Process(self.site.process.pid).memory_info().rss / 1e6)


@contextmanager
def desk_with(share: float, a_day: int, postgres: Any) -> Iterator[Desk]:
    env = {"HARU_RATE_LIMIT": "off", "PYTHONPATH": ROOT}
    env |= {"DATABASE_URL": postgres.new_database()} if postgres else {}
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder, env)
        filling = [sys.executable, "-m", "benchmarks.desk_history", str(share), str(a_day)]
        subprocess.run(filling, env=site.environment(), check=True)
        site.create_admin("dawn")
        with site:
            yield Desk(site, postgres)


def compare_pages(tenth: Desk, year: Desk, turns: int) -> None:
    for kind, paths in pages().items():
        print(f"  {kind:<62}{'CPU ms: tenth':>14}{'year':>7}{'ratio':>7}")
        samples = defaultdict(list)
        for _turn, path, desk in product(range(turns), paths, (tenth, year)):
            before = desk.cpu_seconds()
            for _ in range(ASKED_A_TURN):
                desk.get(path)
            samples[path, desk].append(1000 * (desk.cpu_seconds() - before) / ASKED_A_TURN)
        for path in paths:
            small, large = median(samples[path, tenth]), median(samples[path, year])
            print(f"    {path[12:72]:<60}{small:>14.0f}{large:>7.0f}{large / small:>7.2f}")


def act_on_all(desk: Desk, path: str, action: str) -> str:
    """Selects all of a list, says yes to the question, and returns the desk's summary."""
    page = desk.post(path, action=action, select_across="1")
    if group := re.search('name="group" value="(.*?)"', page):
        page = desk.post(path, action=action, group=group[1], post="yes")
    return unescape(re.findall(r'<li class="(?:success|warning|error)">([^<]*)', page)[0])


def measure_bulk_actions(desk: Desk) -> None:
    today, numbers = calendar.today(), count()
    line = api.win(today, 3)
    for path, action in [
        (RESULTS, "remove"),
        (f"{REJECTED}?id__lte=500", "replay_again"),
        *((f"{RESULTS}?id__lte=500", each) for each in ("remove", "block", "delete_selected")),
    ]:
        waits = []
        with ThreadPoolExecutor(1) as reviewer:
            acting = reviewer.submit(act_on_all, desk, path, action)
            while not acting.done():
                started = time.perf_counter()
                assert api.post(desk.site.url, next(numbers), today, line).status_code == 201
                waits.append(time.perf_counter() - started)
        print(f"  {acting.result()}")
        print(
            f"    posts: median {median(waits):.3f} s, longest {max(waits):.3f} s; "
            f"the worker afterwards: {desk.megabytes():.0f} MB"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=float, default=1)
    parser.add_argument("--results-a-day", type=int, default=RESULTS_A_DAY)
    parser.add_argument("--turns", type=int, default=5)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    for database in ("SQLite", "PostgreSQL"):
        print(database, flush=True)
        with ExitStack() as stack:
            postgres = None if database == "SQLite" else stack.enter_context(Postgres(durable=True))
            tenth, year = (
                stack.enter_context(desk_with(share, options.results_a_day, postgres))
                for share in (options.years / 10, options.years)
            )
            compare_pages(tenth, year, options.turns)
            measure_bulk_actions(year)


if __name__ == "__main__":
    main()
