"""Korean or English: by `?lang=`, else by `Accept-Language`. No cookie is read or set."""

from django.http import HttpRequest

LANGUAGES = ("ko", "en")


def chosen_language(request: HttpRequest) -> str | None:
    """The language that the reader picked with the switch, which links then carry on."""
    choice = request.GET.get("lang")
    return choice if choice in LANGUAGES else None


def language_query(request: HttpRequest) -> dict[str, str]:
    language = chosen_language(request)
    return {"lang": language} if language else {}
