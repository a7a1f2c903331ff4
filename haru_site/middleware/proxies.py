"""Names the setting or the header when a proxy and the site do not agree."""

import logging
import time
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

SECONDS_BETWEEN_REMINDERS = 3600

UNTRUSTED = (
    "Requests come with a proxy's headers, but HARU_TRUSTED_PROXIES is 0. Behind a proxy, set it: "
    "else all players share one rate limit, and admins cannot log in over HTTPS."
)
NO_SCHEME = (
    "The proxy does not send `X-Forwarded-Proto: https`, so the site takes HTTPS for plain HTTP: "
    "admins cannot log in, and with HARU_HTTPS on every page redirects to itself."
)
TOO_FEW_ADDRESSES = (
    "X-Forwarded-For has fewer entries than HARU_TRUSTED_PROXIES says, so all players share the "
    "proxy's rate limit. Lower the setting, or have each proxy add to the header."
)
OTHER_HOST = (
    "A form came from another address than the Host header gives. If it is one of this site's, "
    "have the proxy pass Host on as it is, with its port."
)

logger = logging.getLogger(__name__)
last_logged: dict[str, float] = {}


def remind(advice: str) -> None:
    """Logs at most once an hour: every request can bring the same advice."""
    now = time.monotonic()
    if advice not in last_logged or now - last_logged[advice] > SECONDS_BETWEEN_REMINDERS:
        last_logged[advice] = now
        logger.warning(advice)


def advice_on_headers(request: HttpRequest) -> str | None:
    addresses = request.META.get("HTTP_X_FORWARDED_FOR")
    scheme = request.META.get("HTTP_X_FORWARDED_PROTO")
    if not settings.HARU_TRUSTED_PROXIES:
        return UNTRUSTED if addresses or scheme else None
    if settings.HARU_HTTPS and not scheme:
        return NO_SCHEME
    entries = len(addresses.split(",")) if addresses else 0
    if (addresses or scheme) and entries < settings.HARU_TRUSTED_PROXIES:
        return TOO_FEW_ADDRESSES
    return None


def advice_on_origin(request: HttpRequest) -> str | None:
    """A browser's `Origin` tells how it reached the proxy."""
    scheme, _, host = request.headers.get("Origin", "").partition("://")
    if scheme == "https" and not request.is_secure():
        return NO_SCHEME if settings.HARU_TRUSTED_PROXIES else UNTRUSTED
    return OTHER_HOST if host and host != request.get_host() else None


def proxy_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        if advice := advice_on_headers(request):
            remind(advice)
        return get_response(request)

    return respond


def form_refused(request: HttpRequest, reason: str = "") -> HttpResponse:
    """In place of Django's page for a failed CSRF check, whose advice is to turn debug on."""
    if advice := advice_on_origin(request):
        logger.warning(advice)
    return render(request, "haru_site/form_refused.html", {"by_proxy": advice}, status=403)
