"""What results and rejected replays share: a page on which to step through the line."""

from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.cache import patch_vary_headers
from django.utils.html import format_html, format_html_join
from django.utils.http import content_disposition_header
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.days import table
from leaderboard.desk.base import DeskAdmin, NotedActionForm
from leaderboard.desk.stepper import step_through
from leaderboard.models import PostedLine, Restriction


class Badge(NamedTuple):
    applies: bool
    tone: str  # waiting, settled or grave
    text: str


class LineAdmin(DeskAdmin):
    list_display_links = ["who"]
    ordering = ["-id"]
    search_fields = ["name", "^player"]
    search_help_text = gettext_lazy("A name, or a tag.")

    def badges(self, row: Any) -> list[Badge]:
        raise NotImplementedError

    def first_step(self, row: Any) -> int:
        """How many moves are played when the page opens."""
        return 0

    def page_context(self, row: Any) -> dict[str, object]:
        return {}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        theirs = Restriction.objects.filter(player=OuterRef("player"))
        rows: QuerySet[Any] = (
            super()
            .get_queryset(request)
            .annotate(
                blocked=Exists(theirs.filter(blocked=True)),
                name_hidden=Exists(theirs.filter(name_hidden=True)),
            )
        )
        return rows.defer("line")

    def get_urls(self) -> list[URLPattern]:
        download = self.admin_site.admin_view(self.download_view)
        name = f"leaderboard_{self.opts.model_name}_download"
        return [path("<object_id>/line.txt", download, name=name), *super().get_urls()]

    @admin.display(description=gettext_lazy("Player"), ordering="name")
    def who(self, row: Any) -> str:
        return format_html(
            '<bdi class="name">{}</bdi> <span class="tag">#{}</span>', row.name, row.tag
        )

    @admin.display(description=gettext_lazy("State"))
    def state(self, row: Any) -> str:
        badges = [
            *self.badges(row),
            Badge(row.blocked, "grave", _("Blocked")),
            Badge(row.name_hidden, "grave", _("Name hidden")),
        ]
        shown = [(badge.tone, badge.text) for badge in badges if badge.applies]
        return format_html_join(" ", '<span class="badge {}">{}</span>', shown)

    def change_view(
        self,
        request: HttpRequest,
        object_id: str,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        try:
            row = self._row(request, object_id)
        except Http404:
            self.message_user(
                request, _("That row has been deleted or has expired."), messages.WARNING
            )
            return redirect(f"admin:leaderboard_{self.opts.model_name}_changelist")
        if request.method == "POST":
            self._act_singly(request, row)
            return redirect(request.get_full_path())

        deal = table().get(row.day)
        asked = request.GET.get("step", "")
        step = int(asked[:9]) if asked.isdecimal() else self.first_step(row)
        context = {
            "row": row,
            "deal": deal,
            "stepper": deal and step_through(deal, row.moves, step),
        }
        if request.htmx:  # type: ignore[attr-defined]
            response = render(request, "admin/leaderboard/_stepper.html", context)
        else:
            template = f"admin/leaderboard/{self.opts.model_name}/review.html"
            response = render(request, template, context | self._whole_page(request, row))
        patch_vary_headers(response, ["HX-Request"])
        return response

    def download_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        row: PostedLine = self._row(request, object_id)
        disposition = content_disposition_header(True, f"{row.day}-{row.tag}.txt")
        return HttpResponse(
            row.line + "\n",
            content_type="text/plain; charset=utf-8",
            headers={"Content-Disposition": disposition},
        )

    def _row(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if row := self.get_object(request, object_id):
            return row
        raise Http404

    def _act_singly(self, request: HttpRequest, row: Any) -> None:
        if not self.has_review_permission(request):
            raise PermissionDenied
        actions = {action.name: action for action in self.desk_actions}
        form = NotedActionForm(request.POST)
        form.fields["action"].choices = [(name, name) for name in actions]  # type: ignore[attr-defined]
        if form.is_valid():
            self.act(request, actions[form.cleaned_data["action"]], [row])
        else:
            for errors in form.errors.values():
                self.message_user(request, str(errors[0]), messages.ERROR)

    def _whole_page(self, request: HttpRequest, row: Any) -> dict[str, object]:
        actions = self.desk_actions if self.has_review_permission(request) else ()
        log = LogEntry.objects.filter(
            content_type=get_content_type_for_model(row), object_id=str(row.pk)
        )
        return {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": f"{capfirst(self.opts.verbose_name)} {row}",
            "who": self.who(row),
            "state": self.state(row),
            "actions": [action for action in actions if action.is_offered(row)],
            "form": NotedActionForm(),
            "list_filters": request.GET.get("_changelist_filters", ""),
            "log": log.select_related("user"),
            **self.page_context(row),
        }
