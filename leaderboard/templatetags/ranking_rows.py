from django import template
from django.template import Context

from game.templatetags.links import link
from leaderboard.circles.tables import TableRow
from leaderboard.ranking import Row

register = template.Library()


@register.simple_tag(takes_context=True)
def watch_link(context: Context, row: Row | TableRow) -> str:
    """Where a row's line is played back. Empty if its day is open, or the line has been erased."""
    result_id = row.result_id if isinstance(row, TableRow) else row.line and row.cursor.id
    return link(context, "watch", context["deal"].day, result_id) if result_id else ""
