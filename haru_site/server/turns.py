"""WSGI middleware that shares the site between addresses, and between the game and the database.

Each address has a queue for each kind of request, and only the first of a queue is served. So one
address cannot hold up another, and a win does not wait behind its own address's reads. Django runs
on two small pools of threads, so a database that hangs cannot hold up the game's pages.

A request that waits here holds one of the server's threads. The limits keep some of those free.
"""

import re
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest

from haru_site.server import busy
from leaderboard.errors import Refusal, too_many_requests, unavailable
from leaderboard.http.addresses import client_address

# Any other path is taken to use the database, so a new route cannot hold these up.
NEEDS_NO_DATABASE = re.compile(
    r"/(|service-worker\.js|manifest\.webmanifest|robots\.txt"
    r"|(d|guide|offline|static|privacy|link)(/.*)?)\Z"
)
# These pages are the same for everyone, until htmx asks them for the player's part.
FRAMES = re.compile(r"/(me|circles)/")
USUAL_POST_BYTES = 4096  # some 500 moves

DATABASE_THREADS = 4  # each keeps a connection
GAME_THREADS = 2

# How many requests may be under way at once.
SERVER_THREADS = 500
MOST_FOR_THE_DATABASE = 440
MOST_FROM_AN_ADDRESS = 460
MOST_IN_A_QUEUE = {"game": 300, "post": 300, "operator": 20, "other": 100}
# A database that has answered nothing for this long is taken to hang.
HANG_SECONDS = 1
# While a queue overflows, it rests this long before each turn. Serving it would slow the refusals,
# behind which other addresses' requests wait to be read.
REST_SECONDS = 0.05


def kind_of(request: WSGIRequest) -> str:
    path = request.path_info
    if NEEDS_NO_DATABASE.match(path) or (
        FRAMES.match(path) and "HTTP_HX_REQUEST" not in request.META
    ):
        return "game"
    if request.method == "POST" and path.rstrip("/") == "/api/v1/results":
        length = request.META.get("CONTENT_LENGTH", "")
        return "post" if length.isdecimal() and int(length) <= USUAL_POST_BYTES else "other"
    return "operator" if path.startswith(("/admin/", "/healthz")) else "other"


class Queues:
    """One address's requests: how many of each kind are under way, and whose turn it is."""

    def __init__(self) -> None:
        self.lengths: Counter[str] = Counter()
        self.turns = {kind: threading.Lock() for kind in MOST_IN_A_QUEUE}
        self.overflowed: set[str] = set()

    @contextmanager
    def turn(self, kind: str) -> Iterator[None]:
        with self.turns[kind]:
            if kind in self.overflowed:
                self.overflowed.remove(kind)
                time.sleep(REST_SECONDS)
            yield

    def is_full(self, kind: str) -> bool:
        lengths = self.lengths
        return lengths[kind] >= MOST_IN_A_QUEUE[kind] or lengths.total() >= MOST_FROM_AN_ADDRESS


class TakingTurns:
    def __init__(self, application: WSGIApplication) -> None:
        self.application = application
        # A pool starts its threads on first use, so it can be made before a fork.
        self.game_pool = ThreadPoolExecutor(GAME_THREADS, "game")
        self.database_pool = ThreadPoolExecutor(DATABASE_THREADS, "database")
        self.database_places = threading.Semaphore(MOST_FOR_THE_DATABASE)
        self.database_answered_at = time.monotonic()
        self.lock = threading.Lock()
        self.addresses: dict[str, Queues] = {}

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        request = WSGIRequest(dict(environ))  # a copy, since Django rewrites the path in it
        kind = kind_of(request)
        try:
            with self.place_in_queue(client_address(request), kind) as queues:
                if kind == "game":
                    with queues.turn(kind):
                        return self.game_pool.submit(self.answer, environ, respond).result()
                with self.place_for_the_database(), queues.turn(kind):
                    return self.database_pool.submit(self.answer, environ, respond).result()
        except Refusal as refusal:
            return busy.refuse(refusal, request, respond)

    def answer(self, environ: WSGIEnvironment, respond: StartResponse) -> list[bytes]:
        """Closes the response too: Django then tidies the connection of the thread it is on."""
        with closing(cast(Any, self.application(environ, respond))) as body:
            return list(body)

    @contextmanager
    def place_in_queue(self, address: str, kind: str) -> Iterator[Queues]:
        with self.lock:
            queues = self.addresses.setdefault(address, Queues())
            if settings.HARU_RATE_LIMIT and queues.is_full(kind):
                queues.overflowed.add(kind)
                raise too_many_requests()
            queues.lengths[kind] += 1
        try:
            yield queues
        finally:
            with self.lock:
                queues.lengths[kind] -= 1
                if not queues.lengths.total():
                    del self.addresses[address]

    @contextmanager
    def place_for_the_database(self) -> Iterator[None]:
        """With no place left, a request waits for one, unless the database hangs."""
        while not self.database_places.acquire(timeout=self.seconds_until_hang()):
            if not self.seconds_until_hang():
                raise unavailable()
        try:
            yield
        finally:
            self.database_answered_at = time.monotonic()
            self.database_places.release()

    def seconds_until_hang(self) -> float:
        return max(0, self.database_answered_at + HANG_SECONDS - time.monotonic())
