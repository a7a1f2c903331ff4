"""A row's player and state, as the desk's lists and pages show them."""

from typing import Any, NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from leaderboard.models import HeldName, RejectedReplay, Result, tag_of


class Badge(NamedTuple):
    applies: bool
    tone: str  # waiting, settled or grave
    text: str


def who(row: Any) -> str:
    name, tag = getattr(row, "name", ""), tag_of(row.player)
    return format_html('<bdi class="name">{}</bdi> <span class="tag">#{}</span>', name, tag)


def state(row: Any) -> str:
    """With its player's restrictions, if it has been through `add_standing`."""
    badges = [
        *(_of_result(row) if isinstance(row, Result) else ()),
        *(_of_rejected_line(row) if isinstance(row, RejectedReplay) else ()),
        *(_of_name(row) if isinstance(row, HeldName) else ()),
        Badge(getattr(row, "blocked", False), "grave", _("Blocked")),
        Badge(getattr(row, "name_hidden", False), "grave", _("Name hidden")),
    ]
    shown = [(badge.tone, badge.text) for badge in badges if badge.applies]
    return format_html_join(" ", '<span class="badge {}">{}</span>', shown)


def _of_result(row: Result) -> list[Badge]:
    tone = "settled" if row.reviewed else "waiting"
    return [
        Badge(row.within_par, tone, _("At or under par")),
        Badge(row.same_as_proof, tone, _("Same as the proof")),
        Badge(row.same_as_another, tone, _("Same as another player’s")),
        Badge(row.reviewed and not row.removed, "settled", _("Reviewed")),
        Badge(row.removed, "grave", _("Removed")),
        Badge(row.erased, "settled", _("Deleted")),
        *(_of_name(held) if row.name_held and (held := getattr(row, "held_name", None)) else ()),
    ]


def _of_name(held: HeldName) -> list[Badge]:
    tone = "waiting" if held.verdict == HeldName.Verdict.WAITING else "settled"
    return [Badge(True, tone, held.get_verdict_display())]


def _of_rejected_line(row: RejectedReplay) -> list[Badge]:
    return [
        Badge(not row.reviewed, "waiting", _("To review")),
        Badge(row.reviewed and not row.wins_now, "settled", _("Reviewed")),
        Badge(row.wins_now, "settled", _("Wins now")),
    ]
