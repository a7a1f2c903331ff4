"""The parts of the site that a script loads when it needs them: a catalog, and perhaps styles."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from game.language import LANGUAGES

YEAR_SECONDS = 365 * 24 * 60 * 60


@dataclass(frozen=True)
class Part:
    domain: str
    styles: tuple[str, ...] = ()


PARTS = {
    "board": Part("djangojs"),
    "result": Part("djangojs-result", ("css/result.css", "css/standing.css", "css/viewer.css")),
    "review": Part("djangojs-review", ("css/review.css",)),
    "pages": Part("djangojs-pages"),
}


def urls_of_parts(language: str) -> dict[str, list[str]]:
    return {
        name: [catalog_url(name, language), *map(static, part.styles)]
        for name, part in PARTS.items()
    }


def catalog_url(name: str, language: str) -> str:
    """It is named by its content, as static files are, so that browsers can keep it for good."""
    return reverse("catalog", args=[name, language, _catalog(name, language)[1]])


@require_safe
def catalog(request: HttpRequest, name: str, language: str, version: str) -> HttpResponse:
    if name not in PARTS or language not in LANGUAGES:
        raise Http404
    script, current = _catalog(name, language)
    response = HttpResponse(script, content_type="text/javascript; charset=utf-8")
    if version == current:
        patch_cache_control(response, public=True, max_age=YEAR_SECONDS, immutable=True)
    else:
        # A page of another release gets today's words, which no cache should take for its own.
        patch_cache_control(response, no_store=True)
    return response


@lru_cache(maxsize=0 if settings.DEBUG else None)
def _catalog(name: str, language: str) -> tuple[bytes, str]:
    with translation.override(language):
        script = JavaScriptCatalog(domain=PARTS[name].domain).get(HttpRequest()).content
    return script, hashlib.sha256(script).hexdigest()[:12]
