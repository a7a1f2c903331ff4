"""Chat apps often take the text after a link for part of it: `/d/2026-12-22/)`, `/guide/에서`."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path
from django.utils.http import urlencode

from game.days.calendar import DAY_PATTERN
from game.pages.language import language_query

# A link ends with its date, or else where the letters of our paths do.
_DATED = re.compile(rf"/(?:d|ranking)/{DAY_PATTERN}(?:/watch/(?:[0-9]+|par))?(?![0-9])")
_PLAIN = re.compile(r"(?:/[a-z]+)?(?=/?(?:[^\w/.-]|[^\x00-\x7f]|\.+$)[^/]*/?$)", re.ASCII)


def intended_path(path: str) -> str | None:
    match = _DATED.match(path) or _PLAIN.match(path)
    return f"{match[0]}/" if match and is_valid_path(f"{match[0]}/") else None


def sent_links_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_unrouted = response.status_code == 404 and request.resolver_match is None
        if is_unrouted and (path := intended_path(request.path_info)):
            query = urlencode(language_query(request))
            return redirect(f"{path}?{query}" if query else path)
        return response

    return respond
