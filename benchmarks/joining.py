"""What a join of two players costs, by the days that each has won: `python -m benchmarks.joining`.

It runs on SQLite, or on PostgreSQL with `TEST_DATABASE=postgresql`. All of the smaller side's days
are the larger's too, which is the dearer case. Each join is rolled back, so no flush is timed.
"""

import os
import time
from datetime import date, timedelta
from statistics import median

import django

DAYS_WON = (1, 30, 365, 3650)
TURNS = 15


def player_with(days: int, name: str) -> str:
    from game.days.calendar import closes_at, table
    from leaderboard.keys import hash_key
    from leaderboard.models import Result
    from leaderboard.results.best_win import as_result

    player = hash_key(f"{name} {days}")
    deals = (table().get(date(2026, 1, 1) + timedelta(days=n)) for n in range(days))
    Result.objects.bulk_create(
        as_result(player, deal, deal.proof_text, closes_at(deal.day)) for deal in deals if deal
    )
    return player


def milliseconds(one: str, other: str) -> float:
    from django.db import transaction

    from leaderboard.players.joining import link

    with transaction.atomic():
        started = time.perf_counter()
        link(one, other)
        seconds = time.perf_counter() - started
        transaction.set_rollback(True)
    return 1000 * seconds


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from haru_site.database import prepare_database

    prepare_database()
    smaller, larger = (
        {days: player_with(days, side) for days in DAYS_WON} for side in ("smaller", "larger")
    )
    print(f"{'median ms':<14}", *(f"{days:>8}" for days in DAYS_WON), " days on the larger side")
    for days, player in smaller.items():
        others = [other for more, other in larger.items() if more >= days]
        turns = [[milliseconds(player, other) for other in others] for _ in range(TURNS)]
        medians = list(map(median, zip(*turns, strict=True)))
        cells = " ".join(f"{each:8.1f}" for each in medians).rjust(9 * len(DAYS_WON) - 1)
        print(f"{days:>9} days", cells, f" last / first {medians[-1] / medians[0]:.2f}")


if __name__ == "__main__":
    main()
