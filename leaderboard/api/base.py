"""What all routes share: JSON whatever was asked for, one form of refusal, and no caching."""

import logging
from collections.abc import Iterable
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext as _
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.refusals import Refusal

SECONDS_TO_RETRY = 5

logger = logging.getLogger(__name__)


class AlwaysJson(BaseContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class Route(APIView):
    content_negotiation_class = AlwaysJson
    http_method_names = ["get", "head", "post", "delete"]

    def handle_exception(self, exc: Exception) -> Response:
        refusal = _as_refusal(exc)
        body: dict[str, object] = {"code": refusal.code, "message": refusal.message}
        if refusal.move_number is not None:
            body["move_number"] = refusal.move_number
        response = Response(body, status=refusal.status)
        if refusal.retry_after is not None:
            response["Retry-After"] = refusal.retry_after
        if refusal.code == "bad_key":
            response["WWW-Authenticate"] = "Bearer"
        return response

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        response["Cache-Control"] = "no-store"
        return super().finalize_response(request, response, *args, **kwargs)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, MethodNotAllowed):
        return Refusal("method_not_allowed", _("This address does not take that kind of request."))
    if isinstance(error, OperationalError | InterfaceError):
        # Only the first line: those after it can quote a statement's values.
        logger.error("The database is unavailable: %s", str(error).partition("\n")[0])
        message = _("The ranking cannot be reached just now. Please try again in a moment.")
        return Refusal("unavailable", message, retry_after=SECONDS_TO_RETRY)
    logger.error("A request to the API failed", exc_info=error)
    return Refusal("server_error", _("Something went wrong on our side. Please try again later."))
