"""The log of decisions."""

from typing import Any

from django.contrib import admin
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy

from leaderboard.desk.deciding import can_read_decisions
from leaderboard.desk.lists import ListAdmin
from leaderboard.desk.search import as_tag, newest_matching, split_tag
from leaderboard.models import TAG_LENGTH, Decision, Player, tag_of

NEWEST_FIRST = ["-made_at", "-id"]


def decisions_about(request: HttpRequest, player: Player) -> QuerySet[Decision]:
    if not can_read_decisions(request):
        return Decision.objects.none()
    return Decision.objects.filter(player=player).order_by(*NEWEST_FIRST)


def player_link(player: Player) -> str:
    url = reverse("admin:leaderboard_player", args=[player])
    return format_html('<a class="tag" href="{}">#{}</a>', url, tag_of(player))


class DecisionAdmin(ListAdmin):
    list_display = ["who", "what", "day", "why", "reviewer", "made_at"]
    list_display_links = None
    list_filter = ["action"]
    fields = ["made_at", "reviewer", "action", "day", "note"]
    ordering = NEWEST_FIRST
    sortable_by = ["made_at"]
    search_fields = ["note"]
    search_help_text = gettext_lazy("A tag; or, among the newest, a reviewer or words of the note.")

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return can_read_decisions(request)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        words, tag = split_tag(search_term)
        if tag or not words:
            return queryset.filter(tag=tag[:TAG_LENGTH]) if tag else queryset, False
        found = [*newest_matching(queryset, Q(note__icontains=words) | Q(reviewer=words))]
        if bare_tag := as_tag(words):
            found += queryset.filter(tag=bare_tag).values("pk")
        return queryset.filter(pk__in=[row["pk"] for row in found]), False

    @admin.display(description=gettext_lazy("Player"))
    def who(self, row: Decision) -> str:
        if row.player:
            return player_link(row.player)
        return row.tag and format_html('<span class="tag">#{}</span>', row.tag)

    @admin.display(description=gettext_lazy("decision"))
    def what(self, row: Decision) -> str:
        return " · ".join(filter(None, [row.get_action_display(), row.get_outcome_display()]))

    @admin.display(description=gettext_lazy("Note"))
    def why(self, row: Decision) -> str:
        return format_html('<span class="note">{}</span>', row.note)
