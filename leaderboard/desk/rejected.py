from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.desk import actions
from leaderboard.desk.lines import Badge, LineAdmin
from leaderboard.desk.overview import overview
from leaderboard.models import RejectedReplay


class RejectedReplayAdmin(LineAdmin):
    desk_actions = (actions.MARK_REVIEWED, actions.REPLAY_AGAIN, actions.BLOCK, actions.UNBLOCK)
    date_hierarchy = "day"
    list_display = ["who", "arrived_at", "day", "fault", "failing_move", "times", "state"]
    list_filter = ["reviewed", "fault", "release", "arrived_at"]

    def badges(self, row: RejectedReplay) -> list[Badge]:
        return [
            Badge(not row.reviewed, "waiting", _("To review")),
            Badge(row.reviewed, "settled", _("Reviewed")),
        ]

    def first_step(self, row: RejectedReplay) -> int:
        return row.move_number - 1 if row.move_number else len(row.moves)

    @admin.display(description=gettext_lazy("Move"), ordering="move_number")
    def failing_move(self, row: RejectedReplay) -> str | None:
        if row.move_number is None:
            return None
        return format_html("{} <code>{}</code>", row.move_number, row.moves[row.move_number - 1])

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.overview_view)
        return [path("overview/", view, name="leaderboard_overview"), *super().get_urls()]

    def overview_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        context: dict[str, Any] = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": _("Overview of faults"),
            **overview(),
        }
        return render(request, "admin/leaderboard/rejectedreplay/overview.html", context)
