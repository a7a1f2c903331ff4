import json
from typing import Any

from django.core.management import CommandParser

from game.klondike.deal import shuffle
from game.management.base import DAY_HELP, GameCommand, deal_in_table, read_day
from game.management.text_board import draw_board


class Command(GameCommand):
    help = "Draws a day's deal. Days to come are shown too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("day", metavar="DAY", help=DAY_HELP)
        parser.add_argument("--json", action="store_true", help="give every card, and the proof")

    def handle(self, *args: Any, **options: Any) -> str:
        verified = deal_in_table(read_day(options["day"]))
        day, candidate, par = verified.day, verified.candidate, verified.par
        if not options["json"]:
            return f"{day}, candidate {candidate}, par {par}\n\n{draw_board(verified.position())}"
        return json.dumps(
            {
                "day": day.isoformat(),
                "candidate": candidate,
                "cards": shuffle(day, candidate),
                "par": par,
                "proof": verified.proof,
            }
        )
