"""Fills a site for the desk's benchmark: `python -m benchmarks.desk_history SHARE A_DAY`.

A share of 1 is a year. Half of what was ever marked, held or rejected still waits for review.
"""

import hashlib
import os
import random
import sys
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import chain, islice
from typing import Any

import django
from django.db import connection, transaction
from django.utils import timezone

from game.days import calendar
from game.klondike.rules import Fault

DAYS = 365
RESULTS_A_DAY = 3836
REJECTED_LINES = 30_000
PLAYERS = 20_000
REGULAR = 1  # the number of a player who posts every day
COMMON_NAMES = ["", "Mina", "봄이", "느린 거북"]
ROWS_A_STATEMENT = 1000

chance = random.Random(14)


def player(number: int) -> str:
    return hashlib.sha256(f"{number:032}".encode()).hexdigest()


def name(number: int) -> str:
    return COMMON_NAMES[number % 40] if number % 40 < len(COMMON_NAMES) else f"Player {number}"


def results(share: float, a_day: int) -> Iterator[dict[str, object]]:
    line = " ".join(["D", "7H-3"] * 75)
    for ago in reversed(range(round(DAYS * share))):
        day, start = calendar.today() - timedelta(ago), timezone.now() - timedelta(ago, hours=1)
        copied_lines = [chance.getrandbits(63) for _ in range(10)]
        others = chance.sample(range(REGULAR + 1, PLAYERS), a_day - 1)
        for order, number in enumerate([REGULAR, *others]):
            is_copy, is_short, is_held = (chance.random() < odds for odds in (0.01, 0.01, 0.001))
            yield {
                "day": day,
                "player": player(number),
                "name": name(number),
                "line": line,
                "line_hash": chance.choice(copied_lines) if is_copy else chance.getrandbits(63),
                "move_count": 100 if is_short else 130 + int(chance.lognormvariate(3.4, 0.5)),
                "reached_at": start + timedelta(milliseconds=order),
                "removed": chance.random() < 0.001,
                "within_par": is_short,
                "same_as_proof": False,
                "same_as_another": is_copy,
                "reviewed": (is_copy or is_short) and chance.random() < 0.5,
                "name_held": is_held,
            }


def rejected_lines(share: float) -> Iterator[dict[str, object]]:
    """All of the last 29 days, since older ones are deleted. Each wins under today's rules."""
    count, deals = round(REJECTED_LINES * share), calendar.table()
    for order in range(count):
        arrived_at = timezone.now() - timedelta(days=29) * (1 - order / count)
        deal, number = deals[calendar.day_at(arrived_at)], chance.randrange(2 * PLAYERS)
        assert deal
        yield {
            "day": deal.day,
            "player": player(number),
            "name": name(number),
            "line": deal.proof_text,
            "line_hash": chance.getrandbits(63),
            "move_count": deal.par,
            "fault": chance.choice(list(Fault)).value,
            "move_number": chance.randrange(1, 90),
            "release": f"1.{3 * order // count}",
            "arrived_at": arrived_at,
            "times": chance.choice([1, 1, 1, 2]),
            "reviewed": chance.random() < 0.5,
            "network": f"{chance.getrandbits(16):04x}",
        }


def decisions(share: float) -> Iterator[dict[str, object]]:
    count = round(DAYS * share) * 100
    for order in range(count):
        subject = player(chance.randrange(PLAYERS))
        yield {
            "made_at": timezone.now() - timedelta(days=(count - order) / 100),
            "reviewer": "dawn",
            "action": "mark_reviewed" if order % 20 else "remove",
            "outcome": "",
            "note": "" if order % 20 else "A copy",
            "player": subject,
            "tag": subject[:4],
            "subject": "result",
        }


def insert(table: str, rows: Iterable[dict[str, Any]]) -> None:
    rows = iter(rows)
    while batch := list(islice(rows, ROWS_A_STATEMENT)):
        places = ", ".join(["(" + ", ".join(["%s"] * len(batch[0])) + ")"] * len(batch))
        for row in batch:
            for field in row.keys() & {"reached_at", "arrived_at", "made_at"}:
                row[field] = connection.ops.adapt_datetimefield_value(row[field])
        connection.cursor().execute(
            f"INSERT INTO leaderboard_{table} ({', '.join(batch[0])}) VALUES {places}",
            list(chain.from_iterable(row.values() for row in batch)),
        )


def fill(share: float, a_day: int) -> None:
    from haru_site.database import prepare_database

    prepare_database()
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA cache_size=-500000")
    with transaction.atomic():
        insert("result", results(share, a_day))
        insert("rejectedreplay", rejected_lines(share))
        insert("decision", decisions(share))
        connection.cursor().execute(
            """INSERT INTO leaderboard_heldname (player, name, day, held_at, verdict)
            SELECT player, name, MIN(day), MIN(reached_at),
                CASE WHEN MIN(id) % 2 = 0 THEN 'waiting' ELSE 'declined' END
            FROM leaderboard_result WHERE name_held GROUP BY player, name"""
        )
        connection.cursor().execute(
            """INSERT INTO leaderboard_faultcount (arrived_on, release, fault, posts, not_kept)
            SELECT day, release, fault, SUM(times), 0 FROM leaderboard_rejectedreplay
            GROUP BY day, release, fault"""
        )
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have, over a year


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "haru_site.settings"
    django.setup()
    fill(float(sys.argv[1]), int(sys.argv[2]))
