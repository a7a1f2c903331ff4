"""One serving process. Waitress reads each request in full before a thread takes it up, so
connections that stall cost a socket each and hold nobody up."""

import signal
import socket
import sys
import time
from collections.abc import Callable
from typing import Any, cast
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import create_server

from haru_site import housekeeping
from haru_site.server.lanes import Lanes
from haru_site.server.oversized import Channel

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
GRACE_SECONDS = 10
CONNECTIONS = 1000
# A post lets go of the GIL dozens of times, and each time a busy thread may keep it this long.
SECONDS_BETWEEN_SWITCHES = 0.0002
OPTIONS: dict[str, Any] = {
    "threads": 0,  # they are in `Lanes`
    "connection_limit": CONNECTIONS,
    "channel_timeout": 60,
    "cleanup_interval": 10,
    "max_request_header_size": 32 * 1024,
    "max_request_body_size": 1024 * 1024,
    "inbuf_overflow": 64 * 1024,  # the rest of a body waits on disk
    "clear_untrusted_proxy_headers": False,  # the application knows how many proxies to believe
    "log_socket_errors": False,
    "ident": "",
}


class Worker:
    def __init__(self, application: WSGIApplication, listener: socket.socket) -> None:
        self.sockets: dict[int, Any] = {}
        server = cast(Any, create_server(application, self.sockets, sockets=[listener], **OPTIONS))
        server.channel_class = Channel
        server.task_dispatcher = Lanes()
        self.server = server
        self.stopping = False
        for stop_signal in STOP_SIGNALS:
            signal.signal(stop_signal, self.stop)

    def run(self, is_wanted: Callable[[], bool] = lambda: True) -> None:
        """Serves until it is signalled or no longer wanted, then finishes what it has begun."""
        sys.setswitchinterval(SECONDS_BETWEEN_SWITCHES)
        housekeeping.start()
        while not self.stopping and is_wanted():
            self.poll(1)
        self.server.del_channel()
        self.server.socket.close()
        deadline = time.monotonic() + GRACE_SECONDS
        while self.is_answering() and time.monotonic() < deadline:
            self.poll(0.05)

    def stop(self, *_: object) -> None:
        self.stopping = True
        self.server.pull_trigger()

    def poll(self, seconds: float) -> None:
        wasyncore.loop(seconds, use_poll=True, map=self.sockets, count=1)

    def is_answering(self) -> bool:
        channels = list(self.server.active_channels.values())
        return any(channel.requests or channel.total_outbufs_len for channel in channels)
