"""The pieces of a table's rows. A full circle has thousands, which is too many for a template."""

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from game.templatetags.links import link
from leaderboard.circles.tables import TableRow
from leaderboard.results.ranking import Row

register = template.Library()


@register.filter
def grouped(number: int | None) -> str:
    """By thousands, which both of the site's languages mark with a comma."""
    return "" if number is None else f"{number:,}"


@register.filter
def shown_name(name: str) -> SafeString:
    if name:
        return format_html('<span class="name"><bdi>{}</bdi></span>', name)
    return format_html(
        '<span class="name"><bdi class="nameless">{}</bdi></span>', gettext("No name")
    )


@register.filter
def member_name(row: TableRow) -> SafeString:
    if row.number:
        return format_html('{} <span class="tag">{}</span>', shown_name(row.name), row.number)
    return shown_name(row.name)


@register.simple_tag(takes_context=True)
def row_name(context: Context, row: Row | TableRow) -> SafeString:
    """A row of the ranking has its tag only among the page's `namesakes`."""
    if isinstance(row, TableRow):
        return member_name(row)
    if row.cursor.id in context["namesakes"]:
        return format_html('{} <span class="tag">{}</span>', shown_name(row.name), row.tag)
    return shown_name(row.name)


@register.simple_tag(takes_context=True)
def watch_link(context: Context, row: Row | TableRow) -> str:
    """The way to a row's line. There is none if its day is open, or the line has been erased."""
    day = context["deal"].day
    if isinstance(row, TableRow) and row.result_id:
        address = link(context, "watch-member", context["member"].circle_id, day, row.result_id)
        tag = row.number
    elif isinstance(row, Row) and row.line:
        address, tag = link(context, "watch", day, row.cursor.id), row.tag
    else:
        return ""
    whose = {"name": row.name or gettext("No name"), "tag": tag}
    label = gettext("Watch the game of %(name)s %(tag)s") % whose
    return format_html('<a href="{}" aria-label="{}"></a>', address, label)


@register.simple_tag
def against_par(move_count: int, par: int) -> str:
    if move_count == par:
        return gettext("Level with par")
    count = abs(move_count - par)
    if move_count > par:
        text = ngettext("%(count)s move over par", "%(count)s moves over par", count)
    else:
        text = ngettext("%(count)s move under par", "%(count)s moves under par", count)
    return text % {"count": grouped(count)}
