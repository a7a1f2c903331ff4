"""Gives up on a PostgreSQL that has stopped answering.

No setting does that: a frozen server enforces no `statement_timeout`, and its kernel goes on
acknowledging packets, so TCP's timeouts never run out.
"""

import math
import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from haru_site.backends import serving

PATIENCE_SECONDS = 7
# After a silence, the requests that queued up meanwhile fail at once, and do not each wait again.
PAUSE_SECONDS = 2
CANCEL_SECONDS = 1

Exchange = Generator[Any, Any, Any]


class Silence(psycopg.OperationalError):
    last_at = float("-inf")

    def __init__(self) -> None:
        super().__init__("PostgreSQL does not answer in time")

    @classmethod
    def raise_if_recent(cls) -> None:
        if time.monotonic() < cls.last_at + PAUSE_SECONDS:
            raise cls


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        Silence.raise_if_recent()
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout:
            Silence.last_at = time.monotonic()
            raise
        if serving.is_set():
            connection.wait = partial(wait_in_time, connection, connection.wait)
        return connection

    def chunked_cursor(self) -> Any:
        """Outside a transaction, a pooler may send the next fetch to another connection."""
        return super().chunked_cursor() if self.in_atomic_block else self.cursor()


def wait_in_time(
    connection: psycopg.Connection, wait: Callable[..., Any], exchange: Exchange, **options: Any
) -> Any:
    """Stands in for `Connection.wait`, which carries out every exchange with the server."""
    try:
        Silence.raise_if_recent()
        return wait(with_deadline(exchange), **options)
    except Silence:
        if connection.info.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
            cancelling = threading.Thread(target=cancel, args=[connection], daemon=True)
            cancelling.start()
            cancelling.join(CANCEL_SECONDS)
        connection.close()
        raise
    except psycopg.errors.ReadOnlySqlTransaction as error:
        # The database is over its quota or has become a standby. That is an outage, not a bug.
        connection.close()
        raise psycopg.OperationalError(str(error)) from None


def cancel(connection: psycopg.Connection) -> None:
    """PostgreSQL would go on waiting for a lock, and run the statement long after its 503.

    It has no timeout, since PgBouncer 1.18 crashes when a cancellation is given up.
    """
    with suppress(psycopg.Error):
        connection.cancel_safe(timeout=math.inf)


def with_deadline(exchange: Exchange) -> Exchange:
    """psycopg resumes an exchange ten times a second, even when nothing has arrived."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    try:
        awaited = next(exchange)
        while time.monotonic() < deadline:
            awaited = exchange.send((yield awaited))
    except StopIteration as finished:
        return finished.value
    Silence.last_at = time.monotonic()
    raise Silence
