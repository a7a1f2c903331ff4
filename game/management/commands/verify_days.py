import hashlib
from collections.abc import Iterator
from typing import Any

from django.core.management import CommandError

from game.days.table import Table, days_from, last_day
from game.klondike.replay import replay
from game.management.base import GameCommand, site_table


class Command(GameCommand):
    help = "Replays every proof in the table of days."

    def handle(self, *args: Any, **options: Any) -> str:
        table = site_table()
        problems = list(find_problems(table))
        for problem in problems:
            self.stderr.write(problem)
        if problems:
            raise CommandError(f"The table fails on {len(problems):,} of its days.")

        deals = sum(1 for verified in table.values() if verified)
        return (
            f"Verified {next(iter(table))} through {last_day(table)}. "
            f"Proofs that replay to a win: {deals:,}. Days with no deal: {len(table) - deals:,}.\n"
            f"Digest of the deals: {digest_of(table)}"
        )


def find_problems(table: Table) -> Iterator[str]:
    for day in days_from(next(iter(table)), last_day(table)):
        if day not in table:
            yield f"{day}: missing"
        elif verified := table[day]:
            verdict = replay(verified.position(), verified.proof)
            if not verdict.won:
                where = f" at move {verdict.move_number}" if verdict.move_number else ""
                yield f"{day}: {verdict.fault}{where}"


def digest_of(table: Table) -> str:
    """The same on any two servers that deal the same cards on every day."""
    deals = "".join(f"{day} {deal.candidate}\n" for day, deal in table.items() if deal)
    return hashlib.sha256(deals.encode()).hexdigest()[:16]
