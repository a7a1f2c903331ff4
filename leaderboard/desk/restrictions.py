from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy

from leaderboard.desk import actions
from leaderboard.desk.base import DeskAdmin
from leaderboard.models import Restriction


class RestrictionAdmin(DeskAdmin):
    """Where a restriction can be lifted even after its player has deleted all their results."""

    desk_actions = (actions.UNBLOCK, actions.SHOW_NAME)
    list_display = ["who", "blocked", "name_hidden"]
    list_display_links = None
    list_filter = ["blocked", "name_hidden"]
    ordering = ["-id"]
    search_fields = ["^player"]
    search_help_text = gettext_lazy("A tag, or words of the note.")

    @admin.display(description=gettext_lazy("Player"))
    def who(self, row: Restriction) -> str:
        results = reverse("admin:leaderboard_result_changelist", query={"player": row.player})
        return format_html('<a class="tag" href="{}">{}</a>', results, row)
