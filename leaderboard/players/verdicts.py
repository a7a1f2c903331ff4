"""A verdict holds wherever its player bears the name, and goes when they do.

The caller has locked the players.
"""

from collections.abc import Collection
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from leaderboard.circles.models import Circle, Member
from leaderboard.models import HeldName, Player, RejectedReplay, Restriction, Result

Verdict = HeldName.Verdict

# Each with the field that says whose name it bears.
BEARERS: dict[Any, str] = {Result: "player", Member: "player", Circle: "author"}
_STRICTEST_LAST = [Verdict.WAITING, Verdict.PASSED, Verdict.DECLINED]


def _any_bearer(*, ranked_only: bool = False, **where: object) -> Q:
    """A condition on `HeldName`: that its player has a row like that."""
    found = Q()
    for model, owner in BEARERS.items():
        rows = model.objects.filter(**{owner: OuterRef("player")}, **where)
        found |= Q(Exists(rows.filter(removed=False) if ranked_only and model is Result else rows))
    return found


def borne() -> Q:
    return _any_bearer(name=OuterRef("name"))


def given_up() -> Q:
    """It waited, and its player has changed or deleted it since."""
    return Q(verdict=Verdict.WAITING) & ~_any_bearer(name=OuterRef("name"), name_held=True)


def waiting() -> QuerySet[HeldName]:
    """Those that others would see if they were passed, oldest first."""
    in_sight = _any_bearer(name=OuterRef("name"), name_held=True, ranked_only=True)
    hidden = Restriction.objects.filter(player=OuterRef("player"), name_hidden=True)
    names = HeldName.objects.filter(in_sight, ~Exists(hidden), verdict=Verdict.WAITING)
    return names.order_by("held_at", "id")


def needless() -> QuerySet[HeldName]:
    """Those that were given up, and all of a player who has nothing left to bear a name."""
    theirs = {"player": OuterRef("player")}
    others = [
        Result.objects.filter(**theirs, erased=False),
        RejectedReplay.objects.filter(**theirs),
        Member.objects.filter(**theirs),
        Circle.objects.filter(author=OuterRef("player"), name=OuterRef("name")),
    ]
    return HeldName.objects.filter(given_up() | Q(*(~Exists(rows) for rows in others)))


def give_verdict(names: QuerySet[HeldName], verdict: str) -> None:
    names.update(verdict=verdict, decided_at=None if verdict == Verdict.WAITING else timezone.now())
    _tell_bearers(names)


def join_verdicts(source: Player, target: Player) -> None:
    """Once the target has all the rows. Of two verdicts on one name, the stricter stays."""
    moving = HeldName.objects.filter(player=source)
    clashing = HeldName.objects.filter(player=target, name__in=moving.values("name"))
    pairs = {held.name: held for held in moving.filter(name__in=clashing.values("name"))}
    losers = [min(held, pairs[held.name], key=_weight).pk for held in clashing]
    HeldName.objects.filter(pk__in=losers).delete()
    moving.update(player=target)
    decided = HeldName.objects.filter(player=target).exclude(verdict=Verdict.WAITING)
    if decided.exists():
        _tell_bearers(decided)


def _weight(held: HeldName) -> tuple[int, float]:
    return _STRICTEST_LAST.index(Verdict(held.verdict)), -held.held_at.timestamp()


def _tell_bearers(names: QuerySet[HeldName]) -> None:
    for model, owner in BEARERS.items():
        same = names.filter(player=OuterRef(owner), name=OuterRef("name"))
        is_held = Exists(same.exclude(verdict=Verdict.PASSED))
        rows = model.objects.filter(Exists(same), **{f"{owner}__in": names.values("player")})
        rows.exclude(name_held=is_held).update(name_held=is_held)


def disown_circle_names(players: Collection[Player]) -> None:
    """An ordinary name stays with its circle. One that a reviewer has a say in goes with them."""
    circles = Circle.objects.filter(author__in=players)
    circles.filter(_is_watched()).update(name="", name_held=False)
    circles.update(author="")


def authors_of_watched_names(players: Collection[Player]) -> set[Player]:
    circles = Circle.objects.filter(_is_watched(), author__in=players)
    return set(circles.values_list("author", flat=True))


def _is_watched() -> Q:
    theirs = {"player": OuterRef("author")}
    held = HeldName.objects.filter(**theirs, name=OuterRef("name"))
    return Q(Exists(held)) | Q(Exists(Restriction.objects.filter(**theirs, name_hidden=True)))
