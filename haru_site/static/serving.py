"""WhiteNoise serves the collected files ahead of Django, whose headers they can do without."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from whitenoise import WhiteNoise

HASHED = re.compile(r"\.[0-9a-f]{12}(\.\w+)?$")

logger = logging.getLogger(__name__)


def brief_headers(headers: Headers, path: str, url: str) -> None:
    """A first visit takes dozens of small files, so every byte here is sent dozens of times."""
    headers["Cache-Control"] = "max-age=31536000, immutable" if HASHED.search(url) else "no-cache"
    # Modules are always read as UTF-8, and the other files take the page's charset.
    headers["Content-Type"] = str(headers["Content-Type"]).partition(";")[0]


class StaticFiles:
    def __init__(self, application: WSGIApplication, root: Path, prefix: str) -> None:
        self.pages = application
        self.files: WSGIApplication = WhiteNoise(
            application, root, prefix, allow_all_origins=False, add_headers_function=brief_headers
        )

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        is_hidden = "/." in environ.get("PATH_INFO", "")
        try:
            return (self.pages if is_hidden else self.files)(environ, respond)
        except FileNotFoundError as error:
            logger.error("%s is gone. A restart collects it again.", error.filename)
            respond("503 Service Unavailable", [("Content-Length", "0"), ("Retry-After", "60")])
            return []
