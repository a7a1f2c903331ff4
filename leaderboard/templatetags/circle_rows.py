"""The pieces of a circle's tables. A full circle has too many cells for a template."""

from functools import partial
from typing import NamedTuple

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from leaderboard.circles import chat
from leaderboard.circles.tables import TableRow
from leaderboard.circles.week import MISSED_DAY, Day, Standing, Week

ROWS_IN_SIGHT = 12

register = template.Library()
register.filter(chat.signed)
register.simple_tag(chat.day_text)
register.simple_tag(chat.week_text)


class Split(NamedTuple):
    in_sight: list[TableRow | Standing]
    folded: list[TableRow | Standing]


@register.filter
def split(rows: list[TableRow | Standing]) -> Split:
    """The first rows and the reader's own, and all the others."""
    rest = rows[ROWS_IN_SIGHT:]
    own = [row for row in rest if row.me]
    return Split(rows[:ROWS_IN_SIGHT] + own, [row for row in rest if not row.me])


@register.filter
def week_cells(standing: Standing, week: Week) -> SafeString:
    return mark_safe("".join(map(partial(_cell, standing.row), standing.over_par, week.days)))


def _cell(row: TableRow, over_par: int | None, day: Day) -> str:
    """In four characters at most, so that a week fits a phone."""
    if over_par is None:
        return '<td class="missed"></td>' if day.counts else "<td></td>"
    text = chat.signed(over_par) if over_par < 1000 else "999+"
    if row.member not in day.winners:
        return f'<td class="capped">{text}</td>' if over_par > MISSED_DAY else f"<td>{text}</td>"
    cell = '<td><b class="{}">{}</b> <span class="visually-hidden">{}</span></td>'
    if day.is_closed:
        return format_html(cell, "won", text, gettext("Day’s winner"))
    return format_html(cell, "leads", text, gettext("Leading"))
