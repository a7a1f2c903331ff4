"""Telling apart the people whose names read the same."""

import unicodedata
from collections import Counter
from itertools import count

from django.utils.translation import gettext as _


def as_read(name: str) -> str:
    """Without the case, width and spacing that a reader would overlook."""
    return "".join(unicodedata.normalize("NFKC", name or _("No name")).casefold().split())


def number_namesakes(names: list[str]) -> list[str]:
    """What to put after each name, so that no two read the same: `(1)`, `(2)` or nothing."""
    readings = [as_read(name) for name in names]
    bearers = Counter(readings)
    taken = set(readings)  # Someone may have called themselves "Dad (2)".
    numbers = {reading: count(1) for reading, times in bearers.items() if times > 1}

    def next_free(reading: str) -> str:
        free = next(f"({n})" for n in numbers[reading] if f"{reading}({n})" not in taken)
        taken.add(reading + free)
        return free

    return [next_free(reading) if reading in numbers else "" for reading in readings]
