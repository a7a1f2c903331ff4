"""WhiteNoise serves the collected files ahead of Django."""

import logging
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from whitenoise import WhiteNoise

HASHED = r"\.[0-9a-f]{12}(\.\w+)?$"

logger = logging.getLogger(__name__)


class StaticFiles:
    def __init__(self, application: WSGIApplication, root: Path, prefix: str) -> None:
        self.pages = application
        self.files: WSGIApplication = WhiteNoise(
            application,
            root,
            prefix,
            allow_all_origins=False,
            max_age=0,
            immutable_file_test=HASHED,
        )

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        is_hidden = "/." in environ.get("PATH_INFO", "")
        try:
            return (self.pages if is_hidden else self.files)(environ, respond)
        except FileNotFoundError as error:
            logger.error("%s is gone. A restart collects it again.", error.filename)
            respond("503 Service Unavailable", [("Content-Length", "0"), ("Retry-After", "60")])
            return []
