"""What results and rejected replays share: a list, and a page on which to step through the line."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ORDER_VAR, ChangeList
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.cache import patch_vary_headers
from django.utils.http import content_disposition_header, urlencode
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.days.calendar import table
from leaderboard.desk import badges, deciding
from leaderboard.desk.base import DELETE, DeskAdmin
from leaderboard.desk.decisions import decisions_about
from leaderboard.desk.moderation import Action, add_standing, applies
from leaderboard.desk.search import find_lines
from leaderboard.desk.selection import as_seen
from leaderboard.desk.staleness import last_decision
from leaderboard.desk.stepper import step_through
from leaderboard.models import PostedLine

EQUAL_LINES_SHOWN = 10
DECISIONS_SHOWN = 10
_LIST_FILTERS = "_changelist_filters"


class DayFirstChangeList(ChangeList):
    """Sorts within each day, so that a page never has to sort more than its own days."""

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        ordering = super().get_ordering(request, queryset)
        if not self.params.get(ORDER_VAR) or str(ordering[0]).lstrip("-") in ("day", "arrived_at"):
            return ordering
        return ["day" if ordering[0] == "reached_at" else "-day", *ordering]


class LineAdmin(DeskAdmin):
    time_field: str

    sorts_within_days = True
    list_display_links = ["who"]
    search_fields = ["name"]
    search_help_text = gettext_lazy(
        "A name, a tag, or both: Mina #e045. A part of a name is found among the newest rows."
    )

    def first_step(self, row: Any) -> int:
        """How many moves are played when the page opens."""
        return 0

    def page_context(self, row: Any) -> dict[str, object]:
        return {}

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return DayFirstChangeList

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        return rows.defer("line")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return find_lines(queryset, search_term), False

    def prepare_page(self, rows: QuerySet[Any]) -> None:
        add_standing(list(rows))

    def get_urls(self) -> list[URLPattern]:
        download = self.admin_site.admin_view(self.download_view)
        name = f"leaderboard_{self.opts.model_name}_download"
        return [path("<object_id>/line.txt", download, name=name), *super().get_urls()]

    @admin.display(description=gettext_lazy("Player"), ordering="name")
    def who(self, row: Any) -> str:
        return badges.who(row)

    @admin.display(description=gettext_lazy("State"))
    def state(self, row: Any) -> str:
        return badges.state(row)

    def change_view(
        self,
        request: HttpRequest,
        object_id: str,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        if request.headers.get("HX-Request"):
            return self._step(request, self._row(request, object_id))
        last_seen, row = last_decision(), self._row(request, object_id)
        if row is None:
            messages.warning(request, _("That row has been deleted or has expired."))
            return redirect(self._list_url(request))
        if request.method == "POST":
            return self._decide(request, row, request.POST.get("action", ""))
        template = f"admin/leaderboard/{self.opts.model_name}/review.html"
        context = self._whole_page(request, row) | {"last_decision": last_seen}
        return _varying(render(request, template, context))

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        if request.method == "POST" and (row := self._row(request, object_id)):
            return self._decide(request, row, DELETE)
        return self.history_view(request, object_id)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """The row's page has its decisions. Django's would match log entries by the row's id."""
        return redirect(f"admin:leaderboard_{self.opts.model_name}_change", object_id)

    def download_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        row: PostedLine | None = self._row(request, object_id)
        if row is None:
            raise Http404
        disposition = content_disposition_header(True, f"{row.day}-{row.tag}.txt")
        return HttpResponse(
            row.line + "\n",
            content_type="text/plain; charset=utf-8",
            headers={"Content-Disposition": disposition},
        )

    def _row(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return self.get_object(request, object_id)

    def _list_url(self, request: HttpRequest) -> str:
        """The list, as it was filtered when the row was opened."""
        url = reverse(f"admin:leaderboard_{self.opts.model_name}_changelist")
        filters = request.GET.get(_LIST_FILTERS, "")
        return f"{url}?{filters}" if filters and filters.isprintable() else url

    def _decide(self, request: HttpRequest, row: Any, name: str) -> HttpResponse:
        action = self.offered(request).get(name)
        if action is None and not deciding.can_review(request):
            raise PermissionDenied
        ends_the_row = action == Action.DELETE or (action == Action.RESTORE and row.erased)
        back = self._list_url(request) if ends_the_row else request.get_full_path()
        return deciding.handle(request, action, lambda form: form.rows(self.model, [row.pk]), back)

    def _step(self, request: HttpRequest, row: Any) -> HttpResponse:
        """The board alone, unless the line is no longer the one on the page."""
        if row is None or request.GET.get("seen") not in (None, as_seen([row])):
            return _varying(HttpResponse(status=409))
        context = self._board(request, row)
        return _varying(render(request, "admin/leaderboard/_step.html", context))

    def _board(self, request: HttpRequest, row: Any) -> dict[str, object]:
        deal = table().get(row.day)
        asked = request.GET.get("step", "")
        step = int(asked[:9]) if asked.isdecimal() else self.first_step(row)
        kept = {_LIST_FILTERS: filters} if (filters := request.GET.get(_LIST_FILTERS)) else {}
        return {
            "row": row,
            "deal": deal,
            "stepper": deal and step_through(deal, row.moves, step),
            "step_url": "?" + urlencode(kept | {"step": ""}),
        }

    def _whole_page(self, request: HttpRequest, row: Any) -> dict[str, object]:
        add_standing([row])
        equal = self.get_queryset(request).filter(day=row.day, line_hash=row.line_hash)
        # Lines that have been erased are not equal lines.
        equal = equal.order_by(self.time_field, "pk") if row.line else equal.none()
        offered = self.offered(request).items()
        return {
            **self.admin_site.each_context(request),
            **deciding.form_context(request),
            **self._board(request, row),
            "opts": self.opts,
            "title": f"{capfirst(self.opts.verbose_name)} {row}",
            "list_url": self._list_url(request),
            "seen": as_seen([row]),
            "actions": {name: action for name, action in offered if applies(action, row)},
            "equal_lines": [
                (each, getattr(each, self.time_field)) for each in equal[:EQUAL_LINES_SHOWN]
            ],
            "first_is_gone": getattr(equal.first(), "same_as_another", False),
            "equal_count": equal.count(),
            "decisions": decisions_about(request, row.player)[:DECISIONS_SHOWN],
            **self.page_context(row),
        }


def _varying(response: HttpResponse) -> HttpResponse:
    patch_vary_headers(response, ["HX-Request"])
    return response
