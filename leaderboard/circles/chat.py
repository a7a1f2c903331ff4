"""A circle's tables as a few lines for its chat, with only the names that anyone may see."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.days.calendar import is_closed
from game.days.table import VerifiedDeal
from leaderboard.circles.models import Member
from leaderboard.circles.tables import TableRow
from leaderboard.circles.week import MISSED_DAY, Week

MOST_LINES = 10  # of members
CROWN = "👑"


def signed(moves: int) -> str:
    return f"{moves:+,}".replace("-", "−") if moves else "0"


def day_text(member: Member, deal: VerifiedDeal, rows: list[TableRow]) -> str:
    title = f"{_date(deal.day)} · " + _("par %(par)s") % {"par": deal.par}
    places = [
        (row.rank, row, _("%(count)s moves") % {"count": f"{row.move_count:,}"})
        for row in rows
        if row.rank
    ]
    return _text(member, title, places, is_over=is_closed(deal.day))


def week_text(member: Member, week: Week) -> str:
    title = f"{_date(week.monday)} – {_date(week.sunday)} · " + _("moves over par")
    title += "\n" + _("A day without a result counts as %(moves)s.") % {"moves": signed(MISSED_DAY)}
    places = [
        (each.rank, each.row, signed(each.total or 0)) for each in week.standings if each.rank
    ]
    return _text(member, title, places, is_over=week.is_over)


def _text(
    member: Member, title: str, places: list[tuple[int, TableRow, str]], *, is_over: bool
) -> str:
    """Empty where nobody has a place."""
    if not places:
        return ""
    lines = [" · ".join(filter(None, [_("Haru Solitaire"), member.public_circle_name])), title]
    for rank, row, figure in places[:MOST_LINES]:
        name = row.public_name or _("No name")
        crown = CROWN if is_over and rank == 1 else ""
        lines.append(" ".join(filter(None, [f"{rank}.", name, row.number, "·", figure, crown])))
    if left_out := len(places[MOST_LINES:]):
        lines.append(pgettext("members", "and %(count)s more") % {"count": left_out})
    if not is_over:
        lines.append(_("Still open, so this may change."))
    return "\n".join(lines)


def _date(day: date) -> str:
    return date_format(day, "MONTH_DAY_FORMAT")
