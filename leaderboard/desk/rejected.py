from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.desk.filters import DayFilter, ReleaseFilter
from leaderboard.desk.lines import LineAdmin
from leaderboard.desk.moderation import Action
from leaderboard.desk.overview import overview
from leaderboard.models import RejectedReplay


class RejectedReplayAdmin(LineAdmin):
    desk_actions = (Action.MARK_REVIEWED, Action.REPLAY_AGAIN, Action.BLOCK, Action.UNBLOCK)
    time_field = "arrived_at"
    list_display = ["who", "arrived_at", "day", "fault", "failing_move", "times", "state"]
    list_filter = ["reviewed", "fault", ReleaseFilter, DayFilter, "arrived_at"]
    ordering = ["-arrived_at", "-id"]

    def first_step(self, row: RejectedReplay) -> int:
        return row.move_number - 1 if row.move_number else len(row.moves)

    def prepare_page(self, rows: QuerySet[Any]) -> None:
        super().prepare_page(rows)
        # In one query, and only for this page, so that no sort has to carry the lines.
        stored = RejectedReplay.objects.filter(pk__in=[row.pk for row in rows])
        lines = dict(stored.values_list("pk", "line"))
        for row in rows:
            row.line = lines.get(row.pk, "")

    @admin.display(description=gettext_lazy("Move"), ordering="move_number")
    def failing_move(self, row: RejectedReplay) -> str | None:
        if row.move_number is None:
            return None
        move = "".join(row.moves[row.move_number - 1 : row.move_number])
        return format_html("{} <code>{}</code>", row.move_number, move)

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
