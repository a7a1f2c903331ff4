"""The board's page on a slow phone: the CPU slowed four times, and a poor mobile link.

`--beside CHECKOUT` measures another checkout, with its own `.venv`, in turn with this one.
"""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Any

from playwright.sync_api import Browser, CDPSession, Locator, Page, sync_playwright

from game.days.table import FIRST_DAY, read_table
from tests.support.board import Board
from tests.support.chromium import launch_options
from tests.support.server import ROOT, Site

RUNS = 9
CPU_SLOWDOWN = 4
BETWEEN_TAPS_MS = 150  # the last card is still travelling
MOVES_A_TURN = 10
LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
DAY_PATH = f"/d/{FIRST_DAY}/"
LONG_SAVE = {
    "v": 1,
    "day": str(FIRST_DAY),
    "challenge": True,
    "moves": (["D"] * 24 + ["R"]) * 200,
}
# The baseline for taps: the least that a page can do about one.
BARE_PAGE = '<button onclick="this.textContent++" style="width: 99px; height: 99px">0</button>'

PROBES = """
    const seen = (window.seen = { shift: 0, taps: {} });
    const watch = (options, each) =>
        new PerformanceObserver((list) => list.getEntries().forEach(each)).observe(options);
    watch({ type: "layout-shift" }, (entry) => (seen.shift += entry.value));
    watch({ type: "event", durationThreshold: 16 }, ({ interactionId: id, duration }) => {
        if (id) seen.taps[id] = Math.max(seen.taps[id] ?? 0, duration);
    });
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
        if (key === "haru.past") seen.saveRead ??= performance.now();
        return getItem.call(this, key);
    };
    const whenSet = (name, then) =>
        new MutationObserver((_, observer) => {
            observer.disconnect();
            then(performance.now());
        }).observe(document, { subtree: true, attributeFilter: [name] });
    whenSet("data-board", (now) => (seen.playable = now));
    whenSet("data-card", (now) => {
        seen.laidOut = now;
        requestAnimationFrame(() => setTimeout(() => (seen.painted = performance.now())));
    });
"""


@contextmanager
def slow_phone(browser: Browser, slowdown: int = CPU_SLOWDOWN) -> Iterator[tuple[Page, CDPSession]]:
    with browser.new_context(
        viewport={"width": 390, "height": 844},
        device_scale_factor=2,
        has_touch=True,
        locale="ko-KR",
        service_workers="block",
    ) as context:
        page = context.new_page()
        page.add_init_script(PROBES)
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield page, devtools


def settled(page: Page) -> Any:
    page.wait_for_timeout(2500)
    return page.evaluate("seen")


def first_visit(browser: Browser, site: Site) -> dict[str, float]:
    with slow_phone(browser) as (page, devtools):
        sizes: dict[str, int] = {}
        addresses: dict[str, str] = {}
        devtools.on(
            "Network.requestWillBeSent",
            lambda sent: addresses.update({sent["requestId"]: sent["request"]["url"]}),
        )
        devtools.on(
            "Network.loadingFinished",
            lambda got: sizes.update({addresses[got["requestId"]]: got["encodedDataLength"]}),
        )
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", LINK)
        page.goto(site.url)
        seen = settled(page)
        needed = page.evaluate(
            """performance.getEntries()
                .filter((entry) => "transferSize" in entry && entry.startTime <= seen.playable)
                .map((entry) => entry.name)"""
        )
        return {
            "kB before the board is playable": sum(sizes[url] for url in needed) / 1000,
            "kB with what follows": sum(sizes.values()) / 1000,
            "ms until cards are on screen": seen["painted"],
            "ms until they are playable": seen["playable"],
            "ms until the bare HTML has arrived (baseline)": page.evaluate(
                "performance.getEntriesByType('navigation')[0].responseEnd"
            ),
            "layout shift": seen["shift"],
        }


def long_save(browser: Browser, site: Site) -> dict[str, float]:
    with slow_phone(browser) as (page, _):
        board = Board(page, site)
        board.store("past", json.dumps(LONG_SAVE))  # where every release looks
        board.open(DAY_PATH).expect_moves(5000)
        seen = settled(page)
        return {
            "ms to restore and lay out 5,000 moves": seen["laidOut"] - seen["saveRead"],
            "layout shift with that save": seen["shift"],
        }


class SteadyHand(Board):  # type: ignore[misc]
    """Or looking for the next card would run in the page before the last tap was painted."""

    def touch(self, target: Locator) -> None:
        super().touch(target)
        self.page.wait_for_timeout(BETWEEN_TAPS_MS)


def tap_times(page: Page, taps: int) -> list[float]:
    """The browser reports only taps of 16 ms or more, so the others count as 16."""
    reported = list(settled(page)["taps"].values())
    return reported + [16] * (taps - len(reported))


def taps_of_a_game(browser: Browser, sites: list[Site]) -> list[dict[str, float]]:
    """The sites take turns within the game, since a shared machine's speed drifts in seconds."""
    verified = read_table(ROOT / "game/days/days.txt")[FIRST_DAY]
    assert verified
    count = sum(2 if "-" in move else 1 for move in verified.proof)
    with ExitStack() as opened:
        phones = []
        for site in sites:
            page, devtools = opened.enter_context(slow_phone(browser, slowdown=1))
            board = SteadyHand(page, site).open(DAY_PATH)
            board.press("challenge")
            settled(page)
            devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
            phones.append((board, devtools))
        for start in range(0, len(verified.proof), MOVES_A_TURN):
            for board, devtools in phones:
                # A slowed page keeps a core busy even while it waits for its turn.
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
                board.play(verified.proof[start : start + MOVES_A_TURN])
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
                board.page.wait_for_timeout(BETWEEN_TAPS_MS)
        busy = [busy_seconds(devtools) for _, devtools in phones]
        return [
            tap_figures(board, count, seconds)
            for (board, _), seconds in zip(phones, busy, strict=True)
        ]


def busy_seconds(devtools: CDPSession) -> float:
    works = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return float(sum(each["value"] for each in metrics if each["name"] in works))


def tap_figures(board: Board, taps: int, busy: float) -> dict[str, float]:
    board.expect_state("won")
    times = tap_times(board.page, taps)
    return {
        "ms from tap to paint, 95th percentile": quantiles(times, n=20)[-1],
        "ms from tap to paint, mean": mean(times),
        "ms of script, style and layout a tap": 1000 * busy / taps,
    }


def taps_on_a_button(browser: Browser, count: int = 100) -> float:
    with slow_phone(browser) as (page, _):
        page.goto(f"data:text/html,{BARE_PAGE}")
        for _tap in range(count):
            page.touchscreen.tap(50, 50)
            page.wait_for_timeout(BETWEEN_TAPS_MS)
        return quantiles(tap_times(page, count), n=20)[-1]


def in_turn(
    measure: Callable[[Browser, Site], dict[str, float]],
) -> Callable[[Browser, list[Site]], list[dict[str, float]]]:
    return lambda browser, sites: [measure(browser, site) for site in sites]


def serve(opened: ExitStack, checkout: Path) -> Site:
    data = opened.enter_context(tempfile.TemporaryDirectory())
    command = (str(checkout / ".venv/bin/python"), str(checkout / "manage.py"))
    site: Site = opened.enter_context(Site(data, command=command, share_static_files=False))
    return site


def main() -> None:
    measures = {
        "visit": (in_turn(first_visit), RUNS),
        "save": (in_turn(long_save), RUNS),
        "taps": (taps_of_a_game, 3),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parser.add_argument("--only", choices=measures, action="append")
    options = parser.parse_args()

    with ExitStack() as opened:
        sites = [serve(opened, path.resolve()) for path in (ROOT, options.beside) if path]
        browser = opened.enter_context(sync_playwright()).chromium.launch(**launch_options())
        print("    here  beside   ratio" if options.beside else "    here")
        for chosen in options.only or measures:
            measure, runs = measures[chosen]
            rounds = [measure(browser, sites) for _ in range(runs)]
            for name in rounds[0][0]:
                figures = [
                    median(each[name] for each in side) for side in zip(*rounds, strict=True)
                ]
                if options.beside:
                    figures.append(figures[0] / figures[1] if figures[1] else float("nan"))
                print("".join(f"{figure:8.2f}" for figure in figures), name)
            if chosen == "taps":
                print(f"{taps_on_a_button(browser):8.2f} the 95th percentile on a bare button")


if __name__ == "__main__":
    main()
