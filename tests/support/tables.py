"""Small tables of days, cut from the released one."""

from datetime import timedelta

from django.conf import settings

from game.days.table import FIRST_DAY, format_row, read_table

RELEASED_FILE = settings.HARU_DAYS_TABLE
RELEASED = read_table(RELEASED_FILE)


def day(number):
    """Day 0 is the first of the table."""
    return FIRST_DAY + timedelta(days=number)


def rows(*numbers):
    return "".join(f"{format_row(day(number), RELEASED[day(number)])}\n" for number in numbers)


def use_table(settings, folder, text):
    """Gives the site this table, and a data folder of its own."""
    settings.HARU_DATA_DIR = folder
    settings.HARU_DAYS_TABLE = folder / "days.txt"
    settings.HARU_DAYS_TABLE.write_text(text)
