"""A list on which rows are decided: those that are ticked, or all that its filters select."""

from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from leaderboard.desk import deciding
from leaderboard.desk.lists import ListAdmin
from leaderboard.desk.moderation import MOST_ROWS, Action
from leaderboard.desk.selection import DecisionForm, as_seen

# Django's own name for it, which it would otherwise offer beside ours.
DELETE = "delete_selected"


class DeskAdmin(ListAdmin):
    desk_actions: tuple[Action, ...]
    time_field: str | None = None  # when a row last changed

    def offered(self, request: HttpRequest) -> dict[str, Action]:
        """The actions that this user may take, by their names in a form."""
        actions = self.desk_actions if deciding.can_review(request) else ()
        deletion = {DELETE: Action.DELETE} if self.has_delete_permission(request) else {}
        return {action.value: action for action in actions} | deletion

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        """For Django's menu alone: `changelist_view` takes the form."""
        return {name: (None, name, action.label) for name, action in self.offered(request).items()}

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if request.method == "POST":
            if not self.has_view_permission(request):
                raise PermissionDenied
            action = self.offered(request).get(request.POST.get("action", ""))
            choose_rows = partial(self._chosen_rows, request)
            return deciding.handle(request, action, choose_rows, request.get_full_path())

        shown_at, context = timezone.now(), deciding.form_context(request)
        response = super().changelist_view(request, extra_context)
        if isinstance(response, TemplateResponse) and response.context_data:
            page = response.context_data["cl"].result_list
            self.prepare_page(page)
            response.context_data |= context
            response.context_data |= {"seen": as_seen(page), "shown_at": shown_at.isoformat()}
        return response

    def prepare_page(self, rows: QuerySet[Any]) -> None:
        """Adds what the columns need to the rows of one page."""

    def _chosen_rows(self, request: HttpRequest, form: DecisionForm) -> list[Any]:
        ticked = request.POST.getlist(ACTION_CHECKBOX_NAME)
        ids = {*form.cleaned_data["group"], *(int(pk[:18]) for pk in ticked if pk.isdecimal())}
        if form.cleaned_data["select_across"]:
            ids.update(self._ids_across_pages(request, form))
        if len(ids) > MOST_ROWS:
            raise deciding.refuse_too_many(len(ids))
        return form.rows(self.model, ids)

    def _ids_across_pages(self, request: HttpRequest, form: DecisionForm) -> list[int]:
        with suppress(IncorrectLookupParameters):
            rows = self.get_changelist_instance(request).queryset.order_by()
            if self.time_field and (shown_at := form.cleaned_data["shown_at"]):
                # What has arrived or changed since was no part of the list that was shown.
                rows = rows.exclude(**{f"{self.time_field}__range": (shown_at, timezone.now())})
            ids = list(rows.values_list("pk", flat=True)[: MOST_ROWS + 1])
            if len(ids) > MOST_ROWS:
                raise deciding.refuse_too_many(rows.count())
            return ids
        raise deciding.Refused(_("That filter or page does not exist, so nothing was done."))
