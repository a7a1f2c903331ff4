"""Taking a decision back, by the opposite decisions, unless someone has acted on it since."""

from collections import defaultdict
from typing import Any

from django.apps import apps
from django.core import signing
from django.db import transaction

from leaderboard.db import lock_players
from leaderboard.desk.moderation import MEASURES, VERDICTS, Action, Done, decide
from leaderboard.desk.staleness import Changed, rows_to_decide, version_of
from leaderboard.models import Restriction

_SALT = "haru.undo"
_OPPOSITES = {
    Action.MARK_REVIEWED: Action.REOPEN,
    Action.HIDE_NAME: Action.SHOW_NAME,
    Action.SHOW_NAME: Action.HIDE_NAME,
    Action.BLOCK: Action.UNBLOCK,
    Action.UNBLOCK: Action.BLOCK,
}
_ACTIONS_BY_VERDICT = {verdict: action for action, verdict in VERDICTS.items()}


def ticket_for(action: Action, done: Done) -> str:
    """All that `undo` needs, for a form to carry. Empty for what cannot be taken back."""
    opposites = [_opposite(action, row) for row in done.rows]
    if not opposites or None in opposites:
        return ""
    model: Any = Restriction if action in MEASURES else type(done.rows[0])
    # A verdict is part of a name's version, so that is read again.
    now = model.objects.in_bulk([row.pk for row in done.rows]) if action in VERDICTS else {}
    steps = defaultdict(list)
    for opposite, row in zip(opposites, done.rows, strict=True):
        steps[opposite].append(
            row.player if action in MEASURES else [row.pk, version_of(now.get(row.pk, row))]
        )
    last_seen = max(decision.pk for decision in done.decisions)
    return signing.dumps([model._meta.label, steps, last_seen], salt=_SALT, compress=True)


def undo(ticket: str, reviewer: str) -> list[Any]:
    """Returns the rows that were put back. Raises `Changed`."""
    try:
        label, steps, last_seen = signing.loads(ticket, salt=_SALT)
    except signing.BadSignature:
        raise Changed from None
    rows = {Action(action): _rows(apps.get_model(label), seen) for action, seen in steps.items()}
    with transaction.atomic():
        lock_players(*{row.player for some in rows.values() for row in some})
        return [
            row
            for action, some in rows.items()
            for row in decide(action, some, reviewer, last_seen=last_seen, is_undo=True).rows
        ]


def _opposite(action: Action, before: Any) -> Action | None:
    if action in VERDICTS:
        return _ACTIONS_BY_VERDICT[before.verdict]
    if action == Action.REMOVE:
        return Action.RESTORE if before.reviewed else Action.REOPEN
    if action == Action.RESTORE:
        return None if before.erased else Action.REMOVE
    return _OPPOSITES.get(action)


def _rows(model: type[Any], seen: list[Any]) -> list[Any]:
    if model is Restriction:
        return [Restriction(player=player) for player in seen]
    rows = list(rows_to_decide(model).filter(pk__in=dict(seen)))
    if {row.pk: version_of(row) for row in rows} != dict(seen):
        raise Changed
    return rows
