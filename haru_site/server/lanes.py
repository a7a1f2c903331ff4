"""Two sets of threads, so that a database that hangs cannot hold up the game's pages."""

import re
from typing import Any

from waitress.task import ThreadedTaskDispatcher

# Any other path is taken to use the database, so a new route cannot hold these up.
NEEDS_NO_DATABASE = re.compile(
    r"/($|(d|guide|offline|words|static)(/|$)|(service-worker\.js|manifest\.webmanifest|robots\.txt)$)"
)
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
        lane = self.other if NEEDS_NO_DATABASE.match(path) else self.database
        lane.add_task(channel)
