"""Whatever goes wrong in a route is answered in one form."""

import logging
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.response import Response

from leaderboard.api.serializers import RefusalSerializer, shared
from leaderboard.errors import Refusal, bad_key, cause_of, malformed, unavailable

logger = logging.getLogger(__name__)


def exception_handler(error: Exception, context: dict[str, Any]) -> Response:
    refusal = _as_refusal(error)
    response = Response(shared(RefusalSerializer).to_representation(refusal), status=refusal.status)
    if refusal.retry_after is not None:
        response["Retry-After"] = refusal.retry_after
    if refusal.status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case exceptions.NotAuthenticated():
            return bad_key()
        case exceptions.ParseError(detail=reason):
            return malformed(str(reason))
        case exceptions.ValidationError():
            reasons_by_field: Any = error.detail
            return malformed(next(iter(reasons_by_field.values()))[0])
        case exceptions.MethodNotAllowed():
            message = _("This address does not take that kind of request.")
            return Refusal("method_not_allowed", message)
        case OperationalError() | InterfaceError():
            logger.error("The database is unavailable: %s", cause_of(error))
            return unavailable()
    logger.error("A request to the API failed", exc_info=error)
    return Refusal("server_error", _("Something went wrong on our side. Please try again later."))
