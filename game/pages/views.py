"""The game's pages. None touches the database or a cookie, so a proxy may cache them."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.days import calendar
from game.days.table import FIRST_DAY
from game.pages.caching import cached_within_the_day
from game.pages.guide import tips, values
from game.pages.page_data import page_data


@require_safe
@cached_within_the_day
def today(request: HttpRequest) -> HttpResponse:
    return _board(request, calendar.today(), is_dated=False)


@require_safe
@cached_within_the_day
def day(request: HttpRequest, day: date) -> HttpResponse:
    return _board(request, day, is_dated=True)


@require_safe
@cached_within_the_day
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "game/guide.html", {"tips": tips(), "values": values()})


def _board(request: HttpRequest, day: date, *, is_dated: bool) -> HttpResponse:
    context = {"day": day, "is_dated": is_dated, "is_past": day < calendar.today()}
    if verified := calendar.offered_deal(day):
        return render(
            request, "game/play.html", context | {"data": page_data({day: verified}, day)}
        )
    context |= {"reason": _why_no_deal(day), "data": page_data({}, day)}
    return render(request, "game/no_deal.html", context, status=404 if is_dated else 200)


def _why_no_deal(day: date) -> str:
    if day > calendar.today():
        return _("This day has not come yet. A new deal opens at midnight in Seoul.")
    if day in calendar.table():
        return _("No deal could be verified as winnable for this day, so there is no game.")
    if day < FIRST_DAY:
        return _("This day is from before the first deal.")
    return _("The deal for this day has not been prepared yet. Past deals are still open.")
