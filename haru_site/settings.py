"""Django's settings. What an operator may change comes from the environment: docs/operating.md."""

from datetime import timedelta
from pathlib import Path
from typing import Any

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from haru_site import __version__, data_folder
from haru_site import environment as env
from haru_site.backends.sqlite3 import checkpoints
from leaderboard.api import conf as api_conf

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries `templates` and `static` inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR / "assets" if (PACKAGE_DIR / "assets").is_dir() else PACKAGE_DIR.parent

# The operator's choices

env.load_file(env.read("HARU_ENV_FILE", env.existing_file, None))
env.point_out_misspelt_names()

HARU_RELEASE = __version__
HARU_DATA_DIR = env.read("HARU_DATA_DIR", env.path, user_data_path("haru-solitaire"))
HARU_DAYS_TABLE = env.read(
    "HARU_DAYS_TABLE", env.existing_file, PACKAGE_DIR.parent / "game" / "days" / "days.txt"
)
HARU_TRUSTED_PROXIES = env.read("HARU_TRUSTED_PROXIES", env.count, 0)
HARU_RATE_LIMIT = env.read("HARU_RATE_LIMIT", env.rate, env.rate("600/min"))
HARU_HTTPS = env.read("HARU_HTTPS", env.switch, False)
HARU_REQUIRE_VOLUME = env.read("HARU_REQUIRE_VOLUME", env.switch, False)
HARU_OPERATOR = env.read("HARU_OPERATOR", env.one_line, "")
HARU_CONTACT = env.read("HARU_CONTACT", env.contact, "")
HARU_KEEP_DAYS = env.read("HARU_KEEP_DAYS", env.days, None)
ALLOWED_HOSTS = env.read("HARU_ALLOWED_HOSTS", env.host_names, ["localhost", "127.0.0.1", "[::1]"])
DATABASE: dict[str, Any] = env.read(
    "DATABASE_URL",
    env.database,
    {"ENGINE": "django.db.backends.sqlite3", "NAME": HARU_DATA_DIR / "haru.sqlite3"},
)

if HARU_HTTPS and not HARU_TRUSTED_PROXIES:
    raise ImproperlyConfigured(
        "HARU_HTTPS is on, so set HARU_TRUSTED_PROXIES too: it is a proxy that speaks HTTPS."
    )

data_folder.ensure_writable(HARU_DATA_DIR)
SECRET_KEY = env.text_of("HARU_SECRET_KEY") or data_folder.secret_key(HARU_DATA_DIR)

# The application

DEBUG = False
ROOT_URLCONF = "haru_site.urls"
WSGI_APPLICATION = "haru_site.wsgi.application"
INSTALLED_APPS = [
    "haru_site",
    "leaderboard",
    "leaderboard.circles",
    "game",
    "leaderboard.desk.apps.DeskAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "csp",
    "axes",
]
MIDDLEWARE = [
    "haru_site.middleware.health.health_middleware",
    "haru_site.middleware.proxies.proxy_middleware",
    "django.middleware.security.SecurityMiddleware",
    "haru_site.middleware.compression.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "haru_site.middleware.language.language_middleware",
    "haru_site.middleware.sent_links.sent_links_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]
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

LANGUAGE_CODE = "ko"
LANGUAGES = [("ko", "한국어"), ("en", "English")]
TIME_ZONE = "Asia/Seoul"

STATIC_URL = "/static/"
STATIC_ROOT = HARU_DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "haru_site.static.catalogs.CatalogFinder",
]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "haru_site.static.storage.MinifiedStorage"},
}

REST_FRAMEWORK = api_conf.REST_FRAMEWORK
SPECTACULAR_SETTINGS = api_conf.SPECTACULAR_SETTINGS

# The database

DATABASE_OPTIONS: dict[str, dict[str, Any]] = {
    "django.db.backends.sqlite3": {
        # Readers never wait, and a commit is on the disk before it is acknowledged. The cache
        # is small: each connection has its own, and empties it whenever another one writes.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-256;"
        + checkpoints.PRAGMAS,
        # Writers queue at BEGIN. One that began as a reader would fail instead of waiting.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    },
    # A server that has vanished is given up within seconds, not the system's quarter of an hour.
    "django.db.backends.postgresql": {"connect_timeout": 3, "tcp_user_timeout": 10_000},
}
DATABASES = {
    "default": DATABASE
    | {
        "ENGINE": DATABASE["ENGINE"].replace("django.db.", "haru_site."),
        "OPTIONS": DATABASE_OPTIONS[DATABASE["ENGINE"]] | DATABASE.get("OPTIONS", {}),
        # Each of the four database threads keeps its connection, and replaces one that has died.
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }
}
env.trust_the_systems_certificates()
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
CSRF_FAILURE_VIEW = "haru_site.middleware.proxies.form_refused"
DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024

if HARU_TRUSTED_PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HARU_HTTPS
SECURE_HSTS_SECONDS = 365 * 86400 if HARU_HTTPS else 0
# These ask for HSTS on subdomains and in browsers' own lists, which are not this site's to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Only the admin has cookies, and a browser sends them nowhere else.
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = "/admin/"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# By address alone: a lock by user name would let anyone shut an admin out.
AXES_LOCKOUT_PARAMETERS = ["ip_address"]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=30)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "haru_site.lockout.disguised_address"
AXES_USERNAME_CALLABLE = "haru_site.lockout.disguised_username"
AXES_LOCKOUT_CALLABLE = "haru_site.lockout.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = AXES_VERBOSE = False

# Logs

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "haru_site.logs.DiscreetFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # refusals and 404s are routine
        "waitress.queue": {"level": "ERROR"},  # so is waiting for a thread
    },
}
