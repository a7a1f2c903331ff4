"""`/robots.txt`: crawlers get the game, the guide and the privacy page, and no player's name."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

# Not `/join/`: a crawler has to fetch an invitation to read its `noindex`, and chat apps that obey
# this file would show no preview.
CLOSED_TO_CRAWLERS = ("/admin/", "/api/", "/circles/", "/link/", "/me/", "/ranking/")


@require_safe
@cache_control(public=True, max_age=86400)
def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", *(f"Disallow: {path}" for path in CLOSED_TO_CRAWLERS)]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")
