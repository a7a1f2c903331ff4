"""Keeps connections that only wait for their client from filling a worker."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from leaderboard.http.addresses import address_of_peer

# Waitress looks at every connection on each turn of its loop, so each slows all the others.
MOST_WAITING = 1200
WAITING_AFTER_A_CUT = 1000


def close_excess(channels: Iterable[Any]) -> None:
    """The peer that has the most loses those that have been silent longest.

    They are idle, have sent half a request, or do not read their answer. A browser or a proxy
    opens another when it needs one.
    """
    waiting = [channel for channel in channels if not channel.requests]
    if len(waiting) <= MOST_WAITING:
        return
    seen: Counter[str] = Counter()
    places = {}
    for channel in sorted(waiting, key=lambda each: -each.last_activity):
        peer = address_of_peer(channel.addr[0])
        seen[peer] += 1
        places[channel] = seen[peer]
    for channel in sorted(places, key=places.__getitem__)[WAITING_AFTER_A_CUT:]:
        channel.handle_close()
