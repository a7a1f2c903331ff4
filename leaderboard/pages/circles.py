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
from leaderboard.circles.models import MOST_MEMBERS, Circle, Member
from leaderboard.circles.tables import TableRow, checksum, day_rows
from leaderboard.circles.week import MISSED_DAY, rank_day, span_of_two_weeks, two_weeks
from leaderboard.errors import DATABASE_FAILURES, Refusal, bad_key, no_deal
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
        rows = rank_day(shown, day_rows(member, shown))
        table = _day(shown, rows) | {"asked_day": day}
        version = _version(members, member, table, checksum(member, *span_of_two_weeks(shown)))
        if request.headers.get("Shown-Version") == version:
            return HttpResponse(status=204)  # htmx leaves the page as it is.
        context |= table | _weeks(member, shown, rows) | {"version": version}
        context["invitation"] = request.build_absolute_uri(member.circle.invitation_path)
    status = 404 if circle_id is not None and not member else 200
    return render_live(request, "leaderboard/_circles.html", context, status)


@personal
def new_circle(request: HttpRequest) -> HttpResponse:
    return render(request, "leaderboard/circles.html", {"is_new": True})


@personal
def watched_name(request: HttpRequest, circle_id: int, day: date, result_id: int) -> HttpResponse:
    """Whose a line is, in the words of the circle. The page that plays it asks with the key."""
    player = bearer_of(request)
    if not player:
        raise bad_key()
    if not calendar.offered_deal(day):
        raise no_deal(404)
    rows = day_rows(Member.objects.in_circle(player, circle_id), day)
    row = next((each for each in rows if each.result_id == result_id), None)
    if row is None:
        raise Refusal("not_found", _("That member is no longer in this circle."))
    name = f"{row.name or _('No name')} {row.number}".strip()
    return HttpResponse(name, content_type="text/plain; charset=utf-8")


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


def _day(day: date, rows: list[TableRow]) -> dict[str, object]:
    deal = calendar.offered_deal(day)
    return day_links(day) | {
        "deal": deal,
        "is_closed": calendar.is_closed(day),
        "closes_at": deal and calendar.closes_at(day),
        "rows": rows,
        "has_posted": any(row.me and row.move_count for row in rows),
    }


def _weeks(member: Member, day: date, rows: list[TableRow]) -> dict[str, object]:
    week, week_before = two_weeks(member, day, rows)
    return {
        "week": week,
        "week_before": week_before,
        "is_this_week": week.monday == calendar.monday_of(calendar.today()),
        "missed_day": MISSED_DAY,
    }


def _version(members: list[Member], member: Member, table: dict[str, object], week: object) -> str:
    """A digest of all that the page is drawn from."""
    tabs = [(each.circle_id, each.circle_name) for each in members]
    own = model_to_dict(member), model_to_dict(member.circle), member.circle_name_hidden
    open_days = calendar.earliest_open(), calendar.today()
    parts = settings.HARU_RELEASE, get_language(), open_days, tabs, own, table, week
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]
