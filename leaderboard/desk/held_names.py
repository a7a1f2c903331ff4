"""One list of the doubtful names of results, circles and members, oldest first."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.desk import badges
from leaderboard.desk.base import DeskAdmin
from leaderboard.desk.moderation import Action, add_standing
from leaderboard.desk.search import as_tag, newest_matching, split_tag, with_tag
from leaderboard.models import Decision, HeldName
from leaderboard.players import verdicts


def add_places(names: Sequence[Any]) -> None:
    """Gives each the `places` where it stands. The desk sees no more of a circle than that."""
    among = {"name__in": {held.name for held in names}}
    players = {held.player for held in names}
    bearers = {
        Decision.Subject(model._meta.model_name).label: set(
            model.objects.filter(**among, **{f"{owner}__in": players}).values_list(owner, "name")
        )
        for model, owner in verdicts.BEARERS.items()
    }
    for held in names:
        places = [str(place) for place in bearers if (held.player, held.name) in bearers[place]]
        held.places = " · ".join(places) or _("no longer in use")


class VerdictFilter(admin.SimpleListFilter):
    """The list opens on those that wait."""

    title = gettext_lazy("name")
    parameter_name = "verdict"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(HeldName.Verdict.choices)

    def value(self) -> str:
        return super().value() or HeldName.Verdict.WAITING

    def choices(self, changelist: Any) -> Iterator[Any]:
        _all, *others = super().choices(changelist)
        yield from others

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() not in HeldName.Verdict.values:
            raise IncorrectLookupParameters
        if self.value() == HeldName.Verdict.WAITING:
            return queryset & verdicts.waiting()
        return queryset.filter(verdict=self.value())


class HeldNameAdmin(DeskAdmin):
    desk_actions = (Action.PASS_NAME, Action.DECLINE_NAME, Action.HIDE_NAME, Action.BLOCK)
    time_field = "held_at"
    list_display = ["who", "places", "held_at", "state"]
    list_display_links = None
    list_filter = [VerdictFilter]
    ordering = ["held_at", "id"]
    sortable_by = ["held_at"]
    fields = ["name", "held_at"]
    search_fields = ["name"]
    search_help_text = gettext_lazy("A tag; or, among the newest, a part of a name.")

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.has_perm("leaderboard.view_result")

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False  # or the name would be held with no verdict to wait for

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        words, tag = split_tag(search_term)
        if tag or not words:
            return queryset.filter(with_tag(tag)) if tag else queryset, False
        found = Q(pk__in=[row["pk"] for row in newest_matching(queryset, Q(name__icontains=words))])
        return queryset.filter(found | with_tag(as_tag(words)) if as_tag(words) else found), False

    def prepare_page(self, rows: QuerySet[Any]) -> None:
        add_standing(list(rows))
        add_places(list(rows))

    @admin.display(description=gettext_lazy("Name"))
    def who(self, row: HeldName) -> str:
        url = reverse("admin:leaderboard_player", args=[row.player])
        return format_html('<a href="{}">{}</a>', url, badges.who(row))

    @admin.display(description=gettext_lazy("Used for"))
    def places(self, row: Any) -> str:
        return str(row.places)

    @admin.display(description=gettext_lazy("State"))
    def state(self, row: HeldName) -> str:
        return badges.state(row)
