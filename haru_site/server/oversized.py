"""Lets the application refuse an oversized request in its own words, without reading the body.

Left alone, waitress answers in plain text and hangs up, and a client that is still sending sees a
broken connection instead of the answer.
"""

import socket
import time
from contextlib import suppress
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.utilities import RequestEntityTooLarge

LINGER_SECONDS = 10


class Request(HTTPRequestParser):
    """Passes an oversized request on with its length and an empty body."""

    oversized = False

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if not isinstance(self.error, RequestEntityTooLarge):
            return consumed
        self.close()
        self.oversized = True
        self.error = self.body_rcv = None
        self.expect_continue = False
        length = max(self.content_length, self.body_bytes_received)
        self.headers = {**self.headers, "CONTENT_LENGTH": str(length), "CONNECTION": "close"}
        return len(data)


class Channel(HTTPChannel):
    parser_class = Request
    lingers = False
    _map: Any  # waitress's open sockets

    def service(self) -> None:
        self.lingers = getattr(self.requests[0], "oversized", False)
        super().service()

    def handle_close(self) -> None:
        if self.lingers and self.socket:
            self.lingers = False
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                Drain(self.socket.dup(), self._map)
        super().handle_close()


class Drain(wasyncore.dispatcher):
    """Throws away what a client still sends, until it hangs up or its time is over."""

    def __init__(self, connection: socket.socket, sockets: Any) -> None:
        super().__init__(connection, sockets)
        self.deadline = time.monotonic() + LINGER_SECONDS

    def handle_read(self) -> None:
        self.recv(1 << 16)

    def writable(self) -> bool:
        return time.monotonic() > self.deadline

    def handle_write(self) -> None:
        self.close()

    def handle_close(self) -> None:
        self.close()
