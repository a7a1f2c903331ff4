"""Static files as they are served: minified, named by their content, and compressed."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from django.core.files.base import ContentFile
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Only our own folders: what Django and the libraries ship is left as it is. rjsmin would corrupt
# a template literal inside another, so ESLint forbids those.
MINIFIERS: dict[tuple[str, str], Callable[[str], str]] = {
    ("js", ".js"): jsmin,
    ("css", ".css"): cssmin,
}


class MinifiedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # A script's name depends on those that it imports, and a pass settles one level of imports.
    max_post_process_passes = 30

    def _save(self, name: str, content: Any) -> str:
        # Only the hashed copies: Django's patterns for imports need the source's spacing.
        path = Path(name)
        minify = MINIFIERS.get((path.parts[0], path.suffix))
        if minify and self._is_hashing:
            content.seek(0)
            content = ContentFile(minify(content.read().decode()).encode())
        return str(super()._save(name, content))

    _is_hashing = False

    def post_process(self, *args: Any, **kwargs: Any) -> Iterator[Any]:
        self._is_hashing = True
        yield from super().post_process(*args, **kwargs)

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        # One by one: after WhiteNoise's threads, the server would keep 25 MB more for good.
        # Pages name only the hashed copies. The admin's large libraries would take seconds.
        for name in set(paths).intersection(self.hashed_files.values()):
            if not name.startswith("admin/js/vendor/"):
                yield from super().compress_files([name])
