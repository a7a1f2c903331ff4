"""Whose fault the rejected lines are. Ours is met on many networks; tampering has one source."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet

from game.days.calendar import ends_at, today
from leaderboard.models import RejectedReplay

DAYS = 14
MANY = 5
# Two full days. Of a longer queue, the older lines come into sight as these are decided.
MOST_LINES_READ = 2000
MOST_REVIEWED_LINES_READ = 1000

_FIELDS = ("id", "player", "day", "name", "line_hash", "release", "fault", "network", "times")


class Source(NamedTuple):
    """A player or a network that seems to tamper."""

    lines: list[Any]  # those that wait, the newest first
    posts: int
    players: int


class Signals:
    def __init__(self) -> None:
        self.waiting = _newest(RejectedReplay.objects.filter(reviewed=False), MOST_LINES_READ)
        self.by_fault = grouped(self.waiting, fault_of)
        self.bugs = {fault for fault, lines in self.by_fault.items() if networks(lines) >= MANY}
        self.tampering_players = self._tampering_players()
        self.crowded_networks = self._crowded_networks()

    def _tampering_players(self) -> list[Source]:
        """Over all faults, and with their reviewed lines, so that a few a day add up too."""
        by_player = grouped(self.waiting, lambda line: line.player)
        reviewed = RejectedReplay.objects.filter(
            reviewed=True, wins_now=False, arrived_at__gte=ends_at(today() - timedelta(days=DAYS))
        )
        earlier = grouped(_newest(reviewed, MOST_REVIEWED_LINES_READ), lambda line: line.player)
        sources = [
            Source(lines, posts, players=1)
            for player, lines in by_player.items()
            if (posts := sum(line.times for line in lines + earlier[player])) >= MANY
            and self._is_more_than_a_bug(lines + earlier[player])
        ]
        return sorted(sources, key=lambda source: -source.posts)

    def _is_more_than_a_bug(self, lines: list[Any]) -> bool:
        """Someone whom a bug stops sends their win again, but has few different ones a day."""
        unexplained = sum(line.times for line in lines if fault_of(line) not in self.bugs)
        days = grouped(lines, lambda line: line.day).values()
        return unexplained >= MANY or max(map(len, days)) >= MANY

    def _crowded_networks(self) -> list[Source]:
        """Many players do share a carrier's address, so it must also outweigh all the others."""
        sources = []
        for network, lines in grouped(self.waiting, lambda line: line.network).items():
            if network and players(lines) >= MANY:
                shares = grouped(lines, fault_of).items()
                if any(2 * len(share) > len(self.by_fault[fault]) for fault, share in shares):
                    sources.append(Source(lines, sum(line.times for line in lines), players(lines)))
        return sorted(sources, key=lambda source: -source.posts)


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
    return list(lines.order_by("-arrived_at").values_list(*_FIELDS, named=True)[:most])
