"""Deleting what a player or a reviewer asks to have deleted."""

from collections.abc import Collection
from datetime import date

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from game.days.calendar import closes_at, is_closed
from leaderboard.circles.models import Member
from leaderboard.db import lock_players
from leaderboard.models import Decision, Player, RejectedReplay, Restriction, Result


@transaction.atomic
def forget_result(player: Player, day: date) -> None:
    """With the day's rejected lines, also where there is no result."""
    RejectedReplay.objects.filter(player=player, day=day).delete()
    erase(Result.objects.filter(player=player, day=day))


@transaction.atomic
def forget_player(player: Player) -> None:
    """All but a `Restriction`, which would be worth nothing if its player could delete it."""
    lock_players(player)
    Member.objects.leave_all(player)
    RejectedReplay.objects.filter(player=player).delete()
    erase(Result.objects.filter(player=player))
    unlink_decisions([player])


@transaction.atomic
def erase(results: QuerySet[Result]) -> None:
    """Deletes them, but leaves an empty row for each removed one whose day is still open."""
    # Their days' rejected lines go too, or replaying one again would bring a result back.
    of_that_day = results.filter(player=OuterRef("player"), day=OuterRef("day"))
    RejectedReplay.objects.filter(Exists(of_that_day), player__in=results.values("player")).delete()
    # Locked, so that a reviewer's removal comes wholly before or after.
    rows = results.select_for_update().order_by("day", "pk").values_list("day", "removed")
    open_days = {day for day, removed in rows if removed and not is_closed(day)}
    results.exclude(removed=True, day__in=open_days).delete()
    for day in open_days:
        results.filter(day=day).update(**_emptied(day))


def bar(player: Player, day: date) -> None:
    """Leaves the empty row that keeps a player from posting for the day."""
    Result.objects.update_or_create(player=player, day=day, defaults=_emptied(day))


def _emptied(day: date) -> dict[str, object]:
    return Result.ERASED | {
        "removed": True,
        "erased": True,
        "move_count": 0,
        "reached_at": closes_at(day),
        "within_par": False,
        "same_as_proof": False,
        "same_as_another": False,
    }


def unlink_decisions(players: Collection[Player]) -> None:
    """Of those players who have nothing else stored, the decisions keep only the tag."""
    decisions = Decision.objects.filter(player__in=players)
    for model in (Result, RejectedReplay, Restriction, Member):
        decisions = decisions.exclude(Exists(model.objects.filter(player=OuterRef("player"))))
    decisions.update(player="")
