"""While the database is away, every page of the admin answers 503, with one line in the log."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import SimpleTemplateResponse
from django.utils.cache import add_never_cache_headers
from django.utils.log import log_response

from leaderboard.errors import DATABASE_FAILURES, SECONDS_TO_RETRY, cause_of


def answering_outages(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def answer(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            response = view(request, *args, **kwargs)
            # Its template reads rows too.
            return response.render() if isinstance(response, SimpleTemplateResponse) else response
        except DATABASE_FAILURES as error:
            # Without the request, since the admin's own pages would ask who is logged in.
            response = HttpResponse(render_to_string("admin/unavailable.html"), status=503)
            response["Retry-After"] = SECONDS_TO_RETRY
            add_never_cache_headers(response)
            cause = cause_of(error)
            log_response(
                "The database is unavailable: %s", cause, response=response, request=request
            )
            return response

    return answer
