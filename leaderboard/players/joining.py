"""Two keys become one player."""

from collections import defaultdict
from contextlib import suppress
from datetime import date, datetime

from django.db import IntegrityError, transaction
from django.db.models import Exists, F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Least

from game.days.calendar import is_closed
from leaderboard.circles.models import Member
from leaderboard.db import lock_players
from leaderboard.models import Decision, Player, RejectedReplay, Restriction, Result
from leaderboard.players.erasing import bar

_RETRIES = 4
_NAME_FIELDS = ("name", "name_held", "name_reviewed")


def merge(source: Player, target: Player) -> None:
    """Gives the target all that the source has, or raises `Refusal` and changes nothing.

    The source is left as if it had deleted everything. Its block and its bar from an open day stay,
    or a merge into a spare key would lift them.
    """
    if source == target:
        return
    # A post takes no lock, so it can give the target a day that is just being moved there.
    for _ in range(_RETRIES):
        with suppress(IntegrityError):
            _merge(source, target)
            return
    _merge(source, target)


@transaction.atomic
def _merge(source: Player, target: Player) -> None:
    lock_players(source, target)
    Member.objects.hand_over(source, target)
    hand_over(source, target)
    _merge_results(source, target)


def _merge_results(source: Player, target: Player) -> None:
    both = Result.objects.filter(player__in=[source, target]).select_for_update().defer("line")
    by_day: dict[date, list[Result]] = defaultdict(list)
    for result in both.order_by("day", "pk"):
        by_day[result.day].append(result)
    of_source = [row for rows in by_day.values() for row in rows if row.player == source]
    # These may have to wait for a post, so they go before the tally is locked, which it needs.
    _rows([row for row in of_source if len(by_day[row.day]) == 1]).update(player=target)
    _keep_the_better(
        [sorted(rows, key=_merit) for rows in by_day.values() if len(rows) == 2], target
    )
    for row in of_source:
        if row.removed and not is_closed(row.day):
            bar(source, row.day)


def _keep_the_better(pairs: list[list[Result]], player: Player) -> None:
    """A removal of either result holds for the one that stays, and a lone name is not lost."""
    worse = [loser for _winner, loser in pairs]
    barred = [winner for winner, loser in pairs if loser.removed]
    # The tally changes in this one statement, which locks its bars in order and cannot deadlock.
    _rows(worse + barred).update(removed=True)
    _rows(worse).delete()
    _rows([winner for winner, _loser in pairs]).update(player=player)
    for winner, loser in pairs:
        if loser.name and not winner.name:
            _rows([winner]).update(**{field: getattr(loser, field) for field in _NAME_FIELDS})


def _merit(result: Result) -> tuple[bool, int, datetime, int]:
    return result.erased, result.move_count, result.reached_at, result.pk


def _rows(results: list[Result]) -> QuerySet[Result]:
    return Result.objects.filter(pk__in=[result.pk for result in results])


@transaction.atomic
def hand_over(source: Player, target: Player) -> None:
    """The source stays restricted too, or merging into a spare key would lift a block."""
    if source == target:
        return
    _move_rejected_lines(source, target)
    Decision.objects.filter(player=source).update(player=target)
    if theirs := Restriction.objects.filter(player=source).first():
        joint, _created = Restriction.objects.get_or_create(player=target)
        joint.blocked |= theirs.blocked
        joint.name_hidden |= theirs.name_hidden
        joint.save()


def _move_rejected_lines(source: Player, target: Player) -> None:
    """A line that both sent becomes one row, with the earlier arrival."""
    lines = RejectedReplay.objects
    same_line = lines.filter(day=OuterRef("day"), line_hash=OuterRef("line_hash"))
    of_source = same_line.filter(player=source)
    lines.filter(Exists(of_source), player=target).update(
        times=F("times") + Subquery(of_source.values("times")),
        arrived_at=Least("arrived_at", Subquery(of_source.values("arrived_at"))),
    )
    lines.filter(Exists(same_line.filter(player=target)), player=source).delete()
    lines.filter(player=source).update(player=target)
