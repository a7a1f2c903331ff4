from datetime import date

from game.days.calendar import DAY_PATTERN, parse_day


class DayConverter:
    """`<day:…>` in a route. An impossible date matches nothing."""

    regex = DAY_PATTERN

    def to_python(self, value: str) -> date:
        return parse_day(value)

    def to_url(self, value: date | str) -> str:
        return str(value)
