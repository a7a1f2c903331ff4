"""A player's own page, and the one that takes in their private link."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from game.days import calendar
from leaderboard.http.bearer import bearer_of
from leaderboard.models import Restriction, tag_of
from leaderboard.pages.fragments import HtmxRequest, personal, render_live
from leaderboard.pages.progress import progress_of
from leaderboard.players.history import history

RESULTS_A_PAGE = 10


@personal
def me(request: HtmxRequest) -> HttpResponse:
    """The page is the same for everyone. It asks here again, with the key, for its results."""
    if not request.htmx:
        return render(request, "leaderboard/me.html")
    context: dict[str, object] = {}
    if player := bearer_of(request):
        page = history(player, _before(request), RESULTS_A_PAGE)
        results = sorted(page.results + page.removed, key=lambda result: result.day, reverse=True)
        context = {
            "tag": tag_of(player),
            "restriction": Restriction.objects.filter(player=player).first(),
            "results": [(each, calendar.is_closed(each.day)) for each in results],
            "next": page.next,
            "progress": progress_of(player),
            "is_changing": any(not calendar.is_closed(each.day) for each in results),
        }
    return render_live(request, "leaderboard/_results.html", context)


@personal
def link(request: HttpRequest) -> HttpResponse:
    """All that is private is in the address's fragment, which a browser sends to no server."""
    return render(request, "leaderboard/link.html", {"now": timezone.now()})


def _before(request: HttpRequest) -> date:
    try:
        return calendar.parse_day(request.GET.get("before", ""))
    except ValueError:
        return date.max
