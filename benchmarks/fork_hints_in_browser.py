"""Checked hints in Chromium, from the question to the answer, along whole games after the fork.

`python -m benchmarks.fork_hints_in_browser [DAYS]`. Each game starts a worker of its own.
"""

import json
import statistics
import subprocess
import sys

from benchmarks.search_page import search_page
from tests.support.server import ROOT

FOLLOW = """async ({ day, candidate, moves }) => {
    const { checkHint } = await import(`/js/search/client.js?${day}`);
    const [{ deal }, { replay }] = await Promise.all(
        ["deal", "replay"].map((name) => import(`/js/klondike/${name}.js`)),
    );
    const workerUrl = "/js/search/worker.js";
    const [Real, started, hints] = [Worker, [], []];
    Worker = class extends Real {
        constructor(...args) {
            started.push(super(...args));
        }
    };
    while (replay(deal(day, candidate), moves).fault) {
        const began = performance.now();
        const { hint } = await checkHint({ workerUrl, day, candidate, moves });
        hints.push([hint.move, performance.now() - began]);
        moves.push(hint.move);
    }
    Worker = Real;
    for (const worker of started) worker.terminate();
    return hints;
}"""


def report(title: str, times: list[float]) -> None:
    print(
        f"{len(times)} {title}: median {statistics.median(times):.1f} ms, "
        f"95th percentile {statistics.quantiles(times, n=20)[-1]:.1f} ms, "
        f"slowest {max(times):.0f} ms"
    )


def main() -> None:
    command = ["node", str(ROOT / "benchmarks/fork_hints.js"), "--lines", *sys.argv[1:]]
    with search_page() as page:
        games = [
            page.evaluate(FOLLOW, game) for game in json.loads(subprocess.check_output(command))
        ]
    hints = [hint for game in games for hint in game]
    report("hints", [elapsed for _, elapsed in hints])
    report("that move a card", [elapsed for move, elapsed in hints if "-" in move])
    report("first ones, with the worker's start", [game[0][1] for game in games])


if __name__ == "__main__":
    main()
