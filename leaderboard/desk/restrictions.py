from typing import Any

from django.contrib import admin
from django.db.models import Exists, Model, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.desk.base import DeskAdmin
from leaderboard.desk.decisions import NEWEST_FIRST, player_link
from leaderboard.desk.moderation import Action
from leaderboard.desk.search import as_tag, split_tag, with_tag
from leaderboard.models import Decision

_THEIR_DECISIONS = Decision.objects.filter(player=OuterRef("player"))


class RestrictionAdmin(DeskAdmin):
    """Where a restriction can be lifted even after its player has deleted all their results."""

    desk_actions = (Action.UNBLOCK, Action.SHOW_NAME)
    list_display = ["who", "block", "hidden_name"]
    list_display_links = None
    list_filter = ["blocked", "name_hidden"]
    ordering = ["-id"]
    search_fields = ["player"]
    search_help_text = gettext_lazy("A tag, or words of the note.")

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False  # a restriction is lifted, by a decision

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        reasons = {"why_blocked": _why(Action.BLOCK), "why_hidden": _why(Action.HIDE_NAME)}
        rows: QuerySet[Any] = super().get_queryset(request).annotate(**reasons)
        return rows

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        words, tag = split_tag(search_term)
        if tag or not words:
            return queryset.filter(with_tag(tag)), False
        found = Q(Exists(_THEIR_DECISIONS.filter(note__icontains=words)))
        return queryset.filter(found | with_tag(as_tag(words)) if as_tag(words) else found), False

    @admin.display(description=gettext_lazy("Player"))
    def who(self, row: Any) -> str:
        return player_link(row.player)

    @admin.display(description=gettext_lazy("blocked"))
    def block(self, row: Any) -> str | None:
        return _measure(_("Blocked"), row.why_blocked) if row.blocked else None

    @admin.display(description=gettext_lazy("name hidden"))
    def hidden_name(self, row: Any) -> str | None:
        return _measure(_("Name hidden"), row.why_hidden) if row.name_hidden else None


def _why(action: Action) -> Subquery:
    """The note of the decision that imposed the measure, or else one that came with no action."""
    decisions = _THEIR_DECISIONS.filter(action__in=[action, Action.NOTE])
    decisions = decisions.exclude(outcome=Decision.Outcome.UNDO).alias(
        is_bare=Q(action=Action.NOTE)
    )
    return Subquery(decisions.order_by("is_bare", *NEWEST_FIRST).values("note")[:1])


def _measure(label: str, note: str | None) -> str:
    return format_html(
        '<span class="badge grave">{}</span> <span class="note">{}</span>', label, note or ""
    )
