from django import template
from django.template import Context
from django.template.defaultfilters import floatformat
from django.utils.translation import gettext, ngettext

from game.templatetags.links import link
from leaderboard.circles.tables import TableRow
from leaderboard.ranking import Row

register = template.Library()


@register.simple_tag(takes_context=True)
def watch_link(context: Context, row: Row | TableRow) -> str:
    """Where a row's line is played back. Empty if its day is open, or the line has been erased."""
    result_id = row.result_id if isinstance(row, TableRow) else row.line and row.cursor.id
    return link(context, "watch", context["deal"].day, result_id) if result_id else ""


@register.simple_tag
def against_par(move_count: int, par: int) -> str:
    if move_count == par:
        return gettext("Level with par")
    count = abs(move_count - par)
    if move_count > par:
        text = ngettext("%(count)s move over par", "%(count)s moves over par", count)
    else:
        text = ngettext("%(count)s move under par", "%(count)s moves under par", count)
    return text % {"count": floatformat(count, "g")}


@register.filter
def signed(over_par: int) -> str:
    """In four characters at most, so that a week fits a phone."""
    if over_par > 999:
        return "999+"
    return f"{over_par:+}".replace("-", "−") if over_par else "0"
