"""`/healthz`: whether this server can do its work."""

from collections.abc import Callable

from django.db import Error as DatabaseError
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse

from game import days
from leaderboard.forgetting import sweep_if_due

PATH = "healthz"


def trouble() -> str | None:
    try:
        MigrationRecorder.Migration.objects.exists()  # SQLite answers `SELECT 1` without its file
        sweep_if_due()  # so that a site with no visitors forgets too
    except DatabaseError:
        return "The database does not answer."
    if days.today() not in days.table():
        return "Today is not within the table of days."
    return None


def healthz(request: HttpRequest) -> HttpResponse:
    problem = trouble()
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
        if request.path_info != f"/{PATH}":
            return get_response(request)
        response = healthz(request)
        response["Content-Length"] = len(response.content)
        return response

    return respond
