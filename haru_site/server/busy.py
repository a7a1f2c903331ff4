"""The answer to a request for which there is no room. It must cost little, so no view makes it."""

from collections.abc import Iterator
from typing import cast
from wsgiref.types import StartResponse

from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext, gettext_noop

from haru_site.middleware.language import language_middleware
from leaderboard.errors import Refusal

SECONDS_TO_RETRY = 5


def too_many() -> Refusal:
    text = gettext_noop(
        "Too many requests are coming from your network. Please try again in a minute."
    )
    return Refusal("too_many", text)


def unavailable() -> Refusal:
    text = gettext_noop("The ranking cannot be reached just now. Please try again in a moment.")
    return Refusal("unavailable", text)


def refuse(refusal: Refusal, request: HttpRequest, respond: StartResponse) -> Iterator[bytes]:
    def worded(request: HttpRequest) -> HttpResponse:
        message = gettext(refusal.message)
        if request.path_info.startswith("/api/"):
            return JsonResponse({"code": refusal.code, "message": message})
        return HttpResponse(message, content_type="text/plain; charset=utf-8")

    answer = convert_exception_to_response(language_middleware(worded))
    response = cast(HttpResponse, answer(request))
    response.status_code = refusal.status
    response["Retry-After"] = SECONDS_TO_RETRY
    response["Cache-Control"] = "no-store"
    respond(f"{response.status_code} {response.reason_phrase}", list(response.items()))
    # After a body of no stated length waitress hangs up, which frees the connection for others.
    return iter(response)
