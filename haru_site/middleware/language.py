"""A page's language: by `?lang=`, else by `Accept-Language`. No cookie is read or set."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from game.pages.language import LANGUAGES, chosen_language


def accepted_language(header: str) -> str:
    """Korean when no language is named, English when only others are."""
    named = [
        tag.split("-")[0]
        for tag, weight in parse_accept_lang_header(header)
        if weight and tag != "*"
    ]
    return next((tag for tag in named if tag in LANGUAGES), "en" if named else "ko")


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
