"""Two sets of threads, so that a database that hangs cannot hold up the game's pages."""

from typing import Any

from waitress.task import ThreadedTaskDispatcher

USE_THE_DATABASE = ("/api/", "/admin/", "/ranking/", "/healthz")
DATABASE_THREADS = 4  # and as many connections
OTHER_THREADS = 2


class Lanes:
    """Stands in for waitress's one dispatcher."""

    def __init__(self) -> None:
        self.database = ThreadedTaskDispatcher()
        self.database.set_thread_count(DATABASE_THREADS)
        self.other = ThreadedTaskDispatcher()
        self.other.set_thread_count(OTHER_THREADS)

    def add_task(self, channel: Any) -> None:
        path = getattr(channel.requests[0], "path", "")  # a garbled request has none
        lane = self.database if path.startswith(USE_THE_DATABASE) else self.other
        lane.add_task(channel)
