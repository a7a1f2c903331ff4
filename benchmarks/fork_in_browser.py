"""The fork's benchmark lines in Chromium, each from the question to a fresh worker's answer."""

import json
import statistics
import subprocess

from benchmarks.search_page import search_page
from tests.support.server import ROOT

ASK = """async (line) => {
    const { findFork } = await import("/js/search/client.js");
    const began = performance.now();
    const fork = await findFork({ workerUrl: "/js/search/worker.js", ...line });
    return { ...fork, elapsed: performance.now() - began };
}"""


def main() -> None:
    lines = json.loads(subprocess.check_output(["node", ROOT / "benchmarks/fork.js", "--lines"]))
    with search_page() as page:
        answers = [page.evaluate(ASK, line) for line in lines]
    times = [answer["elapsed"] for answer in answers]
    with search_page() as page:
        page.evaluate(ASK, lines[times.index(max(times))])
        megabytes = page.megabytes_gained()

    exact = sum(answer["exact"] for answer in answers)
    print(f"{len(lines)} stuck lines; the exact last winnable position in {exact}")
    print(
        f"Elapsed: median {statistics.median(times):.0f} ms, "
        f"95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms, "
        f"slowest {max(times):.0f} ms"
    )
    print(f"The slowest line adds {megabytes:.0f} MB to the page's process")


if __name__ == "__main__":
    main()
