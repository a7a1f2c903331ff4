"""One serving process. Waitress reads each request in full before a thread takes it up, so a
connection that stalls costs only its socket."""

import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from waitress import wasyncore
from waitress.server import create_server

from haru_site import housekeeping
from haru_site.server.connections import MOST_WAITING, close_excess
from haru_site.server.turns import SERVER_THREADS

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
GRACE_SECONDS = 10
CONNECTIONS = 4000
A_CROWD = 50  # of connections
ACCEPTS_A_TURN = 200
# A post lets go of the GIL dozens of times, and each time a busy thread may keep it this long.
# At Python's default, a flood from one address delays other players' posts several times as much.
SECONDS_BETWEEN_SWITCHES = 0.0002
OPTIONS: dict[str, Any] = {
    "threads": SERVER_THREADS,
    "connection_limit": CONNECTIONS,
    "backlog": CONNECTIONS,
    "channel_timeout": 60,
    "cleanup_interval": 10,
    "max_request_header_size": 32 * 1024,
    "max_request_body_size": 1024 * 1024 + 1,  # the smallest that is refused
    "inbuf_overflow": 16 * 1024,  # a longer body waits on disk
    "outbuf_overflow": 64 * 1024,  # and so does a longer answer that its client is slow to read
    "clear_untrusted_proxy_headers": False,  # the application knows how many proxies to believe
    "log_socket_errors": False,
    "ident": "",
}


class Worker:
    def __init__(self, application: WSGIApplication, listener: socket.socket) -> None:
        self.stopping = False
        for stop_signal in STOP_SIGNALS:
            signal.signal(stop_signal, self.stop)
        self.listener = listener
        self.sockets: dict[int, Any] = {}
        try:
            self.server: Any = create_server(
                application, self.sockets, sockets=[listener], **OPTIONS
            )
        except RuntimeError:
            raise ImproperlyConfigured(
                f"Cannot start a worker's {SERVER_THREADS} threads. Raise the system's limit: "
                "TasksMax in systemd, --pids-limit in Docker, or `ulimit -u`."
            ) from None

    def run(self, is_wanted: Callable[[], bool] = lambda: True) -> None:
        """Serves until it is signalled or no longer wanted, then finishes what it has begun.

        It reaches inside waitress, whose own `run` cannot stop gently: that leaves the port open,
        drops the requests in its queue and sends no more of any answer.
        """
        sys.setswitchinterval(SECONDS_BETWEEN_SWITCHES)
        housekeeping.start()
        while not self.stopping and is_wanted():
            self.poll()
            if len(self.sockets) > A_CROWD:
                self.manage_crowd()
        del self.sockets[self.listener.fileno()]
        self.listener.close()
        exit_after(GRACE_SECONDS)
        while any(map(is_answering, self.sockets.values())):
            self.poll()

    def manage_crowd(self) -> None:
        """Waitress accepts one connection a turn, so a burst would keep the next one waiting."""
        channels = self.server.active_channels
        if len(channels) > MOST_WAITING and settings.HARU_RATE_LIMIT:
            close_excess(channels.values())
        for _ in range(min(ACCEPTS_A_TURN, CONNECTIONS - len(self.sockets))):
            before = len(channels)
            self.server.handle_accept()
            if len(channels) == before:
                return

    def stop(self, *_: object) -> None:
        self.stopping = True

    def poll(self) -> None:
        wasyncore.loop(0.1, use_poll=True, map=self.sockets, count=1)


def is_answering(channel: Any) -> bool:
    return bool(getattr(channel, "requests", None) or channel.writable())


def exit_after(seconds: float) -> None:
    """Python's own exit would wait for a thread that hangs on the database."""
    timer = threading.Timer(seconds, os._exit, [0])
    timer.daemon = True
    timer.start()
