"""Django compresses pages and API answers. Static files are compressed when they are collected."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import has_vary_header


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # A page that a cookie unlocks may hold secrets, which its size would leak (BREACH).
        if has_vary_header(response, "Cookie"):
            return response
        return super().process_response(request, response)
