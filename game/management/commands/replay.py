import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from game.klondike.deal import CANDIDATES, deal
from game.klondike.notation import Move
from game.klondike.replay import Verdict, replay
from game.klondike.rules import Fault
from game.management.base import DAY_HELP, FAILED, UNREADABLE, GameCommand, deal_in_table, read_day
from game.management.text_board import draw_board
from game.management.typed_line import TypedLine, UnreadableLine, read_line

MAX_BYTES = 4 * 2**20

REASONS = {
    Fault.STOCK_EMPTY: "the stock is empty",
    Fault.CANNOT_RECYCLE: "the waste turns over only when it has cards and the stock has none",
    Fault.CARD_UNAVAILABLE: "the card is face down, in the stock, or under another",
    Fault.DOES_NOT_FIT: "the card may not go there",
    Fault.ALREADY_WON: "the game was already won",
}


class Command(GameCommand):
    help = "Replays a line on a day's deal. Exits with 0 for a win, 1 for a fault, 2 if unreadable."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("day", metavar="DAY", help=DAY_HELP)
        parser.add_argument("file", metavar="FILE", help="the moves; - is standard input")
        parser.add_argument(
            "--candidate",
            type=int,
            choices=range(CANDIDATES),
            help="use this candidate of any date, in place of the table's deal",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        day, candidate = read_day(options["day"]), options["candidate"]
        if candidate is None:
            candidate = deal_in_table(day, UNREADABLE).candidate
        line = read_file(options["file"])
        if line.day not in (None, str(day)) or line.candidate not in (None, candidate):
            meant = describe_deal(line.day or day, line.candidate)
            message = f"The line is for {meant}, not for {describe_deal(day, candidate)}."
            raise CommandError(message, returncode=UNREADABLE)

        verdict = replay(deal(day, candidate), line.moves)
        self.stdout.write(f"{describe(verdict, line.moves)}\n\n{draw_board(verdict.position)}")
        if not verdict.won:
            sys.exit(FAILED)


def read_file(name: str) -> TypedLine:
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise UnreadableLine(f"it is larger than {MAX_BYTES // 2**20} MiB")
        return read_line(data)
    except (OSError, UnreadableLine) as error:
        source = "standard input" if name == "-" else name
        cause = error.strerror if isinstance(error, OSError) else error
        raise CommandError(f"Cannot read {source}: {cause}.", returncode=UNREADABLE) from None


def describe_deal(day: object, candidate: object) -> str:
    return f"{day!s:.20}" if candidate is None else f"candidate {candidate!r:.20} of {day!s:.20}"


def describe(verdict: Verdict, moves: list[Move]) -> str:
    count = "1 move" if len(moves) == 1 else f"{len(moves)} moves"
    fault, number = verdict.fault, verdict.move_number
    if fault is None:
        return f"Won in {count}."
    if number is None:
        return f"{fault}: every move is legal, but the game is not won after {count}."
    return f"{fault} at move {number} ({moves[number - 1]}): {REASONS[fault]}."
