import json
from typing import Any

from django.core.management import CommandParser

from game.klondike.deal import CANDIDATES, deal
from game.klondike.notation import format_line
from game.management.base import DAY_HELP, GameCommand, needs_solver_extra, read_day


class Command(GameCommand):
    help = "Looks for a short win of deals of any date, with the table's budget."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("days", metavar="DAY", nargs="+", help=DAY_HELP)
        parser.add_argument(
            "--candidate",
            type=int,
            choices=range(CANDIDATES),
            default=0,
            help="which of the day's deals (default: 0)",
        )
        parser.add_argument("--json", action="store_true", help="write one JSON object a line")

    def handle(self, *args: Any, **options: Any) -> None:
        days, candidate = [read_day(text) for text in options["days"]], options["candidate"]
        with needs_solver_extra():
            from game.solver.solve import solve

        for day in days:
            moves = solve(deal(day, candidate))
            if options["json"]:
                answer = json.dumps({"day": str(day), "candidate": candidate, "moves": moves})
            elif moves:
                answer = f"{day}, candidate {candidate}: {len(moves)} moves: {format_line(moves)}"
            else:
                answer = f"{day}, candidate {candidate}: no win was found within the budget."
            self.stdout.write(answer)
            self.stdout.flush()
