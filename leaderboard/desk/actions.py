"""The desk's actions, each offered in bulk on a list and singly on a row's own page."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from leaderboard import moderation

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Action(NamedTuple):
    name: str
    label: "StrOrPromise"
    is_offered: Callable[[Any], bool]  # for a row
    # Given a row and the note: whether anything changed, or what came of it in words.
    perform: Callable[[Any, str], bool | str]


def _measure(name: str, label: "StrOrPromise", measure: str, *, imposed: bool) -> Action:
    return Action(
        name,
        label,
        lambda row: getattr(row, measure) != imposed,
        lambda row, note: moderation.restrict(row.player, measure, imposed=imposed, note=note),
    )


MARK_REVIEWED = Action(
    "mark_reviewed",
    _("Mark as reviewed"),
    lambda row: not row.reviewed,
    lambda row, note: moderation.mark_reviewed(row),
)
REPLAY_AGAIN = Action(
    "replay_again",
    _("Replay again"),
    lambda row: True,
    lambda row, note: moderation.replay_again(row),
)
REMOVE = Action(
    "remove",
    _("Remove from the ranking"),
    lambda row: not row.removed,
    lambda row, note: moderation.remove(row),
)
RESTORE = Action(
    "restore",
    _("Restore to the ranking"),
    lambda row: row.removed,
    lambda row, note: moderation.restore(row),
)
HIDE_NAME = _measure("hide_name", _("Hide the name"), "name_hidden", imposed=True)
SHOW_NAME = _measure("show_name", _("Show the name again"), "name_hidden", imposed=False)
BLOCK = _measure("block", _("Block the player"), "blocked", imposed=True)
UNBLOCK = _measure("unblock", _("Unblock the player"), "blocked", imposed=False)
