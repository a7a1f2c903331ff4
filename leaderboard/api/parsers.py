"""A request's body, read within a bound."""

from collections.abc import Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser
from rest_framework.utils import json

from leaderboard.errors import Refusal
from leaderboard.http.rate_limits import MAX_BODY_BYTES


class BoundedJsonParser(BaseParser):
    """It is no `JSONParser`, since DRF reads the whole body into memory before it calls one."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        assert parser_context
        # A body that says it is too large is not read at all.
        if int(parser_context["request"].META.get("CONTENT_LENGTH") or 0) > MAX_BODY_BYTES:
            raise _too_large()
        try:
            body = stream.read(MAX_BODY_BYTES + 1)
        except OSError:
            raise ParseError(_("It was cut short.")) from None
        if len(body) > MAX_BODY_BYTES:
            raise _too_large()
        try:
            parsed = json.loads(body.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            raise ParseError(_("It must be JSON, in UTF-8.")) from None
        if not isinstance(parsed, dict):
            raise ParseError(_("It must be a JSON object."))
        return parsed


def _too_large() -> Refusal:
    message = _("The request is too large: the limit is %(size)s KiB.")
    return Refusal("too_large", message % {"size": MAX_BODY_BYTES // 1024})
