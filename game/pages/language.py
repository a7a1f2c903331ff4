"""The language that a reader chose, which `?lang=` carries from page to page."""

from django.conf import settings
from django.http import HttpRequest


def chosen_language(request: HttpRequest) -> str | None:
    choice = request.GET.get("lang")
    return choice if choice in dict(settings.LANGUAGES) else None


def language_query(request: HttpRequest) -> dict[str, str]:
    language = chosen_language(request)
    return {"lang": language} if language else {}
