"""Two players become one. Each function does all of it, or raises `Refusal` and changes nothing."""

from datetime import datetime

from django.db.models import Exists, F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from leaderboard.circles.models import Member
from leaderboard.errors import Refusal, key_replaced
from leaderboard.keys import KeyHash, locked_owners, working_keys
from leaderboard.models import Decision, Key, Player, RejectedReplay, Restriction, Result
from leaderboard.players.verdicts import join_verdicts
from leaderboard.results.last_name import join_names
from leaderboard.results.rejected_lines import keep_only

MOST_KEYS = 50  # that work
# So many keys, retired ones too, cost little to move, and have no say in whose tag stays.
FEW_KEYS = 250
MOST_REJECTED_LINES = 300  # what one browser can have

_HOLDINGS = (Result, RejectedReplay, Member, Restriction, Decision)
_OF_ARRIVAL = ("arrived_at", "same_as_another", "copy_in_doubt")
_NAME_FIELDS = ("name", "name_held")


def link(key: KeyHash, other: KeyHash) -> Player:
    """Every key of either goes on working."""
    with locked_owners(key, other) as [own, theirs]:
        if own.is_retired or theirs.is_retired:
            raise key_replaced()
        player = _join(own.player, theirs.player)
        if working_keys(player).count() > MOST_KEYS:
            message = _(
                "A player can be linked in %(count)s browsers at most. Replace your private "
                "link, which unlinks them all, and then use the new one."
            )
            raise Refusal("full", message % {"count": MOST_KEYS})
    return player


def merge(key: KeyHash, other: KeyHash) -> Player:
    """Only `key` goes on working."""
    with locked_owners(key, other) as [own, theirs]:
        if not own.is_retired and Key.objects.filter(hash=other, replaced_by=key).exists():
            return own.player  # It was sent again, so keys linked since then stay.
        if own.is_retired or theirs.is_retired:
            raise key_replaced()
        player = _join(own.player, theirs.player)
        others = working_keys(player).exclude(hash=key)
        others.filter(hash=other).update(replaced_by=key)
        others.update(retired=True)
    return player


def _join(own: Player, theirs: Player) -> Player:
    """The one who holds more keeps their id, and so their tag. Only the other's rows are moved."""
    if own == theirs:
        return own
    source, target = (own, theirs) if _holds_less(own, theirs) else (theirs, own)
    first_keys = [Key(hash=player, player=player) for player in (source, target)]
    Key.objects.bulk_create(first_keys, ignore_conflicts=True)
    Key.objects.filter(player=source).update(player=target)
    working_keys(target).filter(outlived=True).update(outlived=False)
    Member.objects.hand_over(source, target)
    join_names(source, target)
    _move_rejected_lines(source, target)
    _move_results(source, target)
    join_verdicts(source, target)
    _move_restriction(source, target)
    Decision.objects.filter(player=source).update(player=target)
    return target


def _holds_less(one: Player, other: Player, bound: int = 64) -> bool:
    """Counts only as far as it must, so that the larger side costs little."""
    ones, others = _size(one, bound), _size(other, bound)
    return ones < others if min(ones, others) < bound else _holds_less(one, other, bound * 8)


def _size(player: Player, bound: int) -> int:
    holdings = [model.objects.filter(player=player).values("pk") for model in _HOLDINGS]
    keys = Key.objects.filter(player=player).values("player")[FEW_KEYS:]
    return sum(rows[:bound].count() for rows in [*holdings, keys])


def _move_results(source: Player, target: Player) -> None:
    results = Result.objects.select_for_update().defer("line").order_by("day", "pk")
    moving = results.filter(player=source)
    by_day = {result.day: result for result in moving}
    clashing = results.filter(player=target, day__in=by_day)
    _keep_the_better([sorted([each, by_day[each.day]], key=_merit) for each in clashing])
    moving.update(player=target)


def _keep_the_better(pairs: list[list[Result]]) -> None:
    """A removal of either result holds for the one that stays, and a lone name is not lost."""
    worse = [loser for _winner, loser in pairs]
    barred = [winner for winner, loser in pairs if loser.removed]
    # The tally changes in this one statement, which locks its bars in order and cannot deadlock.
    _rows(worse + barred).update(removed=True)
    _rows(worse).delete()
    for winner, loser in pairs:
        if loser.name and not winner.name:
            _rows([winner]).update(**{field: getattr(loser, field) for field in _NAME_FIELDS})


def _merit(result: Result) -> tuple[bool, int, datetime, int]:
    return result.erased, result.move_count, result.reached_at, result.pk


def _rows(results: list[Result]) -> QuerySet[Result]:
    return Result.objects.filter(pk__in=[result.pk for result in results])


def _move_restriction(source: Player, target: Player) -> None:
    if theirs := Restriction.objects.filter(player=source).first():
        joint, _created = Restriction.objects.get_or_create(player=target)
        joint.blocked |= theirs.blocked
        joint.name_hidden |= theirs.name_hidden
        joint.save()
        theirs.delete()


def _move_rejected_lines(source: Player, target: Player) -> None:
    """A line that both sent becomes one row, with the earlier arrival and its marks."""
    lines = RejectedReplay.objects
    if not lines.filter(player=source).exists():
        return
    same_line = lines.filter(day=OuterRef("day"), line_hash=OuterRef("line_hash"))
    of_source = same_line.filter(player=source)
    shared = lines.filter(Exists(same_line.filter(player=target)), player=source)
    staying = shared.annotate(staying=same_line.filter(player=target).values("pk"))
    earlier = of_source.filter(arrived_at__lt=OuterRef("arrived_at"))
    lines.filter(pk__in=staying.values("staying")).update(
        times=F("times") + Subquery(of_source.values("times")),
        **{field: Coalesce(Subquery(earlier.values(field)), field) for field in _OF_ARRIVAL},
    )
    shared.delete()
    # Pooled without a bound, they would make a player whom it takes seconds to move or delete.
    room = MOST_REJECTED_LINES - lines.filter(player=target)[:MOST_REJECTED_LINES].count()
    keep_only(lines.filter(player=source), room)
    lines.filter(player=source).update(player=target)
