"""The server's processes and connections."""

import json
import os
import signal
import sqlite3
import threading
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPResponse
from unittest.mock import Mock

import psutil
import pytest

from haru_site.server.lanes import DATABASE_THREADS, NEEDS_NO_DATABASE, Lanes
from tests.support.api import connect, get, key_of, post, win
from tests.support.server import PATIENCE, Site, wait_until

MEBIBYTE = 1 << 20


def post_head(*headers):
    lines = [
        "POST /api/v1/results/ HTTP/1.1",
        "Host: localhost",
        f"Authorization: Bearer {key_of('anyone')}",
        "Content-Type: application/json",
        *headers,
    ]
    return "".join(f"{line}\r\n" for line in [*lines, ""]).encode()


def answer_on(connection):
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        return response.status, json.loads(response.read())


def workers_of(site, count):
    def all_there():
        children = psutil.Process(site.process.pid).children()
        alive = [child for child in children if child.status() != psutil.STATUS_ZOMBIE]
        return len(alive) == count and alive

    return wait_until(all_there, f"{count} workers")


def is_refused(site):
    try:
        connect(site).close()
    except ConnectionError:
        return True
    return False


@contextmanager
def writes_held_up(site):
    with closing(sqlite3.connect(site.data_dir / "haru.sqlite3")) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def begin_post(site, day, *headers):
    body = json.dumps({"day": str(day), "moves": win(day)}).encode()
    connection = connect(site)
    connection.sendall(post_head(f"Content-Length: {len(body)}", *headers) + body)
    return connection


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


def test_a_dead_worker_is_replaced_and_none_outlives_the_supervisor(tmp_path):
    with Site(tmp_path, workers=2) as site:
        victim, _ = workers_of(site, 2)
        victim.kill()
        wait_until(lambda: f"Worker {victim.pid} ended" in site.log, "the supervisor to notice")
        assert victim not in workers_of(site, 2)
        assert get(f"{site.url}/healthz").ok

        site.process.kill()
        wait_until(lambda: is_refused(site), "the workers to leave")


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


def test_a_database_that_hangs_does_not_hold_up_the_game(tmp_path, today):
    with Site(tmp_path, {"HARU_TRUSTED_PROXIES": 1}) as site, ExitStack() as stack:
        with writes_held_up(site):
            senders = (f"X-Forwarded-For: 192.0.2.{n}" for n in range(DATABASE_THREADS * 3))
            posts = [stack.enter_context(begin_post(site, today, each)) for each in senders]
            assert all(get(site.url).ok for _ in posts)
        assert sorted(answer_on(each)[0] for each in posts) == [200] * (len(posts) - 1) + [201]


@pytest.mark.parametrize("expect", [[], ["Expect: 100-continue"]])
def test_an_oversized_body_is_refused_before_it_is_sent(site, expect):
    with connect(site) as connection:
        connection.sendall(post_head(f"Content-Length: {10**12}", *expect))
        status, refusal = answer_on(connection)
    assert (status, refusal["code"]) == (413, "too_large")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_that_sends_all_of_an_oversized_body_still_reads_the_refusal(site, chunked):
    pieces = [b" " * MEBIBYTE] * 20
    with connect(site) as connection:
        if chunked:
            connection.sendall(post_head("Transfer-Encoding: chunked"))
            pieces = [b"%x\r\n%b\r\n" % (len(piece), piece) for piece in [*pieces, b""]]
        else:
            connection.sendall(post_head(f"Content-Length: {len(pieces) * MEBIBYTE}"))
        for piece in pieces:
            connection.sendall(piece)
        status, refusal = answer_on(connection)
    assert (status, refusal["code"]) == (413, "too_large")


def test_a_garbled_request_is_refused(site):
    with connect(site) as connection:
        connection.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert b" 400 " in connection.recv(100)


@pytest.mark.parametrize(
    "path", ["/", "/d/2026-01-01/", "/guide/", "/offline/", "/service-worker.js", "/robots.txt"]
)
def test_the_games_own_lane_takes_the_pages_that_need_no_database(client, path):
    assert NEEDS_NO_DATABASE.match(path)
    assert client.get(path).status_code == 200  # pytest-django fails any query here


@pytest.mark.parametrize("path", ["/ranking/", "/healthz", "/me/", "/desk/", "/guides/", "/new/"])
def test_any_other_path_waits_with_those_that_use_the_database(path):
    assert not NEEDS_NO_DATABASE.match(path)


class Waiting:
    """Stands in for a connection whose request is served until it is let go."""

    def __init__(self, path, address="198.51.100.1", length=0):
        headers = {"X_FORWARDED_FOR": address}
        self.requests = [Mock(path=path, headers=headers, chunked=False, content_length=length)]
        self.addr = ("127.0.0.1", 4711)
        self.begun, self.let_go = threading.Event(), threading.Event()

    def service(self):
        self.begun.set()
        self.let_go.wait(PATIENCE)


def test_a_client_with_many_connections_is_served_in_turn_and_holds_nobody_up(settings):
    settings.HARU_TRUSTED_PROXIES = 1
    lanes = Lanes()
    flood = [Waiting("/api/v1/results/", length=50_000), *(Waiting("/ranking/") for _ in range(15))]
    others = [Waiting("/ranking/", "198.51.100.2"), Waiting("/api/v1/results/"), Waiting("/")]
    for connection in flood + others:
        lanes.add_task(connection)
    for connection in others:
        assert connection.begun.wait(PATIENCE)
        connection.let_go.set()
    for turn, connection in enumerate(flood, 1):
        assert connection.begun.wait(PATIENCE)
        assert sum(each.begun.is_set() for each in flood) == turn
        connection.let_go.set()
    wait_until(lambda: not lanes.queues, "the queues to be forgotten")
