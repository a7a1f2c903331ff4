"""All that the site holds of one player, on one page."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from leaderboard.desk import deciding
from leaderboard.desk.decisions import decisions_about
from leaderboard.desk.held_names import add_places
from leaderboard.desk.moderation import MEASURES, Action, add_standing, applies
from leaderboard.desk.selection import Group
from leaderboard.desk.staleness import rows_to_decide
from leaderboard.keys import owner_of
from leaderboard.models import HeldName, Player, RejectedReplay, Restriction, Result, tag_of

ROWS_SHOWN = 30


def player_page(request: HttpRequest, player: Player) -> HttpResponse:
    may_view = [
        model
        for model in (Result, RejectedReplay, Restriction)
        if request.user.has_perm(f"leaderboard.view_{model._meta.model_name}")
    ]
    if not may_view:
        raise PermissionDenied
    if request.method != "POST" and (joined := owner_of(player).player) != player:
        return redirect("admin:leaderboard_player", joined)
    subject = Restriction(player=player)
    actions = {action.value: action for action in MEASURES}
    if request.method == "POST":
        action = actions.get(request.POST.get("action", ""))
        return deciding.handle(request, action, lambda form: [subject], request.path)

    def rows_of(model: Any) -> QuerySet[Any]:
        rows: QuerySet[Any] = model.objects.filter(player=player).defer("line")
        return rows.order_by("-day", "-id") if model in may_view else rows.none()

    context = deciding.form_context(request)
    results, rejected = rows_of(Result), rows_of(RejectedReplay)
    newest = list(results[:ROWS_SHOWN])
    add_standing([subject, *newest])
    context |= {
        **admin.site.each_context(request),
        "title": _("Player #%(tag)s") % {"tag": tag_of(player)},
        "opts": Result._meta,
        "subject": subject,
        "actions": {name: action for name, action in actions.items() if applies(action, subject)},
        "names": _names(results, rejected),
        "held_names": _held_names(player) if Result in may_view else [],
        "results": newest,
        "result_count": results.count(),
        "rejected": rejected[:ROWS_SHOWN],
        "rejected_count": rejected.count(),
        "decisions": decisions_about(request, player),
    }
    return render(request, "admin/leaderboard/player.html", context)


def _held_names(player: Player) -> list[dict[str, Any]]:
    """All of them, each with the verdicts that it could be given."""
    names = list(rows_to_decide(HeldName).filter(player=player).order_by("held_at", "id"))
    add_places(names)
    verdicts = (Action.PASS_NAME, Action.DECLINE_NAME)
    return [
        {
            "row": held,
            "group": Group([held]),
            "actions": [action for action in verdicts if applies(action, held)],
        }
        for held in names
    ]


def _names(*lines: QuerySet[Any]) -> dict[str, Any]:
    """The latest day of each name, the most recent first."""
    used = [
        (latest, name)
        for rows in lines
        for name, latest in rows.exclude(name="")
        .values_list("name")
        .annotate(Max("day"))
        .order_by()
    ]
    latest_days = {name: latest for latest, name in sorted(used)}
    return dict(sorted(latest_days.items(), key=lambda item: item[1], reverse=True))
