"""The ranking's pages. They set no cookie, and need no JavaScript."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from game.days import calendar
from game.days.table import VerifiedDeal
from game.pages.language import language_query
from leaderboard.errors import DATABASE_FAILURES
from leaderboard.http.bearer import bearer_of
from leaderboard.http.rate_limits import limit_reads
from leaderboard.pages.day_links import day_links
from leaderboard.pages.fragments import HtmxRequest, plain_refusals, render_live
from leaderboard.pages.standings import standings
from leaderboard.results.ranking import TOP, Cursor, Ranking


@require_safe
@limit_reads
@cache_control(no_cache=True)
@vary_on_headers("HX-Request", "Authorization")
@plain_refusals
def ranking(request: HtmxRequest, day: date | None = None) -> HttpResponse:
    if "day" in request.GET:
        return _to_picked_day(request)
    shown = day or calendar.today()
    deal = calendar.offered_deal(shown)
    if not deal:
        return _ranking_page(request, shown, {}, status=404 if day else 200)
    try:
        listed = standings(deal, _cursor(request), bearer_of(request))
    except DATABASE_FAILURES:
        return _ranking_page(request, shown, {}, status=503)
    return _ranking_page(request, shown, listed)


@require_safe
@limit_reads
@cache_control(no_cache=True)
def watch(
    request: HtmxRequest, day: date, result_id: int, circle_id: int | None = None
) -> HttpResponse:
    """A closed day's line is public. Whose it is in a circle is not, so that page has no name."""
    deal = _offered_deal(day)
    if not calendar.is_closed(day):
        return _still_open(request, day, circle_id)
    try:
        row = Ranking(day).row(pk=result_id)
    except DATABASE_FAILURES:
        return _ranking_page(request, day, {}, status=503)
    if not row:
        return _no_line(request, day, _("This result is no longer in the ranking."), circle_id)
    if not row.line:
        return _no_line(request, day, _("The moves of this game are no longer kept."), circle_id)
    context = {"deal": deal, "moves": row.moves}
    if circle_id is None:
        return render(request, "game/watch.html", context | {"name": row.name})
    whose = {"circle_id": circle_id, "result_id": result_id}
    return render(request, "leaderboard/members_line.html", context | whose)


@require_safe
@limit_reads
@cache_control(no_cache=True)
def watch_par(request: HttpRequest, day: date) -> HttpResponse:
    deal = _offered_deal(day)
    if not calendar.is_closed(day):
        return _still_open(request, day)
    context = {"deal": deal, "moves": deal.proof, "name": _("Solver’s line")}
    return render(request, "game/watch.html", context)


@require_safe
@limit_reads
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "leaderboard/privacy.html")


def _ranking_page(
    request: HtmxRequest, day: date, listed: dict[str, object], status: int = 200
) -> HttpResponse:
    frame = "leaderboard/_fragment.html" if request.htmx else "leaderboard/page.html"
    context = {"frame": frame, "deal": calendar.offered_deal(day), **day_links(day), **listed}
    return render_live(request, "leaderboard/ranking.html", context, status)


def _to_picked_day(request: HttpRequest) -> HttpResponse:
    try:
        picked = calendar.parse_day(request.GET["day"])
    except ValueError:
        raise Http404 from None
    return redirect(reverse("ranking-day", args=[picked], query=language_query(request)))


def _cursor(request: HttpRequest) -> Cursor:
    try:
        return Cursor.parse(request.GET.get("after", ""))
    except ValueError:
        return TOP


def _offered_deal(day: date) -> VerifiedDeal:
    if deal := calendar.offered_deal(day):
        return deal
    raise Http404


def _still_open(request: HttpRequest, day: date, circle_id: int | None = None) -> HttpResponse:
    reason = _("A day’s games can be watched once its ranking has closed.")
    return _no_line(request, day, reason, circle_id)


def _no_line(request: HttpRequest, day: date, reason: str, circle_id: int | None) -> HttpResponse:
    context = {"day": day, "reason": reason, "circle_id": circle_id}
    return render(request, "leaderboard/no_line.html", context, status=404)
