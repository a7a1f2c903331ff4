"""The ranking's pages. They set no cookie, and need no JavaScript."""

from datetime import date, timedelta

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.middleware import HtmxDetails

from game import days
from game.table import FIRST_DAY, VerifiedDeal
from game.views import pick_day
from leaderboard.forgetting import sweep_if_due
from leaderboard.histogram import draw_histogram
from leaderboard.ranking import TOP, Cursor, Ranking


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


@require_safe
@cache_control(no_cache=True)
@vary_on_headers("HX-Request")
def ranking(request: HtmxRequest, day: date | None = None) -> HttpResponse:
    if "day" in request.GET:
        return pick_day(request, "ranking-day")
    shown = day or days.today()
    deal = days.offered_deal(shown)
    frame = "leaderboard/_fragment.html" if request.htmx else "base.html"
    context = {"frame": frame, "deal": deal, **_calendar(shown)}
    status = 404 if day and not deal else 200
    if deal:
        try:
            context |= _standings(deal, _cursor(request))
        except (OperationalError, InterfaceError):
            status = 503
    return render(request, "leaderboard/ranking.html", context, status=status)


@require_safe
@cache_control(no_cache=True)
def watch(request: HttpRequest, day: date, result_id: int) -> HttpResponse:
    deal = days.offered_deal(day)
    row = Ranking(day).row_by_id(result_id) if deal else None
    if not (row and row.line):
        raise Http404
    context = {"deal": deal, "moves": row.moves, "name": row.name, "tag": row.tag}
    return render(request, "game/watch.html", context)


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "leaderboard/privacy.html")


def _cursor(request: HttpRequest) -> Cursor:
    try:
        return Cursor.parse(request.GET.get("after", ""))
    except ValueError:
        return TOP


def _calendar(day: date) -> dict[str, object]:
    last_day = days.latest()

    def neighbour(direction: int) -> date | None:
        """The nearest offered day that way."""
        step = timedelta(days=direction)
        other = min(max(day, FIRST_DAY - timedelta(days=1)), last_day + timedelta(days=1)) + step
        while FIRST_DAY <= other <= last_day and not days.offered_deal(other):
            other += step
        return other if days.offered_deal(other) else None

    return {
        "day": day,
        "earlier_day": neighbour(-1),
        "later_day": neighbour(+1),
        "first_day": FIRST_DAY,
        "last_day": last_day,
    }


def _standings(deal: VerifiedDeal, after: Cursor) -> dict[str, object]:
    sweep_if_due()
    ranking = Ranking(deal.day)
    return {
        "ranking": ranking,
        "closes_at": days.closes_at(deal.day),
        "fewest": min(ranking.tally, default=None),
        "histogram": draw_histogram(ranking.tally, deal.par) if ranking.players else None,
        "page": ranking.page(after),
        "is_first_page": after == TOP,
    }
