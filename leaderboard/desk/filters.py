"""The lists' filters. Each is served by an index, and none reads its choices from the rows."""

from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.days.calendar import parse_day, today
from leaderboard.models import LINE_WAITS, FaultCount, HeldName
from leaderboard.results.rejected_lines import KEPT_FOR


class NamedFilter(admin.SimpleListFilter):
    conditions: dict[str, tuple[Any, Q]]  # with their labels, by their names in the address

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, str(label)) for name, (label, _rows) in self.conditions.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not (name := self.value()):
            return queryset
        if name not in self.conditions:
            raise IncorrectLookupParameters
        return queryset.filter(self.conditions[name][1])


class MarkFilter(NamedFilter):
    title = gettext_lazy("mark")
    parameter_name = "mark"
    conditions = {
        "waiting": (gettext_lazy("To review"), LINE_WAITS),
        "par": (gettext_lazy("At or under par"), Q(within_par=True)),
        "proof": (gettext_lazy("Same as the proof"), Q(same_as_proof=True)),
        "copy": (gettext_lazy("Same as another player’s"), Q(same_as_another=True)),
    }


def _held(verdict: str) -> Q:
    names = HeldName.objects.filter(player=OuterRef("player"), name=OuterRef("name"))
    return Q(Exists(names.filter(verdict=verdict)), name_held=True)


class HeldNameFilter(NamedFilter):
    title = gettext_lazy("name")
    parameter_name = "held"
    conditions = {
        "waiting": (gettext_lazy("Name held"), _held(HeldName.Verdict.WAITING) & Q(removed=False)),
        "declined": (gettext_lazy("Name turned down"), _held(HeldName.Verdict.DECLINED)),
    }


class DayFilter(admin.SimpleListFilter):
    """The address can name any day: `?day=2026-12-01`."""

    title = gettext_lazy("day")
    parameter_name = "day"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        days = [str(today() - timedelta(days=ago)) for ago in range(7)]
        return list(zip(days, [_("Today"), _("Yesterday"), *days[2:]], strict=True))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(day=parse_day(day)) if (day := self.value()) else queryset


class ReleaseFilter(admin.SimpleListFilter):
    title = gettext_lazy("release")
    parameter_name = "release"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        counts = FaultCount.objects.filter(arrived_on__gte=today() - KEPT_FOR)
        releases = counts.values_list("release").annotate(latest=Max("id")).order_by("-latest")
        return [(release, release) for release, _latest in releases]

    def has_output(self) -> bool:
        return True  # or Django would drop the filter, and select every row

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(release=self.value()) if self.value() else queryset
