"""Lists that cost the same however long the history is: nothing counts or sorts a whole table."""

from functools import cached_property
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.exceptions import DisallowedModelAdminLookup
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ERROR_FLAG, PAGE_VAR, ChangeList
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst
from django.utils.translation import gettext as _

COUNTED_AHEAD = 1000
_COMPARISONS = {"", "exact", "gt", "gte", "lt", "lte", "year", "month", "day", "date"}


class ShortSightedPaginator(Paginator):  # type: ignore[type-arg]
    """Counts only so far past the start of the page that is asked for."""

    def __init__(self, rows: QuerySet[Any], per_page: int, page: int) -> None:
        super().__init__(rows, per_page)
        self.rows = rows
        self.horizon = (page - 1) * per_page + COUNTED_AHEAD

    @cached_property
    def count(self) -> int:
        return self.rows.order_by().values("pk")[: self.horizon + 1].count()

    @property
    def total(self) -> str:
        return f"{self.horizon:,}+" if self.count > self.horizon else f"{self.count:,}"


class ListAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Rows that cannot be added or edited."""

    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def get_paginator(
        self, request: HttpRequest, queryset: Any, per_page: int, *args: Any, **kwargs: Any
    ) -> ShortSightedPaginator:
        page = request.GET.get(PAGE_VAR, "")
        return ShortSightedPaginator(
            queryset, per_page, int(page[:9]) or 1 if page.isdecimal() else 1
        )

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        is_plain = lookup.partition("__")[2] in _COMPARISONS
        return is_plain and super().lookup_allowed(lookup, value, request)

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        try:
            return super().get_changelist_instance(request)
        except (DisallowedModelAdminLookup, OverflowError, ValueError) as error:
            raise IncorrectLookupParameters from error

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if ERROR_FLAG in request.GET:  # Django's only sign of a filter that it could not read
            messages.error(
                request, _("That filter or page does not exist. This is the whole list.")
            )
            return redirect(request.path)
        title = {"title": capfirst(self.opts.verbose_name_plural)}
        return super().changelist_view(request, title | (extra_context or {}))
