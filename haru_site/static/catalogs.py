"""The scripts' catalogs, as static files: Django renders them, and collects them like any other."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage
from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JavaScriptCatalog

from haru_site.static.parts import catalog_path

# No domain is plain `djangojs`, which would bring the admin's messages along.
CATALOGS = {
    catalog_path(name, language): (f"djangojs-{name}", language)
    for name in ("game", "more")
    for language, _ in settings.LANGUAGES
}


class _Messages(JavaScriptCatalog):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        """The browser formats dates itself, so Django's formats are left out."""
        return super().get_context_data(**kwargs) | {"formats": {}}


class CatalogFinder(BaseFinder):
    def find(self, path: str, find_all: bool = False) -> Any:
        if path not in CATALOGS:
            return []
        file = str(_render(path))
        return [file] if find_all else file

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, Any]]:
        for path in CATALOGS:
            _render(path)
            yield path, FileSystemStorage(_folder())


def _folder() -> Path:
    return Path(settings.HARU_DATA_DIR, "catalogs")


def _render(path: str) -> Path:
    domain, language = CATALOGS[path]
    with translation.override(language):
        script = _Messages(domain=domain).get(HttpRequest()).content
    file = _folder() / path
    file.parent.mkdir(parents=True, exist_ok=True)
    # It is moved in whole, since another process may be reading it.
    draft = file.with_suffix(f".{os.getpid()}-{id(script)}")
    draft.write_bytes(script)
    return draft.replace(file)
