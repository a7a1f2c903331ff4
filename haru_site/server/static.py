"""Serves the collected files ahead of Django, with no header that a browser can do without."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from whitenoise import WhiteNoise

HASHED = re.compile(r"\.[0-9a-f]{12}(\.\w+)?$")
VALIDATORS = ("ETag", "Last-Modified")


class StaticFiles(WhiteNoise):  # type: ignore[misc]
    def __init__(self, application: WSGIApplication, root: Path, prefix: str) -> None:
        super().__init__(application, root, prefix, allow_all_origins=False)

    def add_file_to_dictionary(self, url: str, *args: Any, **kwargs: Any) -> None:
        if "/." not in url:  # the collector's own notes
            super().add_file_to_dictionary(url, *args, **kwargs)

    def add_mime_headers(self, headers: Headers, path: str, url: str) -> None:
        # No charset: modules are always read as UTF-8, and the rest take the page's.
        headers["Content-Type"] = self.media_types.get_type(path)

    def add_cache_headers(self, headers: Headers, path: str, url: str) -> None:
        forever = HASHED.search(url)
        headers["Cache-Control"] = "max-age=31536000, immutable" if forever else "no-cache"

    @staticmethod
    def serve(file: Any, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        def respond_briefly(status: str, headers: list[tuple[str, str]]) -> object:
            return respond(status, [header for header in headers if header[0] not in VALIDATORS])

        # A file that never changes is never validated.
        start = respond_briefly if HASHED.search(environ["PATH_INFO"]) else respond
        body: Iterable[bytes] = WhiteNoise.serve(file, environ, start)
        return body
