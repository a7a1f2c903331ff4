"""Two weeks of wins and of rejections by fault, as bars for the round's SVG."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Sum

from game.days.calendar import today
from leaderboard.desk.overview import posts_by
from leaderboard.desk.signals import DAYS
from leaderboard.errors import fault_choices
from leaderboard.models import FaultCount, Tally

WINS = "wins"


class Segment(NamedTuple):
    series: str
    label: str
    posts: int
    top: str  # this and the height are percentages of the chart's
    height: str


class Bar(NamedTuple):
    day: date
    total: int
    segments: list[Segment]


class Chart(NamedTuple):
    """Each has a scale of its own: beside the wins, even a bad day's rejections would vanish."""

    bars: list[Bar]
    highest: int
    legend: list[tuple[str, str, int]]  # each series that occurs, with its label and its total


def wins_chart() -> Chart:
    tally = Tally.objects.filter(day__gte=_days()[0]).values_list("day").annotate(Sum("players"))
    return _chart({(day, WINS): players for day, players in tally}, {WINS: ""})


def rejections_chart(counts: list[FaultCount]) -> Chart:
    return _chart(posts_by(counts, "arrived_on"), fault_choices())


def _days() -> list[date]:
    return [today() - timedelta(days=ago) for ago in reversed(range(DAYS))]


def _chart(counts: dict[tuple[date, str], int], labels: dict[str, str]) -> Chart:
    totals = {day: sum(counts.get((day, series), 0) for series in labels) for day in _days()}
    highest = max(totals.values())
    bars = []
    for day, total in totals.items():
        segments, top = [], 100.0
        for series, label in labels.items():
            if count := counts.get((day, series)):
                height = 100 * count / highest
                top -= height
                segments.append(Segment(series, label, count, f"{top:z.2f}%", f"{height:.2f}%"))
        bars.append(Bar(day, total, segments))
    legend = [
        (series, label, total)
        for series, label in labels.items()
        if (total := sum(counts.get((day, series), 0) for day in totals))
    ]
    return Chart(bars, highest, legend)
