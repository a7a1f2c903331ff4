"""Whose fault the rejected lines are. Ours is met on many networks; tampering has one source.

A line counts against its sender only if it fails under today's rules, with a fault that few share.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet

from game.days.calendar import ends_at, today
from leaderboard.desk.replaying import find_winners
from leaderboard.models import RejectedReplay

DAYS = 14
MANY = 5
# Two full days. Of a longer queue, the older lines come into sight as these are decided.
MOST_LINES_READ = 2000
MOST_REVIEWED_LINES_READ = 1000

_FIELDS = ("id", "player", "day", "name", "line_hash", "move_count", "arrived_at")
_FAULT_FIELDS = ("release", "fault", "network", "times")


class Source(NamedTuple):
    """A player or a network that seems to tamper."""

    lines: list[Any]  # those that wait, the newest first
    posts: int
    players: int


class Signals:
    def __init__(self) -> None:
        lines = RejectedReplay.objects
        unreviewed = _newest(lines.filter(reviewed=False), MOST_LINES_READ)
        reviewed = _newest(lines.filter(reviewed=True, wins_now=False), MOST_REVIEWED_LINES_READ)
        self.wins = find_winners(unreviewed + reviewed)  # by id, for those that were tried
        # A line that was marked as reviewed before the mend comes back once it wins.
        self.waiting = unreviewed + [line for line in reviewed if self.wins.get(line.id)]
        since = ends_at(today() - timedelta(days=DAYS))
        self._dismissed = [line for line in self._failing(reviewed) if line.arrived_at >= since]
        self.by_fault = grouped(self.waiting, fault_of)
        self.bugs = {fault for fault, lines in self.by_fault.items() if networks(lines) >= MANY}
        self.tampering_players = self._tampering_players()
        self.crowded_networks = self._crowded_networks()

    def _tampering_players(self) -> list[Source]:
        """Over all faults, and with their reviewed lines, so that a few a day add up too."""
        earlier = grouped(self._unexplained(self._dismissed, players), lambda line: line.player)
        by_player = grouped(self._unexplained(self.waiting, players), lambda line: line.player)
        sources = [
            Source(lines, posts, players=1)
            for player, lines in by_player.items()
            if (posts := sum(line.times for line in lines + earlier[player])) >= MANY
        ]
        return sorted(sources, key=lambda source: -source.posts)

    def _crowded_networks(self) -> list[Source]:
        """Many players do share a carrier's address, so it must also outweigh all the others."""
        sources = []
        by_network = grouped(self._unexplained(self.waiting, networks), lambda line: line.network)
        for network, lines in by_network.items():
            if network and players(lines) >= MANY:
                shares = grouped(lines, fault_of).items()
                if any(2 * len(share) > len(self.by_fault[fault]) for fault, share in shares):
                    sources.append(Source(lines, sum(line.times for line in lines), players(lines)))
        return sorted(sources, key=lambda source: -source.posts)

    def _unexplained(self, lines: list[Any], count: Callable[[list[Any]], int]) -> list[Any]:
        """Those that still fail, with a fault that few wait with and few met on that day's deal."""
        by_fault = grouped(self.waiting, lambda line: line.fault)
        by_deal = grouped(self.waiting + self._dismissed, lambda line: (line.fault, line.day))
        shared = {kind for kind, met in (by_fault | by_deal).items() if count(met) >= MANY}
        return [
            line
            for line in self._failing(lines)
            if shared.isdisjoint([line.fault, (line.fault, line.day)])
        ]

    def _failing(self, lines: list[Any]) -> list[Any]:
        return [line for line in lines if self.wins.get(line.id) is False]


def fault_of(line: Any) -> tuple[str, str]:
    return line.release, line.fault


def players(lines: Iterable[Any]) -> int:
    return len({line.player for line in lines})


def networks(lines: Sequence[Any]) -> int:
    """Never more than the players: one phone moves between networks all day."""
    return min(len({line.network or line.player for line in lines}), players(lines))


def grouped(rows: Iterable[Any], key: Callable[[Any], Hashable]) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups


def _newest(lines: QuerySet[RejectedReplay], most: int) -> list[Any]:
    newest = lines.order_by("-arrived_at", "-id")
    return list(newest.values_list(*_FIELDS, *_FAULT_FIELDS, named=True)[:most])
