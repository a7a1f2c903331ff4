"""The last days' faults. A bug of ours is many players with one fault; tampering is one player."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Max, QuerySet, Sum
from django.db.models.functions import TruncDate
from django.urls import reverse

from game.days import ends_at, today
from game.klondike.rules import Fault
from leaderboard.faults import fault_choices
from leaderboard.models import RejectedReplay
from leaderboard.rejections import MOST_A_DAY

DAYS = 14
MANY = 5


class Cell(NamedTuple):
    players: int
    posts: int
    url: str

    @property
    def pattern(self) -> str:
        if self.players >= MANY:
            return "many-players"
        return "one-player" if self.players == 1 and self.posts >= MANY else ""


class Group(NamedTuple):
    label: object
    cells: list[Cell | None]  # one a fault


def overview() -> dict[str, object]:
    since = ends_at(today() - timedelta(days=DAYS))
    recent = RejectedReplay.objects.filter(arrived_at__gte=since).annotate(
        arrived_at__date=TruncDate("arrived_at")
    )
    by_day = recent.values("arrived_at__date").annotate(lines=Count("id"))
    return {
        "days": DAYS,
        "many": MANY,
        "faults": fault_choices().values(),
        "by_release": list(_groups(recent, "release", since)),
        "by_day": list(_groups(recent, "arrived_at__date", since)),
        "full_days": [day["arrived_at__date"] for day in by_day.filter(lines__gte=MOST_A_DAY)],
        "most_a_day": MOST_A_DAY,
    }


def _groups(recent: QuerySet[Any], field: str, since: datetime) -> Iterator[Group]:
    """The most recent first."""
    counts = recent.values(field, "fault").annotate(
        players=Count("player", distinct=True), posts=Sum("times"), latest=Max("arrived_at")
    )
    cells: dict[object, dict[str, Cell]] = {}
    for count in counts.order_by("-latest"):
        query = {field: count[field], "fault__exact": count["fault"], "arrived_at__gte": since}
        url = reverse("admin:leaderboard_rejectedreplay_changelist", query=query)
        cell = Cell(count["players"], count["posts"], url)
        cells.setdefault(count[field], {})[count["fault"]] = cell
    for label, by_fault in cells.items():
        yield Group(label, [by_fault.get(fault) for fault in Fault])
