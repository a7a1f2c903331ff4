"""How long the server takes to judge a 120-move line. The target is 0.5 ms."""

import json
import sys
import time
import timeit
from collections.abc import Callable
from importlib.resources import as_file, files
from statistics import median

from game.days.table import read_table
from game.klondike.notation import parse_line
from game.klondike.replay import replay

MOVES = 120
TARGET_MS = 0.5


def milliseconds(work: Callable[[], object]) -> float:
    runs = timeit.repeat(work, timer=time.process_time, repeat=15, number=200)
    return median(runs) / 200 * 1000


def main() -> None:
    with as_file(files("game") / "days" / "days.txt") as path:
        verified = next(deal for deal in read_table(path).values() if deal and deal.par == MOVES)
    position, proof = verified.position(), verified.proof
    assert replay(position, proof).won

    baseline = milliseconds(lambda: json.loads(json.dumps(proof)))
    replayed = milliseconds(lambda: replay(position, proof))
    judged = milliseconds(lambda: replay(verified.position(), parse_line(verified.proof_text)))
    print(f"The {MOVES}-move proof of {verified.day}, in CPU time:")
    for name, taken in [
        ("to JSON and back (baseline)", baseline),
        ("replayed", replayed),
        ("dealt, parsed and replayed", judged),
    ]:
        print(f"  {name:28} {taken:6.3f} ms  {taken / baseline:5.1f}×")
    if judged >= TARGET_MS:
        sys.exit(f"That misses the target of {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
