"""The form of the log, which must hold no player's key or name."""

import logging
import re

# PostgreSQL quotes the offending row or parameter on these lines of an error.
QUOTED_DATA = re.compile(r"^(DETAIL|CONTEXT|LINE \d+):.*$", re.MULTILINE)


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security."):
            # Django's refusal of a request: the line says it all, once it names our variable.
            record.exc_info = record.exc_text = None
            return super().format(record).replace(" ALLOWED_HOSTS", " HARU_ALLOWED_HOSTS")
        return QUOTED_DATA.sub(r"\1: (left out)", super().format(record))
