"""The fork's benchmark lines in Chromium, each from the question to a fresh worker's answer."""

import json
import shutil
import statistics
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
ASK = """async (line) => {
    const { findFork } = await import("/js/fork/client.js");
    const began = performance.now();
    const fork = await findFork({ workerUrl: "/js/fork/worker.js", ...line });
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


def main() -> None:
    lines = json.loads(subprocess.check_output(["node", ROOT / "benchmarks/fork.js", "--lines"]))
    with ThreadingHTTPServer(("127.0.0.1", 0), StaticFiles) as server, sync_playwright() as tool:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = tool.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        answers = [page.evaluate(ASK, line) for line in lines]
        server.shutdown()

    times = [answer["elapsed"] for answer in answers]
    exact = sum(answer["exact"] for answer in answers)
    print(f"{len(lines)} stuck lines; the exact last winnable position in {exact}")
    print(
        f"Elapsed: median {statistics.median(times):.0f} ms, "
        f"95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms, "
        f"slowest {max(times):.0f} ms"
    )


if __name__ == "__main__":
    main()
