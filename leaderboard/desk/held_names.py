"""The names that others cannot see until a reviewer passes them."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from leaderboard.circles import models as circles
from leaderboard.desk import deciding
from leaderboard.desk.moderation import Action, rows_to_decide
from leaderboard.desk.selection import DecisionForm, Group
from leaderboard.desk.signals import grouped
from leaderboard.models import NAME_WAITS, Decision, Restriction, Result

MOST_NAMES_READ = 200  # of each kind
IN_CIRCLES = {"circle": circles.Circle, "member": circles.Member}


class HeldName(NamedTuple):
    row: Any
    place: object  # where the name stands: a result's day, or words
    url: str  # takes the decision

    @property
    def group(self) -> Group:
        return Group([self.row])


def held_names() -> list[HeldName]:
    """A result's name is decided once for its player, whatever the days."""
    results = rows_to_decide(Result).filter(NAME_WAITS).order_by("-day", "-id")
    hidden = Restriction.objects.filter(name_hidden=True).values("player")
    waiting = results.exclude(player__in=hidden)[:MOST_NAMES_READ]
    url = reverse("admin:leaderboard_result_changelist")
    by_name = grouped(waiting, lambda row: (row.player, row.name))
    names = [HeldName(newest, newest.day, url) for newest, *_others in by_name.values()]
    for kind, model in IN_CIRCLES.items():
        url = reverse("admin:leaderboard_circle_name", args=[kind])
        rows = rows_to_decide(model).filter(circles.NAME_WAITS).order_by("-id")[:MOST_NAMES_READ]
        names += [HeldName(row, Decision.Subject(kind).label, url) for row in rows]
    return names


@require_POST
def decide_circle_name(request: HttpRequest, kind: str) -> HttpResponse:
    """Circles are private, so the desk has no list of them, and shows only a name that is held."""

    def choose_rows(form: DecisionForm) -> list[Any]:
        return form.rows(IN_CIRCLES[kind], list(form.cleaned_data["group"])[:1])

    actions = {action.value: action for action in (Action.PASS_NAME, Action.DECLINE_NAME)}
    action = actions.get(request.POST.get("action", ""))
    return deciding.handle(request, action, choose_rows, reverse("admin:index"))
