import os
import signal
import sys
from contextlib import ExitStack

import pytest

from tests.haru_site.server.connections import (
    answer_on,
    begin_post,
    is_refused,
    post_head,
    writes_held_up,
)
from tests.support.api import connect, get, post, win
from tests.support.server import PATIENCE, Site, wait_until


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_ends_it_cleanly_even_as_it_starts(tmp_path, no_warning, workers):
    with Site(tmp_path, no_warning, workers) as site:
        os.killpg(site.process.pid, signal.SIGINT)  # as a terminal does
        assert (site.process.wait(PATIENCE), site.log) == (0, "")
        assert is_refused(site)


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_lets_a_post_under_way_finish(tmp_path, no_warning, today, workers):
    with Site(tmp_path, no_warning, workers) as site, ExitStack() as stack:
        with writes_held_up(site):
            connection = stack.enter_context(begin_post(site, today))
            for _ in range(3):  # each takes a turn of the server's loop: accept, then read
                assert get(site.url).ok
            site.process.terminate()
            wait_until(lambda: is_refused(site), "the port to close")
        assert answer_on(connection)[0] == 201
        assert (site.process.wait(PATIENCE), site.log) == (0, "")


def test_a_database_that_hangs_cannot_keep_it_from_ending(tmp_path, today):
    program = "from haru_site.server import worker; worker.GRACE_SECONDS = 0.1"
    setup = "import os, django; os.environ['DJANGO_SETTINGS_MODULE'] = 'haru_site.settings'"
    script = f"{setup}; django.setup(); {program}; from haru_site.cli import main; main()"
    site = Site(tmp_path, command=(sys.executable, "-c", script))
    with site, writes_held_up(site), begin_post(site, today) as connection:
        assert all(get(site.url).ok for _ in range(3))
        assert site.stop() == 0
        assert connection.recv(100) == b""  # not the 503 that comes when SQLite gives up


def test_stalled_connections_hold_nobody_up(site, today):
    head = post_head("Content-Length: 2")
    with ExitStack() as stack:
        for sent in [b"", head[:40], head + b"{"]:
            for _ in range(50):
                stalled = stack.enter_context(connect(site))
                stalled.sendall(sent)
        assert get(site.url).ok
        assert post(site.url, "prompt", today, win(today, extra=200)).status_code == 201

        # They were answered while the others still waited, not after those had been dropped.
        stalled.sendall(b"}")
        assert answer_on(stalled)[1]["code"] == "malformed"


def test_a_body_over_a_mebibyte_is_refused_before_it_is_sent(site):
    with connect(site) as connection:
        connection.sendall(post_head(f"Content-Length: {2**20 + 1}"))
        assert b" 413 " in connection.recv(100)


def test_a_body_of_a_mebibyte_is_refused_in_the_apis_words(site):
    with connect(site) as connection:
        connection.sendall(post_head(f"Content-Length: {2**20}") + b" " * 2**20)
        status, refusal = answer_on(connection)
    assert (status, refusal["code"]) == (413, "too_large")


def test_a_garbled_request_is_refused(site):
    with connect(site) as connection:
        connection.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert b" 400 " in connection.recv(100)
