"""The way of a pressed button: the rows as they were seen, a question, the decision, a summary."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from leaderboard.desk import undoing
from leaderboard.desk.moderation import MOST_ROWS, VERDICTS, Action, decide
from leaderboard.desk.reporting import report, report_undo
from leaderboard.desk.selection import LONGEST_NOTE, DecisionForm, Group
from leaderboard.desk.staleness import Changed, last_decision
from leaderboard.errors import cause_of

MOST_WITHOUT_A_QUESTION = 50
_UNSENT = "unsent_note"
_UNDO = "undo"

logger = logging.getLogger(__name__)


class Refused(Exception):
    """Says why nothing was done."""


def can_review(request: HttpRequest) -> bool:
    return request.user.has_perm("leaderboard.review")


def can_read_decisions(request: HttpRequest) -> bool:
    return can_review(request) or request.user.has_perm("leaderboard.view_decision")


def form_context(request: HttpRequest) -> dict[str, object]:
    """For any page with a decision's form, before its rows are read.

    A note that was not logged comes back once, and so does the offer to undo.
    """
    return {
        "Action": Action,
        "can_review": can_review(request),
        "last_decision": last_decision(),
        "longest_note": LONGEST_NOTE,
        "most_rows": MOST_ROWS,
        "unsent": request.session.pop(_UNSENT, None),
        "undo": request.session.pop(_UNDO, None),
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
    back, form = _way_back(request, back), DecisionForm(request.POST)
    with _saying_why_not(request):
        if not form.is_valid():
            raise Refused(" ".join(_errors(form)))
        if action is None:
            raise Refused(_("Choose an action first."))
        if not (rows := choose_rows(form)):
            raise Refused(_("Select at least one row first."))
        if _needs_a_question(action, rows, form):
            return _ask(request, action, rows, form, back)
        note, last_seen = form.cleaned_data["note"], form.cleaned_data["last_decision"]
        done = decide(action, rows, request.user.get_username(), note, last_seen=last_seen)
        report(request, action, rows, done)
        request.session[_UNDO] = undoing.ticket_for(action, done)
    return redirect(back)


@require_POST
def undo(request: HttpRequest) -> HttpResponse:
    if not can_review(request):
        raise PermissionDenied
    with _saying_why_not(request):
        rows = undoing.undo(request.POST.get("ticket", ""), request.user.get_username())
        report_undo(request, rows)
    return redirect(_way_back(request, reverse("admin:index")))


def _way_back(request: HttpRequest, otherwise: str) -> str:
    asked = request.POST.get("next", "")
    return asked if asked.startswith(reverse("admin:index")) and asked.isprintable() else otherwise


@contextmanager
def _saying_why_not(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Changed:
        _refuse(request, _("This has changed since it was shown, so nothing was done. Look again."))
    except OperationalError as error:
        last_decision()  # If the database is away altogether, this fails too, and the site says so.
        logger.error("A decision failed: %s", cause_of(error))
        _refuse(request, _("The database gave up on this. See what stands now, and try again."))
    except Refused as refusal:
        _refuse(request, str(refusal))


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
        "lists_names": action in VERDICTS,
        "last_decision": form.cleaned_data["last_decision"],
        "note": form.cleaned_data["note"],
        "back": back,
    }
    return render(request, "admin/leaderboard/question.html", context)
