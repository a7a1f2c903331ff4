"""A player's latest results as a picture, measured in percent of the chart.

They stand evenly apart, so that a day without play leaves no gap.
"""

from datetime import date
from math import ceil, floor
from statistics import median
from typing import NamedTuple

from game.days.calendar import table
from leaderboard.models import Player, Result

RESULTS_DRAWN = 30
STEP = 10  # The scale ends on a multiple of this many moves.
ALWAYS_IN_RANGE = 100  # moves over par
LABEL_HEIGHT = 12


class Point(NamedTuple):
    day: date
    over_par: int
    x: float
    y: float
    is_off_scale: bool


class Level(NamedTuple):
    over_par: int
    y: float


class Progress(NamedTuple):
    points: list[Point]
    levels: list[Level]

    @property
    def strokes(self) -> list[tuple[Point, Point]]:
        return list(zip(self.points, self.points[1:], strict=False))


def progress_of(player: Player) -> Progress | None:
    ranked = Result.objects.ranked().filter(player=player).order_by("-day")
    latest = ranked.values_list("day", "move_count")[:RESULTS_DRAWN]
    deals = table()
    over_par = {day: moves - deal.par for day, moves in latest if (deal := deals.get(day))}
    return draw_progress(over_par) if over_par else None


def draw_progress(over_par: dict[date, int]) -> Progress:
    """One very long win stays at the top edge, so that it cannot flatten the rest."""
    values = over_par.values()
    highest = min(max(values), max(ALWAYS_IN_RANGE, 2 * median(values)))
    top = max(STEP, STEP * ceil(highest / STEP))
    bottom = min(0, STEP * floor(min(values) / STEP))

    def x_of(index: int) -> float:
        return 100 * index / (len(over_par) - 1) if len(over_par) > 1 else 50

    def y_of(moves: int) -> float:
        return 100 * (top - min(moves, top)) / (top - bottom)

    points = [
        Point(day, moves, x_of(index), y_of(moves), moves > top)
        for index, (day, moves) in enumerate(sorted(over_par.items()))
    ]
    edges = [each for each in (top, bottom) if abs(y_of(each) - y_of(0)) >= LABEL_HEIGHT]
    return Progress(points, [Level(each, y_of(each)) for each in (0, *edges)])
