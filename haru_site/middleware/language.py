"""A page's language: by `?lang=`, else by `Accept-Language`. No cookie is read or set."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from game.pages.language import chosen_language

SOURCE_LANGUAGE = "en"  # that the messages are written in


def accepted_language(header: str) -> str:
    """The site's own when no language is named, English when only unknown ones are."""
    named = [tag for tag, weight in parse_accept_lang_header(header) if weight and tag != "*"]
    wishes = (wish for tag in named for wish in (tag, tag.split("-")[0]))
    known = (wish for wish in wishes if wish in dict(settings.LANGUAGES))
    return next(known, SOURCE_LANGUAGE if named else settings.LANGUAGE_CODE)


def language_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        accepted = request.headers.get("Accept-Language", "")
        language = chosen_language(request) or accepted_language(accepted)
        with translation.override(language):
            response = get_response(request)
        response.headers.setdefault("Content-Language", language)
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return respond
