"""The last days' faults, by release and by day. The counts of posts outlive the lines."""

from collections import Counter, defaultdict
from datetime import timedelta
from typing import Any, NamedTuple

from django.urls import reverse

from game.days.calendar import ends_at, today
from game.klondike.rules import Fault
from leaderboard.desk.signals import DAYS, Signals, fault_of, players
from leaderboard.errors import fault_choices
from leaderboard.models import FaultCount


class Cell(NamedTuple):
    posts: int
    url: str
    players: int = 0  # whose lines wait for review
    is_bug: bool = False
    has_tamperer: bool = False
    has_crowd: bool = False


class Row(NamedTuple):
    label: object
    cells: list[Cell | None]  # one a fault


def recent_counts() -> list[FaultCount]:
    """The most recent first."""
    counts = FaultCount.objects.filter(arrived_on__gt=today() - timedelta(days=DAYS))
    return list(counts.order_by("-arrived_on", "-id"))


def rejected_url(**filters: object) -> str:
    return reverse("admin:leaderboard_rejectedreplay_changelist", query=filters)


def overview() -> dict[str, object]:
    counts = recent_counts()
    return {
        "days": DAYS,
        "faults": fault_choices().values(),
        "by_release": _rows(_by_release(counts)),
        "by_day": _rows(_by_day(counts)),
        "not_kept": lines_not_kept(counts),
    }


def lines_not_kept(counts: list[FaultCount]) -> dict[Any, Counter[str]]:
    """By day: how many lines found no room, and how many of those were a player's shortest."""
    days: dict[Any, Counter[str]] = defaultdict(Counter)
    for count in counts:
        if count.not_kept:
            days[count.arrived_on].update(lines=count.not_kept, shortest=count.shortest_not_kept)
    return dict(days)


def _by_release(counts: list[FaultCount]) -> dict[tuple[Any, str], Cell]:
    since, signals = ends_at(today() - timedelta(days=DAYS)), Signals()
    tampered, crowded = (
        {fault_of(line) for source in sources for line in source.lines}
        for sources in (signals.tampering_players, signals.crowded_networks)
    )
    return {
        kind: Cell(
            posts,
            rejected_url(release=kind[0], fault__exact=kind[1], arrived_at__gte=since),
            players(signals.by_fault.get(kind, [])),
            is_bug=kind in signals.bugs,
            has_tamperer=kind in tampered,
            has_crowd=kind in crowded,
        )
        for kind, posts in posts_by(counts, "release").items()
    }


def _by_day(counts: list[FaultCount]) -> dict[tuple[Any, str], Cell]:
    def url(day: Any, fault: str) -> str:
        start, end = ends_at(day - timedelta(days=1)), ends_at(day)
        return rejected_url(fault__exact=fault, arrived_at__gte=start, arrived_at__lt=end)

    return {kind: Cell(posts, url(*kind)) for kind, posts in posts_by(counts, "arrived_on").items()}


def posts_by(counts: list[FaultCount], field: str) -> Counter[tuple[Any, str]]:
    """By that field and the fault."""
    posts: Counter[tuple[Any, str]] = Counter()
    for count in counts:
        posts[getattr(count, field), count.fault] += count.posts
    return posts


def _rows(cells: dict[tuple[Any, str], Cell]) -> list[Row]:
    labels = dict.fromkeys(label for label, _fault in cells)
    return [Row(label, [cells.get((label, fault)) for fault in Fault]) for label in labels]
