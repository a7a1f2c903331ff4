"""Runs the browsers' real player code in Node, against a real server: see `tests/js/served`.

For a longer or another run: `SEQUENCES=10000 SEED=0 pytest -s tests/test_served_players.py`.
"""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, date, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tests.support import api
from tests.support.clocked_site import ClockedSite
from tests.support.server import ROOT

DAYS = [date(2026, 1, 5), date(2026, 1, 6)]


class Operator(BaseHTTPRequestHandler):
    """Sets the clock and puts the database back, by SQLite's own backup, while the site runs."""

    def do_GET(self):
        order, _, argument = self.path.strip("/").partition("/")
        answer = getattr(self, order)(*argument.split())
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def wins(self):
        return {str(day): [api.win(day, extra) for extra in range(25)] for day in DAYS}

    def clock(self, seconds):
        self.server.site.set_clock(datetime.fromtimestamp(float(seconds), UTC))

    def backup(self):
        copy(self.server.site, "haru.sqlite3", "backup")

    def restore(self):
        copy(self.server.site, "backup", "haru.sqlite3")

    def empty(self):
        copy(self.server.site, "empty", "haru.sqlite3")

    def log_request(self, *_):
        pass


def copy(site, source, target):
    with (
        closing(sqlite3.connect(site.data_dir / source)) as read,
        closing(sqlite3.connect(site.data_dir / target)) as written,
    ):
        read.backup(written)


@pytest.fixture(scope="module")
def addresses(tmp_path_factory):
    data = tmp_path_factory.mktemp("served")
    with (
        ClockedSite(data, datetime.now(UTC), env={"HARU_RATE_LIMIT": "off"}) as site,
        HTTPServer(("127.0.0.1", 0), Operator) as operator,
    ):
        copy(site, "haru.sqlite3", "empty")
        operator.site = site
        Thread(target=operator.serve_forever).start()
        yield {"SITE": site.url, "OPERATOR": f"http://127.0.0.1:{operator.server_port}"}
        operator.shutdown()


@pytest.mark.parametrize("script", ["stories", "sequences"])
def test_players(addresses, script):
    command = ["node", "--test-reporter=spec", f"tests/js/served/{script}.js"]
    subprocess.run(command, cwd=ROOT, env=os.environ | addresses, check=True)
