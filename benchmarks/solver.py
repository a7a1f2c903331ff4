"""Our solver beside pyksolve, deal by deal in one run. Needs the `solver` and `bench` extras."""

import argparse
import json
import multiprocessing
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple, TypeAlias

from tqdm import tqdm

from benchmarks import solver_peer
from benchmarks.memory import peak_megabytes
from game.klondike.deal import deal
from game.klondike.notation import Move
from game.klondike.replay import replay
from game.solver.solve import BUDGET, solve

FIRST_DAY = date(2037, 1, 1)  # none of these deals had a part in tuning the solver
PEER_LINES = Path(__file__).parent.parent / "tests" / "vectors" / "peer-lines.jsonl"

Solver: TypeAlias = Callable[[date], list[Move] | None]


def ours(day: date, passes: int) -> list[Move] | None:
    return solve(deal(day, 0), BUDGET[:passes])


OURS = "Haru, the table's budget"
PEER = "pyksolve, minimal 2,000,000"
SOLVERS: dict[str, Solver] = {
    "Haru, first pass": partial(ours, passes=1),
    "Haru, two passes": partial(ours, passes=2),
    OURS: partial(ours, passes=len(BUDGET)),
    "pyksolve, fast 500,000": partial(solver_peer.solve_fast, states=500_000),
    PEER: partial(solver_peer.solve_minimal, states=2_000_000),
}


class Attempt(NamedTuple):
    moves: int | None
    seconds: float
    megabytes: float  # the process's peak so far, above what it took to import Numba


Results: TypeAlias = dict[str, list[Attempt]]

MEGABYTES_AT_START = peak_megabytes()


def attempt(name: str, day: date) -> Attempt:
    started = time.process_time()
    line = SOLVERS[name](day)
    seconds = time.process_time() - started
    assert line is None or replay(deal(day, 0), line).won
    return Attempt(len(line) if line else None, seconds, peak_megabytes() - MEGABYTES_AT_START)


def race(names: list[str], days: list[date]) -> Results:
    """Each solver has a process, for its memory. They take turns, to meet the same noise."""
    results: Results = {name: [] for name in names}
    fresh = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pools = {name: stack.enter_context(ProcessPoolExecutor(1, fresh)) for name in names}
        for day in tqdm(days, unit="deal"):
            for name, pool in pools.items():
                results[name].append(pool.submit(attempt, name, day).result())
    return results


def mean_lengths(results: Results) -> tuple[int, dict[str, float]]:
    """How many deals all the solvers won, and each solver's mean on those."""
    deals = ([each.moves for each in attempts] for attempts in zip(*results.values(), strict=True))
    shared = [[moves for moves in lengths if moves] for lengths in deals if all(lengths)]
    return len(shared), dict(zip(results, map(mean, zip(*shared, strict=True)), strict=True))


def mean_seconds(attempts: list[Attempt]) -> float:
    return mean(each.seconds for each in attempts)


def print_table(results: Results) -> None:
    shared, lengths = mean_lengths(results)
    print(f"| Solver | Won | Mean moves on the {shared} that all won | CPU s a deal | Peak MB |")
    print("|---|---|---|---|---|")
    for name, attempts in results.items():
        won = sum(1 for each in attempts if each.moves)
        cost = f"{mean_seconds(attempts):.3f} | {attempts[-1].megabytes:.0f}"
        print(f"| {name} | {won} | {lengths[name]:.2f} | {cost} |")


def compare(attempts: list[Attempt], theirs: list[int | None], peer: str) -> bool:
    """Whether we win as many deals, and those that both win in no more moves."""
    pairs = list(zip((each.moves for each in attempts), theirs, strict=True))
    our_wins, their_wins = sum(1 for a, _ in pairs if a), sum(1 for _, b in pairs if b)
    both = [(a, b) for a, b in pairs if a and b]
    our_mean, their_mean = mean(a for a, _ in both), mean(b for _, b in both)
    print(
        f"Against {peer}: {our_wins} won to {their_wins}. On the {len(both)} that both won, "
        f"{our_mean:.2f} moves to {their_mean:.2f}: "
        f"shorter on {sum(a < b for a, b in both)}, longer on {sum(a > b for a, b in both)}."
    )
    return our_wins >= their_wins and our_mean <= their_mean


def shortest(lengths: list[int | None]) -> int | None:
    return min(filter(None, lengths), default=None)


def beats_recorded_lines() -> bool:
    lengths: dict[date, list[int | None]] = {}
    for line in map(json.loads, PEER_LINES.read_text().splitlines()):
        lengths.setdefault(date.fromisoformat(line["day"]), []).append(line["move_count"])
    attempts = race([OURS], list(lengths))[OURS]
    return compare(attempts, list(map(shortest, lengths.values())), "the best recorded peer line")


def plot(results: Results, path: Path) -> None:
    from matplotlib import pyplot, rcParams  # not at the top: it would count as a solver's memory

    rcParams["svg.fonttype"] = "none"
    shared, lengths = mean_lengths(results)
    figure, axes = pyplot.subplots(figsize=(7, 4), layout="constrained")
    for solver, colour in [("Haru", "#1f6552"), ("pyksolve", "#c0272d")]:
        names = [name for name in results if name.startswith(solver)]
        points = [(mean_seconds(results[name]), lengths[name]) for name in names]
        axes.plot(*zip(*points, strict=True), "o-", color=colour, label=solver)
        for name, point in zip(names, points, strict=True):
            label = f"{name.partition(', ')[2]}\n{sum(1 for a in results[name] if a.moves)} won"
            axes.annotate(label, point, (6, 6), textcoords="offset points", color=colour, size=9)
    axes.set(xscale="log", xlabel="CPU seconds a deal", ylabel=f"Mean moves, on {shared} deals")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.margins(x=0.4, y=0.2)
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw length against CPU time")
    options = parser.parse_args()

    ours(FIRST_DAY, passes=1)  # compiles, so that the others only load
    targets = {"the recorded lines": beats_recorded_lines()}
    results = race(list(SOLVERS), [FIRST_DAY + timedelta(days=n) for n in range(options.deals)])
    print_table(results)
    peers = [attempts for name, attempts in results.items() if name.startswith("pyksolve")]
    best = [shortest([each.moves for each in attempts]) for attempts in zip(*peers, strict=True)]
    share = mean_seconds(results[OURS]) / mean_seconds(results[PEER])
    targets["wins and length"] = compare(results[OURS], best, "pyksolve's better line")
    targets["a fifth of the CPU time"] = share <= 1 / 5
    targets["200 MB"] = results[OURS][-1].megabytes <= 200
    print(f"CPU time: {share:.1%} of {PEER}.")
    if options.plot:
        plot(results, options.plot)
    if missed := [target for target, met in targets.items() if not met]:
        sys.exit(f"Missed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
