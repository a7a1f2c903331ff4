"""The message that says what came of a decision, and whom it was about."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leaderboard.desk import badges
from leaderboard.desk.moderation import MEASURES, Action, Done, Outcome
from leaderboard.desk.replaying import verdict_today
from leaderboard.errors import explain_fault
from leaderboard.models import RejectedReplay
from leaderboard.results.ranking import Ranking

MOST_NAMED = 3


def report(request: HttpRequest, action: Action, asked: Sequence[Any], done: Done) -> None:
    if action in MEASURES:  # about players, however many rows each has
        asked = list({row.player: row for row in asked}.values())
    outcomes = Counter(decision.outcome for decision in done.decisions)
    if action == Action.REPLAY_AGAIN and len(asked) == 1:
        outcome = _explain_replay(asked[0], done.decisions[0].outcome)
    elif action == Action.REPLAY_AGAIN:
        counts = (f"{each.label} {outcomes[each]:,}" for each in Outcome if outcomes[each])
        outcome = " · ".join(counts)
    else:
        outcome = _explain(action, asked, done)
    summary = ngettext(
        "%(action)s, %(count)s row: %(outcome)s",
        "%(action)s, %(count)s rows: %(outcome)s",
        len(asked),
    ) % {"action": action.label, "count": f"{len(asked):,}", "outcome": outcome}
    has_failed = outcomes[Outcome.FAILS] or outcomes[Outcome.NO_DEAL] or done.winners_left
    level = messages.SUCCESS if done.rows and not has_failed else messages.WARNING
    # The message ends on the lines that were left, so it names their players.
    messages.add_message(request, level, _naming(summary, done.winners_left or done.rows or asked))


def report_undo(request: HttpRequest, rows: Sequence[Any]) -> None:
    messages.success(request, _naming(_("The decision was undone."), rows))


def _naming(summary: str, rows: Sequence[Any]) -> str:
    whom = list(dict.fromkeys(map(badges.who, rows)))
    more = len(whom) - MOST_NAMED
    rest = " " + _("and %(count)s more") % {"count": f"{more:,}"} if more > 0 else ""
    named = format_html_join(", ", "{}", zip(whom[:MOST_NAMED]))
    return format_html('{} <span class="whom">{}{}</span>', summary, named, rest)


def _explain(action: Action, asked: Sequence[Any], done: Done) -> str:
    if done.winners_left:
        message = _(
            "Marked: %(marked)s. Left waiting, since they win under today’s rules: %(left)s. "
            "Replay those again."
        )
        return message % {"marked": len(done.rows), "left": len(done.winners_left)}
    if action == Action.RESTORE and (erased := sum(row.erased for row in done.rows)):
        message = _(
            "Back in the ranking: %(restored)s. Not back, since they had been deleted: "
            "%(erased)s. Those players may post again."
        )
        return message % {"restored": len(done.rows) - erased, "erased": erased}
    if not done.rows:
        return _("Nothing to change.")
    if len(done.rows) < len(asked):
        return _("Done for %(count)s; the rest needed no change.") % {"count": len(done.rows)}
    return _("Done.")


def _explain_replay(rejected: RejectedReplay, outcome: str) -> str:
    if outcome == Outcome.RANKED:
        rank = Ranking(rejected.day).rank_of(rejected.move_count)
        return _("It wins now, and has rank %(rank)s.") % {"rank": rank}
    if outcome == Outcome.KEPT:
        return _("It wins now, but its player already has a result that is as short.")
    if outcome == Outcome.LATE:
        return _("It wins now, but it arrived after the day had closed.")
    if outcome == Outcome.BARRED:
        return _("It wins now, but its player is blocked or their result was removed.")
    if (verdict := verdict_today(rejected.day, rejected.line)) and verdict.fault:
        explanation = explain_fault(verdict.fault, verdict.move_number)
        return _("It still fails. %(explanation)s") % {"explanation": explanation}
    return _("There is no deal for that day.")
