import json
import selectors
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

import pytest
from django.test import RequestFactory

from haru_site.server import turns
from haru_site.server.turns import TakingTurns, kind_of
from tests.haru_site.server.connections import (
    answer_on,
    begin_post,
    writes_held_up,
)
from tests.support.api import get
from tests.support.server import PATIENCE, Site, wait_until

POST = {"method": "POST", "path": "/api/v1/results/", "data": "{}"}
HELD = {"HTTP_X_HELD": "yes"}


class Server:
    """The middleware around an application that holds marked requests until they are let go."""

    def __init__(self, threads):
        self.threads = threads
        self.let_go = threading.Event()
        self.held, self.served_on = [], set()
        self.middleware = TakingTurns(self.application)

    def application(self, environ, respond):
        self.served_on.add(threading.get_ident())
        if "HTTP_X_HELD" in environ:
            self.held.append(environ)
            self.let_go.wait(PATIENCE)
        respond("200 OK", [])
        yield b"ok"

    def ask(self, method="GET", path="/api/v1/me/", address="192.0.2.1", **more):
        environ = RequestFactory().generic(method, path, REMOTE_ADDR=address, **more).environ
        head = []
        body = b"".join(self.middleware(environ, lambda *given: head.extend(given)))
        return int(head[0][:3]), dict(head[1]), body

    def begin(self, count, **request):
        return [self.threads.submit(self.ask, **request, **HELD) for _ in range(count)]

    def finish(self, requests):
        self.let_go.set()
        return Counter(request.result()[0] for request in requests)


@pytest.fixture
def server(settings):
    settings.HARU_RATE_LIMIT = (60, 60)
    with ThreadPoolExecutor(1000) as threads:
        server = Server(threads)
        yield server
        server.let_go.set()
    assert not server.middleware.addresses


def first_answer(requests):
    return next(as_completed(requests, PATIENCE)).result()


def test_excess_from_an_address_is_refused_and_the_rest_holds_nobody_up(server):
    reads = server.begin(101, HTTP_ACCEPT_LANGUAGE="ko")
    status, headers, body = first_answer(reads)
    assert (status, headers["Retry-After"], json.loads(body)["code"]) == (429, "5", "too_many")
    assert "요청" in json.loads(body)["message"]
    assert server.ask(**POST | {"data": " " * 50_000})[0] == 429
    assert server.ask(path="/ranking/")[1]["Content-Type"].startswith("text/plain")

    for request in (POST, {"path": "/"}, {"path": "/healthz"}, {"address": "192.0.2.2"}):
        assert server.ask(**request)[0] == 200
    wait_until(lambda: server.held, "the first read to begin")
    assert len(server.held) == 1
    assert server.finish(reads) == {200: 100, 429: 1}


def test_three_hundred_posts_at_once_from_one_address_are_answered(server):
    posts = server.begin(301, **POST)
    assert first_answer(posts)[0] == 429
    assert server.finish(posts) == {200: 300, 429: 1}


def test_no_mix_of_requests_lets_one_address_take_all_of_the_servers_threads(server):
    requests = server.begin(300, **POST) + server.begin(turns.SERVER_THREADS - 300, path="/")
    wait_until(lambda: sum(each.done() for each in requests) == 40, "the refusals")
    assert server.finish(requests) == {200: 460, 429: 40}


def test_with_the_rate_limit_off_a_load_of_any_size_waits_for_a_database_that_works(
    server, settings, monkeypatch
):
    settings.HARU_RATE_LIMIT = None
    monkeypatch.setattr(turns, "HANG_SECONDS", PATIENCE)
    reads = server.begin(600)
    queues = wait_until(lambda: server.middleware.addresses.get("192.0.2.1"), "the first read")
    wait_until(lambda: queues.lengths.total() == 600, "all the reads")
    assert server.finish(reads) == {200: 600}
    assert len(server.served_on) <= 4  # and so are the database's connections


def test_a_database_that_hangs_does_not_hold_up_the_game(tmp_path, today):
    with Site(tmp_path, {"HARU_TRUSTED_PROXIES": 1}) as site, ExitStack() as stack:
        with writes_held_up(site):
            count = turns.SERVER_THREADS + 10
            senders = (f"X-Forwarded-For: 192.0.2.{n % 99}" for n in range(count))
            posts = [stack.enter_context(begin_post(site, today, each)) for each in senders]
            selector = stack.enter_context(selectors.DefaultSelector())
            for connection in posts:
                selector.register(connection, selectors.EVENT_READ)
            excess = len(posts) - turns.MOST_FOR_THE_DATABASE

            def refused():
                answered = [key.fileobj for key, _ in selector.select(0)]
                return len(answered) == excess and answered

            turned_away = wait_until(refused, "the refusals")
            assert all(get(site.url + path).ok for path in ("/", "/privacy/", "/link/"))
            for connection in turned_away:
                status, refusal = answer_on(connection)
                assert (status, refusal["code"]) == (503, "unavailable")
                assert connection.recv(1) == b""  # The connection is free for someone else.
        statuses = Counter(answer_on(each)[0] for each in posts if each not in turned_away)
    assert statuses == {201: 1, 200: turns.MOST_FOR_THE_DATABASE - 1}


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/d/2026-01-01/",
        "/guide/",
        "/offline/",
        "/service-worker.js",
        "/robots.txt",
        "/privacy/",
        "/link/",
        "/me/",
        "/circles/",
        "/circles/7/",
    ],
)
def test_the_games_own_pool_takes_the_pages_that_need_no_database(client, path):
    response = client.get(path)  # pytest-django fails any query here
    assert (response.status_code, kind_of(response.wsgi_request)) == (200, "game")


@pytest.mark.parametrize("path", ["/ranking/", "/healthz", "/me/", "/desk/", "/guides/", "/new/"])
def test_any_other_request_waits_with_those_that_use_the_database(rf, path):
    assert kind_of(rf.get(path, headers={"HX-Request": "true"})) != "game"
