"""A player's circles, and the invitation to one."""

import hashlib
from datetime import date

from django.conf import settings
from django.forms import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.days import calendar
from game.days.table import VerifiedDeal
from leaderboard.circles.models import MOST_MEMBERS, Circle, Member
from leaderboard.circles.tables import TableRow, day_table, week_checksum, week_table
from leaderboard.errors import DATABASE_FAILURES, Refusal
from leaderboard.http.bearer import bearer_of
from leaderboard.pages.day_links import day_links
from leaderboard.pages.fragments import HtmxRequest, personal, render_live


@personal
def circles(
    request: HtmxRequest, circle_id: int | None = None, day: date | None = None
) -> HttpResponse:
    """The page is the same for everyone. It asks here again, with the key, for its table."""
    if day and not calendar.offered_deal(day):
        raise Http404
    if not request.htmx:
        return render(request, "leaderboard/circles.html")

    player = bearer_of(request)
    members = list(Member.objects.of(player)) if player else []
    member = next((each for each in members if circle_id in (each.circle_id, None)), None)
    context: dict[str, object] = {"members": members, "member": member, "asked_for": circle_id}
    if member:
        shown = day or calendar.today()
        deal = calendar.offered_deal(shown)
        rows = day_table(member, deal) if deal else []
        table = _day(shown, deal, rows)
        version = _version(members, member, table, week_checksum(member, shown))
        if request.headers.get("Shown-Version") == version:
            return HttpResponse(status=204)  # htmx leaves the page as it is.
        context |= table | {"version": version, "week": week_table(member, shown, rows)}
        context["invitation"] = request.build_absolute_uri(member.circle.invitation_path)
    status = 404 if circle_id is not None and not member else 200
    return render_live(request, "leaderboard/_circles.html", context, status)


@personal
def invitation(request: HttpRequest, text: str = "") -> HttpResponse:
    context: dict[str, object]
    try:
        circle = Circle.objects.invited_by(text.rstrip("/").lower())
        size = circle.size
        context, status = {"circle": circle, "size": size, "is_full": size >= MOST_MEMBERS}, 200
    except Refusal as refusal:
        context, status = {"reason": refusal.message}, refusal.status
    except DATABASE_FAILURES:
        reason = _("The server cannot answer just now. Please try again soon.")
        context, status = {"reason": reason}, 503
    response = render(request, "leaderboard/join.html", context, status=status)
    # Whoever has the address can join, so it must reach no search engine and no other site.
    response["X-Robots-Tag"] = "noindex"
    response["Referrer-Policy"] = "no-referrer"
    return response


def _day(day: date, deal: VerifiedDeal | None, rows: list[TableRow]) -> dict[str, object]:
    return day_links(day) | {
        "deal": deal,
        "is_closed": calendar.is_closed(day),
        "closes_at": deal and calendar.closes_at(day),
        "rows": rows,
        "has_posted": any(row.me and row.move_count for row in rows),
    }


def _version(members: list[Member], member: Member, table: dict[str, object], week: object) -> str:
    """A digest of all that the page is drawn from."""
    tabs = [(each.circle_id, each.circle_name) for each in members]
    own = model_to_dict(member), model_to_dict(member.circle), member.circle_name_hidden
    parts = settings.HARU_RELEASE, get_language(), tabs, own, table, week
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]
