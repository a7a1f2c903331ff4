"""The form of the log, which must hold no player's key or name, and no invitation."""

import logging
import re

# PostgreSQL quotes the offending row or parameter on these lines of an error.
QUOTED_DATA = re.compile(r"^(DETAIL|CONTEXT|LINE \d+):.*$", re.MULTILINE)
# An invitation's path is its secret. A private link's is too, once an app has escaped its `#`.
SECRET_PATH = re.compile(r"(/|%2f)(join|link)(/|%2f)[^\s'\"]+", re.IGNORECASE)


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_PATH.sub(r"/\2/…", self.format_without_data(record))

    def format_without_data(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security."):
            # Django's refusal of a request: the line says it all, once it names our variable.
            record.exc_info = record.exc_text = None
            return super().format(record).replace(" ALLOWED_HOSTS", " HARU_ALLOWED_HOSTS")
        return QUOTED_DATA.sub(r"\1: (left out)", super().format(record))
