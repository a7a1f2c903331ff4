"""The way of a pressed button: the rows as they were seen, a question, the decision, a summary."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leaderboard.desk.moderation import MOST_ROWS, Action, Changed, Outcome, decide, explain_replay
from leaderboard.desk.selection import LONGEST_NOTE, DecisionForm, Group
from leaderboard.errors import cause_of
from leaderboard.models import Decision

MOST_WITHOUT_A_QUESTION = 50
_UNSENT = "unsent_note"

logger = logging.getLogger(__name__)


class Refused(Exception):
    """Says why nothing was done."""


def can_review(request: HttpRequest) -> bool:
    return request.user.has_perm("leaderboard.review")


def can_read_decisions(request: HttpRequest) -> bool:
    return can_review(request) or request.user.has_perm("leaderboard.view_decision")


def form_context(request: HttpRequest) -> dict[str, object]:
    """For any page with a decision's form. A note that was not logged comes back once."""
    return {
        "Action": Action,
        "can_review": can_review(request),
        "longest_note": LONGEST_NOTE,
        "most_rows": MOST_ROWS,
        "unsent": request.session.pop(_UNSENT, None),
    }


def refuse_too_many(count: int) -> Refused:
    message = _(
        "%(count)s rows are selected, and one action takes at most %(most)s. Nothing was done: "
        "narrow the list down with a filter."
    )
    return Refused(message % {"count": f"{count:,}", "most": f"{MOST_ROWS:,}"})


def handle(
    request: HttpRequest,
    action: Action | None,
    choose_rows: Callable[[DecisionForm], Sequence[Model]],
    back: str,
) -> HttpResponse:
    """Answers a decision's form with the question, or with the way back to its page."""
    if action not in (None, Action.DELETE) and not can_review(request):
        raise PermissionDenied
    if request.POST.get("next", "").startswith(reverse("admin:index")):
        back = request.POST["next"] if request.POST["next"].isprintable() else back
    form = DecisionForm(request.POST)
    try:
        if not form.is_valid():
            raise Refused(" ".join(_errors(form)))
        if action is None:
            raise Refused(_("Choose an action first."))
        if not (rows := choose_rows(form)):
            raise Refused(_("Select at least one row first."))
        if _needs_a_question(action, rows, form):
            return _ask(request, action, rows, form, back)
        decisions = decide(action, rows, request.user.get_username(), form.cleaned_data["note"])
    except Changed:
        _refuse(request, _("This has changed since it was shown, so nothing was done. Look again."))
    except OperationalError as error:
        logger.error("A decision failed: %s", cause_of(error))
        _refuse(request, _("The database gave up on this. See what stands now, and try again."))
    except Refused as refusal:
        _refuse(request, str(refusal))
    else:
        _report(request, action, rows, decisions)
    return redirect(back)


def _errors(form: DecisionForm) -> Iterable[str]:
    for name, errors in form.errors.items():
        yield f"{form[name].label}: {errors[0]}"


def _refuse(request: HttpRequest, reason: str) -> None:
    messages.error(request, reason)
    if note := request.POST.get("note", "").replace("\0", ""):
        request.session[_UNSENT] = {"form": request.POST.get("form", ""), "note": note}


def _needs_a_question(action: Action, rows: Sequence[Model], form: DecisionForm) -> bool:
    is_sweeping = form.cleaned_data["select_across"] or len(rows) > MOST_WITHOUT_A_QUESTION
    return (is_sweeping or action == Action.DELETE) and not form.cleaned_data["post"]


def _ask(
    request: HttpRequest, action: Action, rows: Sequence[Any], form: DecisionForm, back: str
) -> HttpResponse:
    context = {
        **admin.site.each_context(request),
        **form_context(request),
        "title": action.label,
        "opts": rows[0]._meta,
        "action": action,
        "group": Group(rows),
        "players": len({row.player for row in rows}),
        "note": form.cleaned_data["note"],
        "back": back,
    }
    return render(request, "admin/leaderboard/question.html", context)


def _report(
    request: HttpRequest, action: Action, rows: Sequence[Any], decisions: list[Decision]
) -> None:
    outcomes = Counter(decision.outcome for decision in decisions)
    if action == Action.REPLAY_AGAIN and len(rows) == 1:
        outcome = explain_replay(rows[0], decisions[0].outcome)
    elif action == Action.REPLAY_AGAIN:
        outcome = " · ".join(
            f"{each.label} {outcomes[each]:,}" for each in Outcome if outcomes[each]
        )
    elif not decisions:
        outcome = _("Nothing to change.")
    elif len(decisions) < len(rows):
        outcome = _("Done for %(count)s; the rest needed no change.") % {"count": len(decisions)}
    else:
        outcome = _("Done.")
    summary = ngettext(
        "%(action)s, %(count)s row: %(outcome)s",
        "%(action)s, %(count)s rows: %(outcome)s",
        len(rows),
    ) % {"action": action.label, "count": f"{len(rows):,}", "outcome": outcome}
    went_through = decisions and not (outcomes[Outcome.FAILS] or outcomes[Outcome.NO_DEAL])
    messages.add_message(request, messages.SUCCESS if went_through else messages.WARNING, summary)
