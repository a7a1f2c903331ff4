"""What the review's two benchmarks share: the wins, and the Numba solver."""

import argparse
import json
import subprocess
import time
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.klondike.notation import Move
from game.klondike.position import Position
from game.solver.beam import new_beam, steps_to
from game.solver.estimate import outlook_of
from game.solver.line import spell_line
from game.solver.position import layout_of, pack
from game.solver.search import NOT_FOUND, search
from tests.support.server import ROOT

beam_of = cache(new_beam)


def reviewed_wins(description: str | None) -> list[Any]:
    """Those that the command line asks for, as `review_lines.js` gives them."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--wins", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="chooses the wins")
    asked = parser.parse_args()
    command = ["node", str(ROOT / "benchmarks/review_lines.js"), str(asked.wins), str(asked.seed)]
    return [json.loads(row) for row in subprocess.check_output(command).splitlines()]


@dataclass
class Numba:
    """Makes searches, and adds up the CPU time of the compiled kernel alone."""

    kernel_seconds: float = 0

    def solve(self, position: Position, width: int, limit: int, to_beat: int) -> list[Move] | None:
        beam, tables = beam_of(width), (pack(position), layout_of(position), outlook_of(position))
        began = time.process_time()
        node, _, _ = search(*tables, beam, limit, to_beat)
        self.kernel_seconds += time.process_time() - began
        return None if node == NOT_FOUND else list(spell_line(position, steps_to(beam, node)))
