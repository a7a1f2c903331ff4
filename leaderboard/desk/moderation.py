"""What a reviewer can do, to rows as they were seen: to all of them, or to none.

Nothing here ranks a line that does not replay to a win.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from leaderboard.desk import replaying
from leaderboard.desk.staleness import ON_A_NAME, lock_unchanged, refuse_to_overrule
from leaderboard.models import (
    Decision,
    HeldName,
    Player,
    RejectedReplay,
    Restriction,
    Result,
    tag_of,
)
from leaderboard.players.erasing import drop_leftovers, erase
from leaderboard.players.verdicts import give_verdict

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
VERDICTS = {
    Action.PASS_NAME: HeldName.Verdict.PASSED,
    Action.DECLINE_NAME: HeldName.Verdict.DECLINED,
    Action.HOLD_NAME: HeldName.Verdict.WAITING,
}


class Step(NamedTuple):
    applies_to: Callable[[Any], bool]
    perform: Callable[[QuerySet[Any]], object]


class Done(NamedTuple):
    rows: Sequence[Any]  # those that were decided, as they were before
    decisions: list[Decision]  # one for each
    winners_left: Sequence[Any] = ()  # rejected lines not marked as reviewed, since they win now


def add_standing(rows: Sequence[Any]) -> None:
    """Gives each row its player's `blocked` and `name_hidden`, and a result its `held_name`."""
    found = Restriction.objects.in_bulk({row.player for row in rows}, field_name="player")
    for row in rows:
        theirs = found.get(row.player)
        row.blocked = bool(theirs and theirs.blocked)
        row.name_hidden = bool(theirs and theirs.name_hidden)
    results: list[Any] = [row for row in rows if isinstance(row, Result)]
    names = HeldName.objects.filter(
        player__in={row.player for row in results}, name__in={row.name for row in results}
    )
    by_name = {(held.player, held.name): held for held in names}
    for row in results:
        row.held_name = by_name.get((row.player, row.name))


def applies(action: Action, row: Any) -> bool:
    """Whether it could change anything. The row has been through `add_standing`."""
    if action in MEASURES:
        measure, imposed = MEASURES[action]
        return bool(getattr(row, measure) != imposed)
    if action in VERDICTS:
        held = _held_name(row)
        return bool(held and held.verdict != VERDICTS[action])
    return action == Action.REPLAY_AGAIN or _STEPS[action].applies_to(row)


def decide(
    action: Action,
    seen: Sequence[Any],
    reviewer: str = "",
    note: str = "",
    *,
    last_seen: int | None = None,
    is_undo: bool = False,
) -> Done:
    """Acts on rows of one model, and logs it. Rows that it would not change get no decision.

    `last_seen` is the id of the last decision when the rows were shown. Raises `Changed`.
    """
    is_about_winning = action in (Action.REPLAY_AGAIN, Action.MARK_REVIEWED)
    replays = is_about_winning and isinstance(seen[0], RejectedReplay)
    failures = replaying.find_failures(seen) if replays else {}
    with transaction.atomic():
        rows = lock_unchanged(seen)
        if last_seen is not None:
            refuse_to_overrule(action, rows, last_seen)
        winners = [row for row in rows if row.pk not in failures] if replays else []
        outcomes, winners_left = {}, []
        if action == Action.REPLAY_AGAIN:
            outcomes = failures | replaying.rank_winners(winners)
        else:
            winners_left = [row for row in winners if not row.wins_now]
            rows = _subjects(action, [row for row in rows if not replays or row.pk in failures])
            if rows:
                _perform(action, rows)
        decision = partial(Decision, made_at=timezone.now(), reviewer=reviewer, note=note)
        otherwise = Outcome.UNDO if is_undo else ""
        decisions = Decision.objects.bulk_create(
            decision(action=action, outcome=outcomes.get(row.pk, otherwise), **_about(row))
            for row in rows
        )
        drop_leftovers({row.player for row in rows})
    return Done(rows, decisions, winners_left)


def _held_name(row: Any) -> Any:
    return row if isinstance(row, HeldName) else row.held_name


def _subjects(action: Action, rows: Sequence[Any]) -> Sequence[Any]:
    """What the action changes: each player, each name or each row once."""
    add_standing(rows)
    rows = [row for row in rows if applies(action, row)]
    if action in MEASURES:
        return list({row.player: row for row in rows}.values())
    return list(dict.fromkeys(map(_held_name, rows))) if action in ON_A_NAME else rows


def _perform(action: Action, rows: Sequence[Any]) -> None:
    stored = type(rows[0]).objects.filter(pk__in=[row.pk for row in rows])
    if action in MEASURES:
        _set_measure([row.player for row in rows], *MEASURES[action])
    elif action in VERDICTS:
        give_verdict(stored, VERDICTS[action])
    else:
        _STEPS[action].perform(stored)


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


def _reopen(rows: QuerySet[Any]) -> None:
    rows.update(reviewed=False, **({"removed": False} if rows.model is Result else {}))


def _delete(rows: QuerySet[Any]) -> None:
    if rows.model is Result:
        erase(rows)
    else:
        rows.delete()


_STEPS = {
    Action.MARK_REVIEWED: Step(
        lambda row: not row.reviewed, lambda rows: rows.update(reviewed=True)
    ),
    Action.REOPEN: Step(lambda row: row.reviewed, _reopen),
    Action.REMOVE: Step(
        lambda row: not row.removed, lambda rows: rows.update(removed=True, reviewed=True)
    ),
    Action.RESTORE: Step(lambda row: row.removed, _restore),
    Action.DELETE: Step(lambda row: not getattr(row, "erased", False), _delete),
}
