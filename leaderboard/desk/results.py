from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.desk import actions
from leaderboard.desk.lines import Badge, LineAdmin
from leaderboard.models import Result
from leaderboard.ranking import Ranking

MARKED = Q(within_par=True) | Q(same_as_proof=True) | Q(same_as_another=True)
TWINS_SHOWN = 10


class MarkFilter(admin.SimpleListFilter):
    title = gettext_lazy("mark")
    parameter_name = "mark"
    choices_by_name = {
        "waiting": (gettext_lazy("To review"), MARKED & Q(reviewed=False)),
        "par": (gettext_lazy("At or under par"), Q(within_par=True)),
        "proof": (gettext_lazy("Same as the proof"), Q(same_as_proof=True)),
        "copy": (gettext_lazy("Same as another player’s"), Q(same_as_another=True)),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, str(label)) for name, (label, _rows) in self.choices_by_name.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Result]) -> QuerySet[Result]:
        _label, rows = self.choices_by_name.get(self.value() or "", ("", Q()))
        return queryset.filter(rows)


class ResultAdmin(LineAdmin):
    desk_actions = (
        actions.MARK_REVIEWED,
        actions.REMOVE,
        actions.RESTORE,
        actions.HIDE_NAME,
        actions.SHOW_NAME,
        actions.BLOCK,
        actions.UNBLOCK,
    )
    list_display = ["who", "reached_at", "day", "move_count", "state"]
    list_filter = [MarkFilter, "removed", "day"]

    def badges(self, row: Result) -> list[Badge]:
        tone = "settled" if row.reviewed else "waiting"
        return [
            Badge(row.within_par, tone, _("At or under par")),
            Badge(row.same_as_proof, tone, _("Same as the proof")),
            Badge(row.same_as_another, tone, _("Same as another player’s")),
            Badge(row.reviewed and not row.removed, "settled", _("Reviewed")),
            Badge(row.removed, "grave", _("Removed")),
            Badge(row.is_erased, "settled", _("Deleted by its player")),
        ]

    def page_context(self, row: Result) -> dict[str, object]:
        if row.is_erased:
            return {}
        twins = Result.objects.filter(day=row.day, line_hash=row.line_hash).defer("line")
        return {
            "rank": None if row.removed else Ranking(row.day).rank_of(row.move_count),
            "twins": twins.order_by("reached_at")[:TWINS_SHOWN],
        }
