"""What the pieces of a page that are drawn for one player have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import push_url
from django_htmx.middleware import HtmxDetails

from leaderboard.errors import DATABASE_FAILURES, Refusal
from leaderboard.http.rate_limits import limit_reads

View = Callable[..., HttpResponse]


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def plain_refusals(view: View) -> View:
    """Says no in plain text, which the script that asked shows as it is."""

    @wraps(view)
    def refusing(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            message, status = refusal.message, refusal.status
        except DATABASE_FAILURES:
            message, status = _("The server cannot answer just now. Please try again soon."), 503
        return HttpResponse(message, content_type="text/plain; charset=utf-8", status=status)

    return refusing


def personal(view: View) -> View:
    """For a view whose answer is for one player alone."""
    return require_safe(never_cache(limit_reads(plain_refusals(view))))


def render_live(
    request: HtmxRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """For what htmx may ask for. The address that it then shows names no language."""
    response = render(request, template, context, status=status)
    if request.htmx.boosted:
        query = request.GET.copy()
        query.pop("lang", None)
        push_url(response, f"{request.path}?{query.urlencode()}".removesuffix("?"))
    return response
