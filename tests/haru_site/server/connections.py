"""Requests on bare sockets, which a test can leave waiting."""

import json
import sqlite3
from contextlib import closing, contextmanager
from http.client import HTTPResponse

from tests.support.api import connect, key_of, win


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
