"""The answer to a request for which there is no room. It must cost little, so no view makes it."""

from collections.abc import Iterator
from typing import cast
from wsgiref.types import StartResponse

from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse, JsonResponse

from haru_site.middleware.language import language_middleware
from leaderboard.errors import Refusal


def refuse(refusal: Refusal, request: HttpRequest, respond: StartResponse) -> Iterator[bytes]:
    def worded(request: HttpRequest) -> HttpResponse:
        message = str(refusal.message)
        if request.path_info.startswith("/api/"):
            return JsonResponse({"code": refusal.code, "message": message})
        return HttpResponse(message, content_type="text/plain; charset=utf-8")

    answer = convert_exception_to_response(language_middleware(worded))
    response = cast(HttpResponse, answer(request))
    response.status_code = refusal.status
    response["Retry-After"] = str(refusal.retry_after)
    response["Cache-Control"] = "no-store"
    respond(f"{response.status_code} {response.reason_phrase}", list(response.items()))
    # After a body of no stated length waitress hangs up, which frees the connection for others.
    return iter(response)
