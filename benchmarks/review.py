"""The review in Chromium, taking turns with the Numba solver on the very same searches."""

import os
import statistics
import time
from typing import Any

from benchmarks.review_wins import Numba, reviewed_wins
from benchmarks.search_page import SearchPage, search_page
from game.klondike.position import Column, Position

ASK = """async (win) => {
    const { reviewLine } = await import("/js/search/client.js");
    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
    let first;
    const onProgress = ({ moments }) => { if (moments.length) first ??= seconds(); };
    const review = await reviewLine({ workerUrl: "/js/search/worker.js", ...win, onProgress });
    const whole = seconds();
    return { review: JSON.parse(JSON.stringify(review)), first: first ?? whole, whole };
}"""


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
            raise SystemExit(f"The solver and its port disagree on {each}")
    return {"numba": time.process_time() - began, "kernel": numba.kernel_seconds}


def measure(page: SearchPage, run: Any) -> Any:
    before = page.cpu_seconds()
    answer = page.evaluate(ASK, run["win"])
    cpu = page.cpu_seconds() - before
    if answer["review"] != run["review"]:
        raise SystemExit(f"Chromium and Node disagree on {run['win']}")
    return (
        run | answer | repeat_in_numba(run["searches"]) | {"cpu": cpu, "load": os.getloadavg()[0]}
    )


def megabytes_alone(win: Any) -> float:
    with search_page() as page:
        page.evaluate(ASK, win)
        return page.megabytes_gained()


def spread(values: list[float]) -> str:
    median = statistics.median(values)
    high = statistics.quantiles(values, n=20, method="inclusive")[-1]
    return f"median {median:.2f}, 95th percentile {high:.2f}, most {max(values):.2f}"


def report_speed(runs: list[Any]) -> None:
    print(f"Searches a review: {spread([len(run['searches']) for run in runs])}")
    print(f"Seconds to the first moment: {spread([run['first'] for run in runs])}")
    print(f"Seconds to the labelled review: {spread([run['whole'] for run in runs])}")
    print(f"CPU seconds a review: {spread([run['cpu'] for run in runs])}")
    print(f"The machine's load average: {spread([run['load'] for run in runs])}")
    cpu, numba, kernel = (sum(run[key] for run in runs) for key in ("cpu", "numba", "kernel"))
    print(
        f"CPU: {cpu:.0f} s, which is {cpu / numba:.2f} times Numba's {numba:.0f} s, "
        f"and {cpu / kernel:.2f} times its compiled kernel's {kernel:.0f} s"
    )


def report_memory(runs: list[Any]) -> None:
    slowest = max(runs, key=lambda run: run["cpu"])["win"]
    # With no par line, and a par that is out of reach, the review makes every pass that it has.
    widest = slowest | {"known": [], "par": 0}
    print(
        f"Memory added to the page's process: {megabytes_alone(slowest):.0f} MB by the slowest, "
        f"and {megabytes_alone(widest):.0f} MB when it has to search for par"
    )


def main() -> None:
    runs = reviewed_wins(__doc__)
    repeat_in_numba(runs[0]["searches"])  # Numba's compiling is not counted.
    with search_page() as page:
        runs = [measure(page, run) for run in runs]

    for kind in dict.fromkeys(run["kind"] for run in runs):
        wins = [run["win"] for run in runs if run["kind"] == kind]
        over = [len(win["moves"]) - win["par"] for win in wins]
        print(f"{len(over)} wins {kind}: {min(over)} to {max(over)} moves over par")
    at_par = sum(run["review"]["lengths"][0] <= run["win"]["par"] for run in runs)
    print(f"The shortest known win is par or better in {at_par} of {len(runs)}")
    report_speed(runs)
    report_memory(runs)


if __name__ == "__main__":
    main()
