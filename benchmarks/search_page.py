"""A Chromium page that can load the searches, for the benchmarks of the fork and the review."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.memory import peak_megabytes
from tests.support.chromium import launch_options
from tests.support.server import ROOT


class StaticFiles(SimpleHTTPRequestHandler):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args, directory=ROOT / "static")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=3600")  # the site's files are cached too
        super().end_headers()

    def log_message(self, *args: Any) -> None:
        pass


class SearchPage:
    def __init__(self, browser: Browser, url: str) -> None:
        page = browser.new_page()
        page.goto(url)
        self.evaluate = page.evaluate
        self._session = browser.new_browser_cdp_session()
        self._peaks = {each["id"]: peak_megabytes(each["id"]) for each in self._renderers()}

    def cpu_seconds(self) -> float:
        """Of the page's process, which holds its workers and their compiler's threads."""
        return float(sum(each["cpuTime"] for each in self._renderers()))

    def megabytes_gained(self) -> float:
        """By how much the peak memory of the page's process has risen since it opened."""
        return max(peak_megabytes(pid) - before for pid, before in self._peaks.items())

    def _renderers(self) -> list[Any]:
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return [each for each in processes if each["type"] == "renderer"]


@contextmanager
def search_page() -> Iterator[SearchPage]:
    """In a new browser."""
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), StaticFiles) as server,
        sync_playwright() as tool,
        tool.chromium.launch(**launch_options()) as browser,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield SearchPage(browser, f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
