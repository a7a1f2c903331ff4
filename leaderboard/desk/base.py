"""What the desk's lists share: rows that cannot be edited, and logged actions with a note."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from leaderboard.desk.actions import Action
from leaderboard.forgetting import sweep_if_due


class NotedActionForm(ActionForm):
    note = forms.CharField(label=gettext_lazy("Note"), required=False, max_length=300)


class DeskAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    desk_actions: tuple[Action, ...]

    action_form = NotedActionForm
    list_per_page = 50
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_review_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leaderboard.review")

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        sweep_if_due()
        title = {"title": capfirst(self.opts.verbose_name_plural)}
        return super().changelist_view(request, title | (extra_context or {}))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return super().get_search_results(request, queryset, search_term.removeprefix("#"))

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        def in_bulk(action: Action) -> Any:
            return lambda _admin, request, rows: self.act(request, action, rows)

        ours = self.desk_actions if self.has_review_permission(request) else ()
        return {
            **{action.name: (in_bulk(action), action.name, action.label) for action in ours},
            **super().get_actions(request),
        }

    def act(self, request: HttpRequest, action: Action, rows: Iterable[Model]) -> None:
        """A transaction a row, so that a long selection never holds up the players' posts."""
        note = request.POST.get("note", "").strip()  # `NotedActionForm` has passed it
        outcomes: Counter[bool | str] = Counter()
        for row in rows:
            with transaction.atomic():
                outcome = action.perform(row, note)
                if outcome:
                    said = [action.label, outcome if isinstance(outcome, str) else "", note]
                    self.log_change(request, row, " · ".join(str(part) for part in said if part))
            outcomes[outcome] += 1

        for outcome, count in outcomes.items():
            self._report(request, action, outcome, count)

    def _report(
        self, request: HttpRequest, action: Action, outcome: bool | str, count: int
    ) -> None:
        level = messages.SUCCESS if outcome is True else messages.WARNING
        if isinstance(outcome, bool):
            outcome = _("Done.") if outcome else _("Nothing to change.")
        message = ngettext(
            "%(action)s, %(count)s row: %(outcome)s",
            "%(action)s, %(count)s rows: %(outcome)s",
            count,
        ) % {"action": action.label, "count": count, "outcome": outcome}
        self.message_user(request, message, level)
