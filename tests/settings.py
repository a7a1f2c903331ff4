"""The site's settings for tests in this process: a scratch data folder, and SQLite unless
`TEST_DATABASE=postgresql` asks for a PostgreSQL of the run's own."""

import atexit
import os
import shutil
import tempfile

from tests.support.postgres import Postgres
from tests.support.server import is_site_setting

for name in list(filter(is_site_setting, os.environ)):
    del os.environ[name]

os.environ["HARU_DATA_DIR"] = tempfile.mkdtemp(prefix="haru-tests-")
os.environ["HARU_SECRET_KEY"] = "only-for-tests"
atexit.register(shutil.rmtree, os.environ["HARU_DATA_DIR"], ignore_errors=True)

if os.environ.get("TEST_DATABASE") == "postgresql":
    if "TEST_DATABASE_URL" not in os.environ:  # xdist's workers inherit it
        postgres = Postgres().__enter__()
        atexit.register(postgres.__exit__)
        os.environ["TEST_DATABASE_URL"] = postgres.new_database()
    os.environ["DATABASE_URL"] = os.environ["TEST_DATABASE_URL"]

# Playwright keeps an event loop running in the main thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from haru_site.settings import *  # noqa: E402, F403
from haru_site.settings import DATABASES, HARU_DATA_DIR, STORAGES  # noqa: E402

STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if "DATABASE_URL" not in os.environ:
    # On disk as in production: in memory, threads would not queue for the write lock.
    DATABASES["default"]["TEST"] = {"NAME": str(HARU_DATA_DIR / "test.sqlite3")}
# Threads that a test starts must not leave connections behind.
DATABASES["default"]["CONN_MAX_AGE"] = 0
