from haru_site.settings import *  # noqa: F403
from haru_site.settings import MIDDLEWARE, STORAGES

DEBUG = True
ROOT_URLCONF = "tools.dev.urls"
WSGI_APPLICATION = None  # type: ignore[assignment]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
# With debug on, WhiteNoise reads the sources on each request and lets no browser keep them.
MIDDLEWARE.insert(0, "whitenoise.middleware.WhiteNoiseMiddleware")
STATIC_ROOT = None  # type: ignore[assignment]
