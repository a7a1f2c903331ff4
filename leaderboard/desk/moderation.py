"""What a reviewer can do, to rows as they were seen: to all of them, or to none.

Nothing here ranks a line that does not replay to a win.
"""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from leaderboard.circles.models import Circle, Member
from leaderboard.db import lock_players
from leaderboard.desk import replaying
from leaderboard.errors import explain_fault
from leaderboard.keys import owner_of
from leaderboard.models import (
    Decision,
    Player,
    PostedLine,
    RejectedReplay,
    Restriction,
    Result,
    tag_of,
)
from leaderboard.players.erasing import drop_leftovers, erase
from leaderboard.results.ranking import Ranking

Action: TypeAlias = Decision.Action
Outcome: TypeAlias = Decision.Outcome

# One transaction takes them all, and on SQLite posts wait for it.
MOST_ROWS = 500

# The actions that are about a player: the measure, and whether it is imposed or lifted.
MEASURES = {
    Action.HIDE_NAME: ("name_hidden", True),
    Action.SHOW_NAME: ("name_hidden", False),
    Action.BLOCK: ("blocked", True),
    Action.UNBLOCK: ("blocked", False),
}


class Changed(Exception):
    """A row is no longer what the reviewer saw, so nothing was decided."""


class Step(NamedTuple):
    applies_to: Callable[[Any], bool]
    perform: Callable[[QuerySet[Any]], object]


def version_of(row: Any) -> str:
    """Changes with what a reviewer judges: whose row it is, its line and its name."""
    judged = [getattr(row, field, "") for field in ("player", "day", "line_hash", "name")]
    return hashlib.blake2b(repr(judged).encode(), digest_size=6).hexdigest()


def rows_to_decide(model: type[Any]) -> QuerySet[Any]:
    """Each with a `player`, which for a circle is its keeper, and without its long line."""
    rows: QuerySet[Any] = model.objects.all()
    if model is Circle:
        members = Member.objects.filter(circle=OuterRef("pk")).order_by("pk")
        rows = rows.annotate(player=Subquery(members.values("player")[:1]))
    return rows.defer("line") if issubclass(model, PostedLine) else rows


def add_restrictions(rows: Sequence[Any]) -> None:
    """Gives each row the `blocked` and `name_hidden` of its player."""
    found = Restriction.objects.in_bulk({row.player for row in rows}, field_name="player")
    for row in rows:
        theirs = found.get(row.player)
        row.blocked = bool(theirs and theirs.blocked)
        row.name_hidden = bool(theirs and theirs.name_hidden)


def applies(action: Action, row: Any) -> bool:
    """Whether it could change anything. The row has been through `add_restrictions`."""
    if action in MEASURES:
        measure, imposed = MEASURES[action]
        return bool(getattr(row, measure) != imposed)
    return action == Action.REPLAY_AGAIN or _STEPS[action].applies_to(row)


def decide(
    action: Action, seen: Sequence[Any], reviewer: str = "", note: str = ""
) -> list[Decision]:
    """Acts on rows of one model, and logs it. Rows that it would not change get no decision.

    Raises `Changed`.
    """
    outcomes = replaying.find_failures(seen) if action == Action.REPLAY_AGAIN else {}
    with transaction.atomic():
        rows = [row for row in _lock_unchanged(seen) if applies(action, row)]
        if not rows:
            return []
        if action == Action.REPLAY_AGAIN:
            outcomes |= replaying.rank_winners([row for row in rows if row.pk not in outcomes])
        elif action in MEASURES:
            rows = list({row.player: row for row in rows}.values())
            _set_measure([row.player for row in rows], *MEASURES[action])
        else:
            _STEPS[action].perform(type(rows[0]).objects.filter(pk__in=[row.pk for row in rows]))
        decision = partial(Decision, made_at=timezone.now(), reviewer=reviewer, note=note)
        decisions = Decision.objects.bulk_create(
            decision(action=action, outcome=outcomes.get(row.pk, ""), **_about(row)) for row in rows
        )
        drop_leftovers({row.player for row in rows})
    return decisions


def _lock_unchanged(seen: Sequence[Any]) -> Sequence[Any]:
    lock_players(*{row.player for row in seen})
    rows = seen
    if versions := {row.pk: version_of(row) for row in seen if row.pk}:
        stored = rows_to_decide(type(seen[0])).filter(pk__in=versions)
        rows = list(stored.select_for_update().order_by("pk"))
        if {row.pk: version_of(row) for row in rows} != versions:
            raise Changed
    elif any(owner_of(row.player).player != row.player for row in seen):
        raise Changed  # The player has joined another since their page was shown.
    add_restrictions(rows)
    return rows


def _about(row: Any) -> dict[str, object]:
    return {
        "player": row.player,
        "tag": tag_of(row.player),
        "subject": row._meta.model_name,
        "day": getattr(row, "day", None),
    }


def _set_measure(players: list[Player], measure: str, imposed: bool) -> None:
    """A player with no measure in force has no row."""
    Restriction.objects.bulk_create(
        (Restriction(player=player, **{measure: imposed}) for player in players),
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=[measure],
    )
    Restriction.objects.filter(player__in=players, blocked=False, name_hidden=False).delete()


def _restore(results: QuerySet[Result]) -> None:
    """Where its player has deleted a result, they may post again."""
    results.filter(erased=True).delete()
    results.update(removed=False)


def _judge_names(rows: QuerySet[Any], *, held: bool) -> None:
    if rows.model is Result:  # on all the days on which its player used the name
        chosen = rows.filter(player=OuterRef("player"), name=OuterRef("name"))
        rows = Result.objects.filter(Exists(chosen), player__in=rows.values("player"))
    rows.update(name_held=held, name_reviewed=True)


def _delete(rows: QuerySet[Any]) -> None:
    if rows.model is Result:
        erase(rows)
    else:
        rows.delete()


_STEPS = {
    Action.MARK_REVIEWED: Step(
        lambda row: not row.reviewed, lambda rows: rows.update(reviewed=True)
    ),
    Action.REMOVE: Step(
        lambda row: not row.removed, lambda rows: rows.update(removed=True, reviewed=True)
    ),
    Action.RESTORE: Step(lambda row: row.removed, _restore),
    Action.PASS_NAME: Step(lambda row: row.name_held, partial(_judge_names, held=False)),
    # A name that waits, or one that was passed by mistake.
    Action.DECLINE_NAME: Step(
        lambda row: row.name_held != row.name_reviewed, partial(_judge_names, held=True)
    ),
    Action.DELETE: Step(lambda row: not getattr(row, "erased", False), _delete),
}


def explain_replay(rejected: RejectedReplay, outcome: str) -> str:
    """What came of replaying one line again, in words."""
    if outcome == Outcome.RANKED:
        rank = Ranking(rejected.day).rank_of(len(rejected.moves))
        return _("It wins now, and has rank %(rank)s.") % {"rank": rank}
    if outcome == Outcome.KEPT:
        return _("It wins now, but its player already has a result that is as short.")
    if outcome == Outcome.LATE:
        return _("It wins now, but it arrived after the day had closed.")
    if outcome == Outcome.BARRED:
        return _("It wins now, but its player is blocked or their result was removed.")
    if (verdict := replaying.verdict_today(rejected.day, rejected.line)) and verdict.fault:
        explanation = explain_fault(verdict.fault, verdict.move_number)
        return _("It still fails. %(explanation)s") % {"explanation": explanation}
    return _("There is no deal for that day.")
