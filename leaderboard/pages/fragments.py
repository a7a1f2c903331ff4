"""What the pieces of a page that are drawn for one player have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from leaderboard.api.reading import read_player
from leaderboard.refusals import Refusal
from leaderboard.throttle import limit_reads

View = Callable[..., HttpResponse]

DATABASE_FAILURES = (OperationalError, InterfaceError)


def player_fragment(view: View) -> View:
    """Gives the view the player whose key the request bears. A refusal is plain text."""

    @require_safe
    @never_cache
    @limit_reads
    @wraps(view)
    def for_player(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, read_player(request), **arguments)
        except Refusal as refusal:
            message, status = refusal.message, refusal.status
        except DATABASE_FAILURES:
            message, status = _("The server cannot answer just now. Please try again soon."), 503
        return HttpResponse(message, content_type="text/plain; charset=utf-8", status=status)

    return for_player
