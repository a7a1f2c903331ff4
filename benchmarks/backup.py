"""Time and memory of `haru backup` and `haru restore`: `python -m benchmarks.backup`.

The results go from SQLite to PostgreSQL and back. Django's `dumpdata` is the yardstick.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from tests.support.postgres import Postgres
from tests.support.server import ROOT, Site

FEW = 10_000
DUMPDATA = ("dumpdata", "leaderboard.result", "--format=jsonl", "--skip-checks", "--output")
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


def measure(label: str, site: Any, *arguments: str) -> None:
    started = time.perf_counter()
    process = subprocess.Popen([*site.command, *arguments, "-v0"], env=site.environment())
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, label
    print(
        f"  {label:26}{time.perf_counter() - started:7.1f} s"
        f"{usage.ru_utime + usage.ru_stime:7.1f} CPU s{usage.ru_maxrss * MAXRSS_UNIT / 1e6:6.0f} MB"
    )


def round_trip(players: int, folder: Path, postgres: Any) -> None:
    origin, back = Site(folder / "origin"), Site(folder / "back")
    there = Site(folder / "there", {"DATABASE_URL": postgres.new_database()})
    fill = [sys.executable, "-m", "benchmarks.ranking_site", "fill", str(players)]
    subprocess.run(fill, env=origin.environment(), cwd=ROOT, check=True, stdout=subprocess.DEVNULL)

    print(f"{players:,} results")
    file = str(folder / "haru.backup")
    measure("dumpdata of SQLite", origin, *DUMPDATA, f"{file}.jsonl.gz")
    measure("backup of SQLite", origin, "backup", file)
    measure("restore into PostgreSQL", there, "restore", file)
    measure("backup of PostgreSQL", there, "backup", file)
    measure("restore into SQLite", back, "restore", file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1_000_000)
    with Postgres(durable=True) as postgres:
        for players in (FEW, parser.parse_args().players):
            with tempfile.TemporaryDirectory() as folder:
                round_trip(players, Path(folder), postgres)


if __name__ == "__main__":
    main()
