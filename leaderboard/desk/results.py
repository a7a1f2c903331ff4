from django.contrib import admin
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.desk.filters import DayFilter, HeldNameFilter, MarkFilter
from leaderboard.desk.lines import LineAdmin
from leaderboard.desk.moderation import Action
from leaderboard.models import Result
from leaderboard.results.ranking import Ranking


class ResultAdmin(LineAdmin):
    desk_actions = (
        Action.MARK_REVIEWED,
        Action.REMOVE,
        Action.RESTORE,
        Action.PASS_NAME,
        Action.DECLINE_NAME,
        Action.HIDE_NAME,
        Action.SHOW_NAME,
        Action.BLOCK,
        Action.UNBLOCK,
    )
    time_field = "reached_at"
    list_display = ["who", "reached_at", "day", "moves", "state"]
    list_filter = [MarkFilter, HeldNameFilter, "removed", DayFilter]
    ordering = ["-day", "-id"]

    @admin.display(description=gettext_lazy("move count"), ordering="move_count")
    def moves(self, row: Result) -> str | None:
        """With its unit, since on a phone no heading stands above it."""
        return None if row.erased else _("%(count)s moves") % {"count": row.move_count}

    def page_context(self, row: Result) -> dict[str, object]:
        return {"rank": None if row.removed else Ranking(row.day).rank_of(row.move_count)}
