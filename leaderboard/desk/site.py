"""Django's admin, with the morning's round as its home page."""

from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, re_path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.desk.deciding import undo
from leaderboard.desk.outage import answering_outages
from leaderboard.desk.player import player_page
from leaderboard.desk.round import mornings_round


class DeskSite(admin.AdminSite):
    site_header = site_title = gettext_lazy("Haru Solitaire")
    index_template = "admin/leaderboard/round.html"
    index_title = gettext_lazy("The morning’s round")
    enable_nav_sidebar = False  # the lists need its room, and the header has their links

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, mornings_round(request) | (extra_context or {}))

    def get_urls(self) -> list[URLResolver | URLPattern]:
        player = re_path(
            "^leaderboard/player/(?P<player>[0-9a-f]{64})/$",
            self.admin_view(player_page),
            name="leaderboard_player",
        )
        undoing = path("leaderboard/undo/", self.admin_view(undo), name="leaderboard_undo")
        return [player, undoing, *super().get_urls()]

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        guarded = super().admin_view(view, cacheable)

        @wraps(guarded)
        def without_nulls(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            # PostgreSQL cannot so much as compare a text that holds one.
            if any("\0" in text for _name, texts in request.GET.lists() for text in texts):
                messages.error(request, _("The address held a null character, so it was ignored."))
                return redirect(request.path)
            response: HttpResponse = guarded(request, *args, **kwargs)
            return response

        return answering_outages(without_nulls)

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return answering_outages(super().login)(request, extra_context)
