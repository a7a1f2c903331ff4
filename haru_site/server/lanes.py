"""Which thread serves a request, and when.

There are two sets of threads, so that a database that hangs cannot hold up the game's pages. And a
client's requests take turns, so that one with many connections cannot hold up other clients.
"""

import re
import threading
from collections import deque
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from django.http import HttpRequest
from waitress.task import ThreadedTaskDispatcher

from leaderboard.http.addresses import client_address

# Any other path is taken to use the database, so a new route cannot hold these up.
NEEDS_NO_DATABASE = re.compile(
    r"/(|service-worker\.js|manifest\.webmanifest|robots\.txt|(d|guide|offline|static)/.*)\Z"
)
DATABASE_THREADS = 4  # and as many connections
OTHER_THREADS = 2
USUAL_POST_BYTES = 4096  # some 500 moves


class Queue(NamedTuple):
    """Many people can share an address, so a win does not wait behind another kind of request."""

    address: str
    kind: str


def kind_of(request: Any) -> str:
    path = getattr(request, "path", "")  # A garbled request has none.
    if NEEDS_NO_DATABASE.match(path):
        return "game"
    if path == "/api/v1/results/":
        is_usual = not request.chunked and request.content_length <= USUAL_POST_BYTES
        return "post" if is_usual else "other"
    return "operator" if path.startswith(("/admin/", "/healthz")) else "other"


def queue_of(channel: Any) -> Queue:
    request = channel.requests[0]
    forwarded = request.headers.get("X_FORWARDED_FOR", "")
    sender = SimpleNamespace(
        META={"REMOTE_ADDR": channel.addr[0], "HTTP_X_FORWARDED_FOR": forwarded}
    )
    return Queue(client_address(cast(HttpRequest, sender)), kind_of(request))


class Lanes:
    """Stands in for waitress's one dispatcher."""

    def __init__(self) -> None:
        self.database = ThreadedTaskDispatcher()
        self.database.set_thread_count(DATABASE_THREADS)
        self.other = ThreadedTaskDispatcher()
        self.other.set_thread_count(OTHER_THREADS)
        self.lock = threading.Lock()
        # Only the first connection of each queue is in a lane.
        self.queues: dict[Queue, deque[Any]] = {}

    def add_task(self, channel: Any) -> None:
        queue = queue_of(channel)
        with self.lock:
            channels = self.queues.setdefault(queue, deque())
            channels.append(channel)
            if len(channels) == 1:
                self.give_turn(queue)

    def give_turn(self, queue: Queue) -> None:
        lane = self.other if queue.kind == "game" else self.database
        lane.add_task(cast(Any, SimpleNamespace(service=partial(self.serve_first, queue))))

    def serve_first(self, queue: Queue) -> None:
        channels = self.queues[queue]
        try:
            channels[0].service()
        finally:
            with self.lock:
                channels.popleft()
                if channels:
                    self.give_turn(queue)
                else:
                    del self.queues[queue]
