"""Django compresses pages and API answers. Settings that name it by this path keep working."""

from django.middleware.gzip import GZipMiddleware as compression_middleware

__all__ = ["compression_middleware"]
