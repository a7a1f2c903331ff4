from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control

from game.days import calendar

# Short, because a page also tells the browser the time.
PROXY_SECONDS = 60

P = ParamSpec("P")


def cached_within_the_day(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Lets a proxy keep the page, though never past midnight in Seoul. Browsers always ask."""

    @wraps(view)
    def cached(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        # Taken first: the day may turn while the page is being made.
        midnight = calendar.ends_at(calendar.today())
        response = view(request, *args, **kwargs)
        # Caches count in whole seconds, so one is left to spare.
        seconds_left = int((midnight - timezone.now()).total_seconds()) - 1
        seconds = max(0, min(PROXY_SECONDS, seconds_left))
        patch_cache_control(response, public=True, max_age=0, s_maxage=seconds)
        return response

    return cached
