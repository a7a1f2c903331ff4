"""The review in Chromium, taking turns with the Numba solver on the very same searches."""

import argparse
import json
import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

from benchmarks.search_page import SearchPage, search_page
from game.klondike.deal import deal
from game.klondike.notation import Move
from game.klondike.position import Column, Position
from game.klondike.rules import play
from game.solver.beam import new_beam, steps_to
from game.solver.estimate import outlook_of
from game.solver.line import spell_line
from game.solver.position import layout_of, pack
from game.solver.search import NOT_FOUND, search
from tests.support.server import ROOT

COSTLY = 5
# The second opinion searches from every position, with each of these beams.
REFERENCE_PASSES = ((1_000, 10), (3_000, 50))

ASK = """async (win) => {
    const { reviewLine } = await import("/js/search/client.js");
    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
    let first;
    const onProgress = ({ moments }) => { if (moments.length) first ??= seconds(); };
    const review = await reviewLine({ workerUrl: "/js/search/worker.js", ...win, onProgress });
    return { ...review, first: first ?? seconds(), whole: seconds() };
}"""

beam_of = cache(new_beam)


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


def position_from(cards: Any) -> Position:
    columns = tuple(Column(tuple(each["down"]), tuple(each["up"])) for each in cards["columns"])
    return Position(
        tuple(cards["stock"]), tuple(cards["waste"]), tuple(cards["foundations"]), columns
    )


def repeat_in_numba(searches: list[Any]) -> dict[str, float]:
    numba, began = Numba(), time.process_time()
    for each in searches:
        position = position_from(each["position"])
        line = numba.solve(position, each["width"], each["familyLimit"], each["toBeat"])
        if line != each["line"]:
            raise SystemExit(f"The twins disagree on {each}")
    return {"numba": time.process_time() - began, "kernel": numba.kernel_seconds}


def reference_costs(win: Any) -> dict[int, int]:
    """What each move costs, by Numba's searches from every position and none of the review's."""
    moves = win["moves"]
    start = deal(date.fromisoformat(win["day"]), win["candidate"])
    positions = list(accumulate(moves, play, initial=start))
    lengths = [len(moves)] * len(positions)
    for width, limit in REFERENCE_PASSES:
        for made in reversed(range(len(moves))):
            if ending := Numba().solve(positions[made], width, limit, lengths[made] - made):
                same = next(at for at, move in enumerate(ending) if move != moves[made + at])
                for shared in range(made + same + 1):
                    lengths[shared] = min(lengths[shared], made + len(ending))
    return {number: b - a for number, (a, b) in enumerate(pairwise(lengths), start=1)}


def ask(page: SearchPage, win: Any) -> Any:
    return page.evaluate(ASK, {key: win[key] for key in ("day", "candidate", "par", "moves")})


def measure(page: SearchPage, win: Any) -> Any:
    before = page.cpu_seconds()
    review = ask(page, win)
    cpu = page.cpu_seconds() - before
    numba = repeat_in_numba(win["searches"])
    return (
        win
        | review
        | numba
        | {"cpu": cpu, "load": os.getloadavg()[0], "costs": reference_costs(win)}
    )


def megabytes_alone(win: Any) -> float:
    with search_page() as page:
        ask(page, win)
        return page.megabytes_gained()


def spread(values: list[float]) -> str:
    median = statistics.median(values)
    high = statistics.quantiles(values, n=20, method="inclusive")[-1]
    return f"median {median:.2f}, 95th percentile {high:.2f}, most {max(values):.2f}"


def report_speed(runs: list[Any]) -> None:
    print(f"Searches a review: {spread([len(run['searches']) for run in runs])}")
    print(f"Seconds to the first moment: {spread([run['first'] for run in runs])}")
    print(f"Seconds to the end: {spread([run['whole'] for run in runs])}")
    print(f"CPU seconds a review: {spread([run['cpu'] for run in runs])}")
    print(f"The machine's load average: {spread([run['load'] for run in runs])}")
    cpu, numba, kernel = (sum(run[key] for run in runs) for key in ("cpu", "numba", "kernel"))
    print(
        f"CPU: {cpu:.0f} s, which is {cpu / numba:.2f} times Numba's {numba:.0f} s, "
        f"and {cpu / kernel:.2f} times its compiled kernel's {kernel:.0f} s"
    )


def report_findings(runs: list[Any]) -> None:
    over = [run["lengths"][0] - run["par"] for run in runs]
    print(
        f"The shortest win known from the deal: within 2 of par in {sum(by <= 2 for by in over)}, "
        f"at par or under in {sum(by <= 0 for by in over)}"
    )
    found = [
        any(moment["number"] == number for moment in run["moments"])
        for run in runs
        for number, cost in run["costs"].items()
        if cost >= COSTLY
    ]
    print(f"Moves that cost {COSTLY} or more by Numba: {sum(found)} of {len(found)} are moments")
    same = [each["cost"] == run["costs"][each["number"]] for run in runs for each in run["moments"]]
    print(f"Moments: {sum(same)} of {len(same)} have the cost that Numba gives them")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wins", type=int, default=100)
    count = parser.parse_args().wins
    command = ["node", str(ROOT / "benchmarks/review_lines.js"), str(count)]
    wins = json.loads(subprocess.check_output(command))
    repeat_in_numba(wins[0]["searches"])  # Numba's compiling is not counted.
    with search_page() as page:
        runs = [measure(page, win) for win in wins]

    for kind in dict.fromkeys(run["kind"] for run in runs):
        over = [len(run["moves"]) - run["par"] for run in runs if run["kind"] == kind]
        print(f"{len(over)} wins {kind}: {min(over)} to {max(over)} moves over par")
    report_speed(runs)
    report_findings(runs)
    slowest = max(runs, key=lambda run: run["cpu"])
    widest = max(runs, key=lambda run: (run["searches"][-1]["width"], run["cpu"]))
    print(
        f"Memory added to the page's process: {megabytes_alone(slowest):.0f} MB by the slowest, "
        f"{megabytes_alone(widest):.0f} MB with a beam of {widest['searches'][-1]['width']:,}"
    )


if __name__ == "__main__":
    main()
