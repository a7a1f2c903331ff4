import os
from pathlib import Path

import dj_database_url
from platformdirs import user_data_path

from leaderboard import conf as api_conf

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries `templates` and `static` inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

HARU_DATA_DIR = Path(os.environ.get("HARU_DATA_DIR") or user_data_path("haru-solitaire"))
HARU_DAYS_TABLE = Path(
    os.environ.get("HARU_DAYS_TABLE") or PACKAGE_DIR.parent / "game" / "data" / "days.txt"
)
HARU_RELEASE = "1.0.0"
HARU_TRUSTED_PROXIES = 0
HARU_RATE_LIMIT: tuple[int, int] | None = (60, 60)  # posts, in so many seconds

SECRET_KEY = os.environ.get("HARU_SECRET_KEY", "")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = [
    "haru_site",
    "leaderboard",
    "game",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "game.language.language_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "haru_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": dj_database_url.config(default=f"sqlite:///{HARU_DATA_DIR}/haru.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "ko"
LANGUAGES = [("ko", "한국어"), ("en", "English")]
TIME_ZONE = "Asia/Seoul"

STATIC_URL = "/static/"
STATIC_ROOT = HARU_DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]

REST_FRAMEWORK = api_conf.REST_FRAMEWORK
SPECTACULAR_SETTINGS = api_conf.SPECTACULAR_SETTINGS
