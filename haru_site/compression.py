"""Compresses pages and API answers. Static files were compressed when they were collected."""

import gzip
import re
from collections.abc import Callable

import brotli
from django.http import HttpRequest, HttpResponse
from django.utils.cache import has_vary_header, patch_vary_headers

SMALLEST = 300  # bytes; below this, the headers cost what compression saves
# The better one first, each at a level that takes well under a millisecond for a page.
ENCODERS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda content: brotli.compress(content, quality=5, lgwin=18),
    "gzip": lambda content: gzip.compress(content, 6, mtime=0),
}
REFUSED = re.compile(r"q=0(\.0*)?")


def chosen_encoding(header: str) -> str | None:
    offers = (offer.partition(";") for offer in header.lower().replace(" ", "").split(","))
    accepted = {name for name, _, weight in offers if not REFUSED.fullmatch(weight)}
    return next((name for name in ENCODERS if name in accepted), None)


def may_compress(response: HttpResponse) -> bool:
    return not (
        response.streaming
        or len(response.content) < SMALLEST
        or response.has_header("Content-Encoding")
        # A page that a cookie unlocks may hold secrets, which its size would leak (BREACH).
        or has_vary_header(response, "Cookie")
    )


def compression_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not may_compress(response):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        if encoding := chosen_encoding(request.META.get("HTTP_ACCEPT_ENCODING", "")):
            response.content = ENCODERS[encoding](response.content)
            response["Content-Encoding"] = encoding
            response["Content-Length"] = len(response.content)
            if response.get("ETag", "").startswith('"'):
                response["ETag"] = f"W/{response['ETag']}"
        return response

    return respond
