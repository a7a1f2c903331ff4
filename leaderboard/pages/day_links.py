"""The ways from one day's page to another's."""

from datetime import date, timedelta

from game.days import calendar
from game.days.table import FIRST_DAY


def day_links(day: date) -> dict[str, object]:
    last_day = calendar.latest()

    def neighbour(direction: int) -> date | None:
        """The nearest offered day that way."""
        step = timedelta(days=direction)
        other = min(max(day, FIRST_DAY - timedelta(days=1)), last_day + timedelta(days=1)) + step
        while FIRST_DAY <= other <= last_day and not calendar.offered_deal(other):
            other += step
        return other if calendar.offered_deal(other) else None

    return {
        "day": day,
        "is_today": day == calendar.today(),
        "earlier_day": neighbour(-1),
        "later_day": neighbour(+1),
        "first_day": FIRST_DAY,
        "last_day": last_day,
    }
