"""Nothing is decided on a stale page: one whose rows have changed, or were decided since."""

import hashlib
from collections.abc import Sequence
from typing import Any, TypeAlias

from django.db.models import Max, QuerySet

from leaderboard.db import lock_players
from leaderboard.keys import owner_of
from leaderboard.models import Decision, HeldName, PostedLine, Result
from leaderboard.players.verdicts import given_up

Action: TypeAlias = Decision.Action

_JUDGED = ("player", "day", "line_hash", "name", "verdict", "decided_at")

# The actions of each set overrule one another.
_ON_A_RESULT = {Action.MARK_REVIEWED, Action.REOPEN, Action.REMOVE, Action.RESTORE, Action.DELETE}
ON_A_NAME = {Action.PASS_NAME, Action.DECLINE_NAME, Action.HOLD_NAME}
_ON_A_PLAYER = [{Action.HIDE_NAME, Action.SHOW_NAME}, {Action.BLOCK, Action.UNBLOCK}]


class Changed(Exception):
    """A row is no longer what the reviewer saw, so nothing was decided."""


def version_of(row: Any) -> str:
    """Changes with what a reviewer judges: whose row it is, its line, its name, and its verdict."""
    judged = [str(getattr(row, field, "")) for field in _JUDGED]
    return hashlib.blake2b(repr(judged).encode(), digest_size=6).hexdigest()


def last_decision() -> int:
    """For a page to send back with its forms. Read it before the page's rows."""
    return int(Decision.objects.aggregate(last=Max("pk"))["last"] or 0)


def rows_to_decide(model: type[Any]) -> QuerySet[Any]:
    rows: QuerySet[Any] = model.objects.all()
    if model is HeldName:
        return rows.filter(~given_up())
    return rows.defer("line") if issubclass(model, PostedLine) else rows


def lock_unchanged(seen: Sequence[Any]) -> Sequence[Any]:
    """The rows as they are stored, with their players locked. Raises `Changed`."""
    lock_players(*{row.player for row in seen})
    if versions := {row.pk: version_of(row) for row in seen if row.pk}:
        stored = rows_to_decide(type(seen[0])).filter(pk__in=versions)
        rows = list(stored.select_for_update().order_by("pk"))
        if {row.pk: version_of(row) for row in rows} != versions:
            raise Changed
        return rows
    if any(owner_of(row.player).player != row.player for row in seen):
        raise Changed  # The player has joined another since their page was shown.
    return seen


def refuse_to_overrule(action: Action, rows: Sequence[Any], last_seen: int) -> None:
    """Raises `Changed` if the same matter was decided after the decision with that id."""
    later = Decision.objects.filter(pk__gt=last_seen, player__in={row.player for row in rows})
    is_result = isinstance(rows[0], Result)
    if is_result and action in _ON_A_RESULT:
        rivals = later.filter(action__in=_ON_A_RESULT, subject=Decision.Subject.RESULT)
        if {*rivals.values_list("player", "day")} & {(row.player, row.day) for row in rows}:
            raise Changed
    # A held name has its verdict in its version, but a result that bears it does not.
    for actions in [*_ON_A_PLAYER, ON_A_NAME] if is_result else _ON_A_PLAYER:
        if action in actions and later.filter(action__in=actions).exists():
            raise Changed
