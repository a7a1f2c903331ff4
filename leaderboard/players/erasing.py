"""Deleting, at a player's or a reviewer's wish. The caller has locked the player."""

from collections.abc import Collection
from datetime import date

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from game.days.calendar import closes_at, is_closed
from leaderboard.circles.models import Member
from leaderboard.db import lock_players
from leaderboard.keys import working_keys
from leaderboard.models import Decision, Key, Player, RejectedReplay, Restriction, Result
from leaderboard.players import verdicts

# While a player has a row in one of these, the site still knows them.
KNOWN_BY = (Result, RejectedReplay, Restriction, Member)


def forget_result(player: Player, day: date) -> None:
    """With the day's rejected lines, also where there is no result."""
    RejectedReplay.objects.filter(player=player, day=day).delete()
    erase(Result.objects.filter(player=player, day=day))
    drop_leftovers([player])


def forget_player(player: Player) -> None:
    """All but a `Restriction`, which would be worth nothing if its player could delete it."""
    Member.objects.leave_all(player)
    verdicts.disown_circle_names([player])
    RejectedReplay.objects.filter(player=player).delete()
    erase(Result.objects.filter(player=player))
    working_keys(player).update(outlived=True)
    drop_leftovers([player])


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


def _emptied(day: date) -> dict[str, object]:
    return Result.ERASED | {
        "removed": True,
        "erased": True,
        "move_count": 0,
        "reached_at": closes_at(day),
        "within_par": False,
        "same_as_proof": False,
        "same_as_another": False,
        "copy_in_doubt": False,
    }


def drop_leftovers(players: Collection[Player]) -> None:
    """Once nothing else is stored of a player, decisions keep only the tag, and deleted keys go."""
    verdicts.needless().filter(player__in=players).delete()
    gone = set(players) - verdicts.authors_of_watched_names(players)
    for model in KNOWN_BY:
        holding = model.objects.filter(player__in=gone).values_list("player", flat=True)
        gone -= set(holding.distinct())
    verdicts.disown_circle_names(gone)
    Decision.objects.filter(player__in=gone).update(player="")
    deleted = working_keys(*gone).filter(outlived=True).values("player")
    Key.objects.filter(player__in=deleted).delete()


@transaction.atomic
def lock_and_drop_leftovers(players: Collection[Player]) -> None:
    lock_players(*players)
    drop_leftovers(players)
