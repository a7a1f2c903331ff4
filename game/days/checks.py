"""System checks: `haru check` runs them, and so does every start of `haru serve`."""

from datetime import timedelta

from django.core import checks
from django.core.exceptions import ImproperlyConfigured

from game.days import calendar
from game.days.table import last_day

NOTICE = timedelta(days=366)


def check_table(**_: object) -> list[checks.CheckMessage]:
    try:
        end = last_day(calendar.table())
    except ImproperlyConfigured as error:
        hint = "Put back a good copy of the file."
        return [checks.Error(str(error), hint=hint, id="game.E001")]

    today = calendar.today()
    if end - today > NOTICE:
        return []
    return [
        checks.Warning(
            f"The table of days {'ended' if end < today else 'ends'} on {end}. "
            "Later days have no game.",
            hint=f"Upgrade, or run `haru extend_days --through {today.year + 5}-12-31`.",
            id="game.W001",
        )
    ]
