"""What lets the game be installed, and played with the server gone."""

import hashlib
import json
from datetime import timedelta
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.days import calendar
from game.pages.caching import cached_within_the_day
from game.pages.page_data import DAYS_AHEAD, page_data
from haru_site.static.catalogs import CATALOGS

KEPT_FILES = ("js/**/*.js", "css/*.css", "img/*.svg", "img/icon-192.png")
REVIEWERS_FILES = "desk"


@require_safe
@cached_within_the_day
def board(request: HttpRequest) -> HttpResponse:
    """The page that stands in for every day's, with the deals so far and some to come."""
    horizon = calendar.today() + timedelta(days=DAYS_AHEAD)
    deals = {day: verified for day, verified in calendar.table().items() if day <= horizon}
    context = {"data": page_data(deals, day=None)}
    response = render(request, "game/play.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with each release and each day, and so browsers renew what they keep."""
    languages = dict(settings.LANGUAGES)
    plan: dict[str, object] = {
        "files": _kept_files() + [static(path) for path in CATALOGS],
        "boards": {each: reverse("offline-board", query={"lang": each}) for each in languages},
        "guides": {each: reverse("guide", query={"lang": each}) for each in languages},
    }
    edition = json.dumps([plan, settings.HARU_RELEASE, str(calendar.today())])
    plan["cache"] = f"haru-{hashlib.sha256(edition.encode()).hexdigest()[:12]}"
    script = static("js/offline/service-worker.js")
    return HttpResponse(
        f"self.plan = {json.dumps(plan)};\nimportScripts({json.dumps(script)});\n",
        content_type="text/javascript",
    )


@require_safe
@cached_within_the_day
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return JsonResponse(
        {
            "id": reverse("today"),
            "start_url": reverse("today"),
            "name": _("Haru Solitaire"),
            "description": _(
                "One game of Klondike a day: the same deal for everyone, proven winnable."
            ),
            "lang": get_language(),
            "display": "standalone",
            "background_color": "#123f35",
            "theme_color": "#1a5646",
            "icons": icons,
        },
        content_type="application/manifest+json",
    )


@cache
def _kept_files() -> list[str]:
    root = Path(settings.STATICFILES_DIRS[0])
    found = (path for pattern in KEPT_FILES for path in root.glob(pattern))
    paths = (path for path in found if not path.name.startswith(REVIEWERS_FILES))
    return sorted(static(path.relative_to(root).as_posix()) for path in paths)
