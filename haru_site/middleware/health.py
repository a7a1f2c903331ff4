"""`/healthz`: whether this server can do its work."""

import logging
import shutil
import threading
from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse

from game.days import calendar
from haru_site.backends import serving
from haru_site.backends.sqlite3.base import MovedError
from haru_site.database import try_writing
from leaderboard.errors import cause_of

PATH = "healthz"
LEAST_FREE_BYTES = 256 * 1024

logger = logging.getLogger(__name__)
# Anyone may ask for `/healthz`, so its trial write is made only after a request has failed.
writing_in_doubt = threading.Event()


def trouble() -> str | None:
    if problem := folder_trouble() or database_trouble():
        return problem
    if calendar.today() not in calendar.table():
        return "Today is not within the table of days."
    return None


def folder_trouble() -> str | None:
    if not serving.is_set():
        return None
    if not settings.STATIC_ROOT.is_dir():
        return "The data folder, or the static files in it, were removed while the site ran."
    is_full = shutil.disk_usage(settings.HARU_DATA_DIR).free < LEAST_FREE_BYTES
    if is_full and connection.vendor == "sqlite":
        return "The disk of the data folder is full."
    return None


def database_trouble() -> str | None:
    try:
        MigrationRecorder.Migration.objects.exists()  # SQLite answers `SELECT 1` without its file.
    except MovedError:
        return "The database's file was removed or replaced while the site ran."
    except DatabaseError as error:
        logger.error("The database is unavailable: %s", cause_of(error))
        return "The database does not answer."
    try:
        if writing_in_doubt.is_set():
            try_writing()
            writing_in_doubt.clear()
    except DatabaseError as error:
        return f"The database cannot be written: {cause_of(error)}."
    return None


def healthz(request: HttpRequest) -> HttpResponse:
    if problem := trouble():
        logger.error("Unhealthy: %s", problem)
    return HttpResponse(
        f"{problem or 'ok'}\n",
        status=503 if problem else 200,
        content_type="text/plain",
        headers={"Cache-Control": "no-store"},
    )


def health_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Answers ahead of the checks of host name and HTTPS: a load balancer asks by IP address."""

    def respond(request: HttpRequest) -> HttpResponse:
        if request.path_info == f"/{PATH}":
            response = healthz(request)
            response["Content-Length"] = len(response.content)
        else:
            response = get_response(request)
        if response.status_code >= 500:
            writing_in_doubt.set()
        return response

    return respond
