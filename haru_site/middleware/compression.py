"""Django compresses pages and API answers. Static files are compressed when they are collected."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import has_vary_header

SMALLEST = 300  # Below this many bytes, gzip's header and Django's padding eat up the saving.


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_small = isinstance(response, HttpResponse) and len(response.content) < SMALLEST
        # A page that a cookie unlocks may hold secrets, which its size would leak (BREACH).
        if is_small or has_vary_header(response, "Cookie"):
            return response
        return super().process_response(request, response)


compression_middleware = CompressionMiddleware  # Settings of release 1.0 name it so.
