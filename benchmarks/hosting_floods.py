"""What one address does to the site while `hosting` posts. Each runs in a process of its own."""

import asyncio
import json
import secrets
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple

from benchmarks.hosting_site import CLOSED_DAYS_AGO, LONGEST, READER, largest
from game.days import calendar
from tests.support.api import key_of
from tests.support.lines import win

CONNECTIONS = 16
BURST = 3000
SECONDS_IDLE = 0.5


class Turn(NamedTuple):
    port: int
    address: str
    number: int
    answers: Any  # a shared counter, and so is the next
    refusals: Any
    begun: Any  # an event: the honest posts may start

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection("127.0.0.1", self.port, local_addr=("127.0.0.2", 0))

    async def ask(self, connection: Any, request: bytes) -> int:
        reader, writer = connection
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = head.partition(b"content-length:")[2].split()
        await (reader.readexactly(int(length[0])) if length else reader.read())
        status = int(head.split()[1])
        assert status in (200, 201, 422, 429), (status, request[:80])
        (self.refusals if status == 429 else self.answers).value += 1
        return status


class Route(NamedTuple):
    """It is asked for again and again, on several connections."""

    method: str
    path: str
    body: object = None
    is_fragment: bool = False
    player: str = READER

    def request(self, address: str) -> bytes:
        body = json.dumps(self.body).encode() if self.body else b""
        head = (
            f"{self.method} {self.path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
            f"Authorization: Bearer {key_of(self.player)}\r\nX-Forwarded-For: {address}\r\n"
            f"HX-Request: {json.dumps(self.is_fragment)}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        return head.encode() + body

    async def __call__(self, turn: Turn) -> None:
        request = self.request(turn.address)

        async def ask_for_ever() -> None:
            connection = await turn.connect()
            while True:
                await turn.ask(connection, request)
                turn.begun.set()

        await asyncio.gather(*(ask_for_ever() for _ in range(CONNECTIONS)))


class Burst(NamedTuple):
    """Thousands of connections at once, each with one request or with none."""

    route: Route | None

    async def __call__(self, turn: Turn) -> None:
        async def once() -> None:
            reader, writer = connection = await turn.connect()
            turn.begun.set()
            try:
                if self.route:
                    await turn.ask(connection, self.route.request(turn.address))
                else:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(reader.read(), SECONDS_IDLE)
                        turn.refusals.value += 1
            except (ConnectionError, asyncio.IncompleteReadError):
                turn.refusals.value += 1
            writer.close()

        await asyncio.gather(*(once() for _ in range(BURST)))


def joining(way: str, bearer: str, other: str) -> Route:
    return Route("POST", f"/api/v1/me/{way}/", {"key": key_of(other)}, player=bearer)


async def to_and_fro(turn: Turn) -> None:
    """The largest player is linked to a fresh key, and merged into another, again and again."""
    connection, key = await turn.connect(), largest(turn.number, "merging")
    while True:
        linked, fresh = secrets.token_hex(), secrets.token_hex()
        await turn.ask(connection, joining("link", linked, key).request(turn.address))
        if await turn.ask(connection, joining("merge", fresh, key).request(turn.address)) == 200:
            key = fresh
        turn.begun.set()


async def two_largest(turn: Turn) -> None:
    """It can be done only once, since the two are then one."""
    route = joining("link", largest(turn.number, "one"), largest(turn.number, "other"))
    connection = await turn.connect()
    turn.begun.set()
    time.sleep(0.05)
    await turn.ask(connection, route.request(turn.address))


def scenarios() -> dict[str, Any]:
    deal = calendar.offered_deal(calendar.today())
    assert deal
    closed = deal.day - timedelta(days=CLOSED_DAYS_AGO)
    longest = win(deal, LONGEST - deal.par)
    circle = Route("GET", f"/circles/1/{closed}/", is_fragment=True)

    def post(moves: list[str]) -> Route:
        return Route("POST", "/api/v1/results/", {"day": str(deal.day), "moves": moves})

    return {
        "closed ranking": Route("GET", f"/api/v1/days/{closed}/ranking/?limit=100"),
        "closed ranking's page": Route("GET", f"/ranking/{closed}/"),
        "watching a line": Route("GET", f"/ranking/{closed}/watch/201/"),
        "circle's closed day": Route("GET", f"/api/v1/circles/1/days/{closed}/"),
        "circle's week": Route("GET", f"/api/v1/circles/1/days/{closed}/week/"),
        "20 circles' day": Route("GET", f"/api/v1/days/{closed}/circles/"),
        "player's results": Route("GET", "/api/v1/me/"),
        "player's rejected lines": Route("GET", "/api/v1/me/rejected/"),
        "circle's page": circle,
        "player's page": Route("GET", "/me/", is_fragment=True),
        "win's sheet": Route("GET", f"/ranking/{closed}/field/", is_fragment=True),
        "invitation": Route("GET", f"/join/{0:032}/"),
        "longest win": post(longest),
        "longest rejected line": post(longest[:-1]),
        "usual win": post(deal.proof),
        "offline board": Route("GET", "/offline/"),
        "guide": Route("GET", "/guide/"),
        "schema": Route("GET", "/api/v1/schema/"),
        "admin's log-in": Route("GET", "/admin/login/"),
        "health": Route("GET", "/healthz"),
        "join and merge of the largest player": to_and_fro,
        "join of two of the largest": two_largest,
        "burst of reads": Burst(circle),
        "burst of idle connections": Burst(None),
    }
