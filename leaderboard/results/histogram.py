"""The tally as a picture: a few bars of equal width, measured in percent of the chart."""

from collections import Counter
from itertools import accumulate
from math import ceil
from typing import NamedTuple

BARS = 14
SHARE_IN_RANGE = 0.95  # the slowest few share the last bar, so that they cannot flatten the rest
LOWEST_BAR, HIGHEST_BAR = 5, 84  # one player can still be seen, and par's label has room


class Bar(NamedTuple):
    first: int
    last: int | None  # None for "and more"
    players: int
    left: float
    height: float
    has_par: bool = False
    is_own: bool = False

    @property
    def top(self) -> float:
        return 100 - self.height


class Histogram(NamedTuple):
    bars: list[Bar]
    par_at: float
    bar_width: float = 100 / BARS


def draw_histogram(tally: dict[int, int], par: int, own: int | None = None) -> Histogram:
    """For a tally that is not empty, in the order of its move counts. `own` is the reader's."""
    players_so_far = list(accumulate(tally.values()))
    enough = SHARE_IN_RANGE * players_so_far[-1]
    usual_most = next(
        count for count, players in zip(tally, players_so_far, strict=True) if players >= enough
    )
    fewest = min(par, *tally)
    step = ceil((max(usual_most, par) - fewest + 1) / BARS)

    def index_of(move_count: int) -> int:
        return min((move_count - fewest) // step, BARS - 1)

    players_in: Counter[int] = Counter()
    for move_count, players in tally.items():
        players_in[index_of(move_count)] += players
    tallest = max(players_in.values())

    def bar(index: int) -> Bar:
        first, players = fewest + index * step, players_in[index]
        last = first + step - 1 if index < BARS - 1 else None
        height = max(LOWEST_BAR, HIGHEST_BAR * players / tallest) if players else 0
        is_own = own is not None and index == index_of(own)
        return Bar(first, last, players, 100 * index / BARS, height, index == index_of(par), is_own)

    par_at = 100 * (par - fewest + 0.5) / (step * BARS)
    return Histogram([bar(index) for index in range(BARS)], par_at)
