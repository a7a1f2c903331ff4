"""A post here, beside one in another checkout: `python -m benchmarks.post_beside FOLDER`.

The other checkout needs its own `.venv`. The two take short turns, so that a busy machine slows
both alike.
"""

import argparse
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

import django

from benchmarks.ranking import TURN, Visitor, cpu_seconds
from tests.support.postgres import Postgres
from tests.support.server import HARU, Site


def serve(stack: ExitStack, command: tuple[str, ...], postgres: Any) -> Visitor:
    env = {"HARU_RATE_LIMIT": "1000000/min"}  # Every post is counted, and none is refused.
    env |= {"DATABASE_URL": postgres.new_database()} if postgres else {}
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    site = Site(folder, env, command=command, share_static_files=False)
    return Visitor(stack.enter_context(site), players=0)


def compare(there: Visitor, here: Visitor, postgres: Any, turns: int) -> None:
    waits: dict[Visitor, list[float]] = {there: [], here: []}
    cpu = {there: 0.0, here: 0.0}
    for turn in range(1 + turns):
        for visitor in (there, here):
            before = cpu_seconds(visitor, postgres)
            seconds = [visitor.post() for _ in range(TURN)]
            if turn:  # The first turn warms up.
                waits[visitor] += seconds
                cpu[visitor] += (cpu_seconds(visitor, postgres) - before) / TURN / turns
    medians = {visitor: median(seconds) for visitor, seconds in waits.items()}
    for title, figures in (("median ms", medians), ("mean CPU ms", cpu)):
        old, new = 1000 * figures[there], 1000 * figures[here]
        print(f"  {title:<12} there {old:6.2f}   here {new:6.2f}   ratio {new / old:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=lambda text: Path(text).absolute())
    parser.add_argument("--turns", type=int, default=40)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    other = (f"{options.checkout}/.venv/bin/python", f"{options.checkout}/manage.py")

    for database in ("SQLite", "PostgreSQL"):
        print(database)
        with ExitStack() as stack:
            postgres = None if database == "SQLite" else stack.enter_context(Postgres(durable=True))
            there, here = (serve(stack, command, postgres) for command in (other, HARU))
            compare(there, here, postgres, options.turns)


if __name__ == "__main__":
    main()
