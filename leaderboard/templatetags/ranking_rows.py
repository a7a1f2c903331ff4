"""The pieces of a table's rows. A full circle has thousands, which is too many for a template."""

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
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


@register.simple_tag(takes_context=True)
def watch_link(context: Context, row: Row | TableRow) -> str:
    """The way to a row's line. There is none if its day is open, or the line has been erased."""
    if isinstance(row, TableRow):
        result_id, tag = row.result_id, ""
    else:
        result_id, tag = row.cursor.id if row.line else None, row.tag
    if not result_id:
        return ""
    label = gettext("Watch the game of %(name)s %(tag)s") % {"name": row.name, "tag": tag}
    address = link(context, "watch", context["deal"].day, result_id)
    return format_html('<a href="{}" aria-label="{}"></a>', address, label)


@register.filter
def week_cells(over_par: list[int | None]) -> SafeString:
    return mark_safe("".join(map(_week_cell, over_par)))


def _week_cell(over_par: int | None) -> str:
    """In four characters at most, so that a week fits a phone."""
    if over_par is None:
        return "<td></td>"
    if over_par <= 0:
        return f'<td class="within-par">{over_par}</td>'.replace(">-", ">−")
    if over_par < 100:
        return f"<td>+{over_par}</td>"
    return f'<td class="long">+{over_par}</td>' if over_par < 1000 else '<td class="long">999+</td>'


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
