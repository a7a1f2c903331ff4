"""The fork's benchmark lines in Chromium, each from the question to a fresh worker's answer."""

import json
import statistics
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from playwright.sync_api import BrowserType, sync_playwright

from benchmarks.memory import peak_megabytes
from tests.support.chromium import launch_options
from tests.support.server import ROOT

ASK = """async (line) => {
    const { findFork } = await import("/js/search/client.js");
    const began = performance.now();
    const fork = await findFork({ workerUrl: "/js/search/worker.js", ...line });
    return { ...fork, elapsed: performance.now() - began };
}"""


class StaticFiles(SimpleHTTPRequestHandler):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args, directory=ROOT / "static")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=3600")  # the site's files are cached too
        super().end_headers()

    def log_message(self, *args: Any) -> None:
        pass


def ask(chromium: BrowserType, url: str, lines: list[Any]) -> tuple[list[Any], float]:
    """In a new browser: the answers, and by how many megabytes the page's peak memory rose."""
    with chromium.launch(**launch_options()) as browser:
        page = browser.new_page()
        page.goto(url)
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        renderers = [each["id"] for each in processes["processInfo"] if each["type"] == "renderer"]
        before = {pid: peak_megabytes(pid) for pid in renderers}
        answers = [page.evaluate(ASK, line) for line in lines]
        return answers, max(peak_megabytes(pid) - before[pid] for pid in renderers)


def main() -> None:
    lines = json.loads(subprocess.check_output(["node", ROOT / "benchmarks/fork.js", "--lines"]))
    with ThreadingHTTPServer(("127.0.0.1", 0), StaticFiles) as server, sync_playwright() as tool:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        answers, _ = ask(tool.chromium, url, lines)
        times = [answer["elapsed"] for answer in answers]
        _, megabytes = ask(tool.chromium, url, [lines[times.index(max(times))]])
        server.shutdown()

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
