"""The desk's home page: all that waits for a reviewer, in the order of a morning."""

from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from game.days.calendar import offered_deal, today
from leaderboard.desk import chart, signals
from leaderboard.desk.deciding import form_context
from leaderboard.desk.held_names import MOST_NAMES_READ, held_names
from leaderboard.desk.overview import full_days, recent_counts, rejected_url
from leaderboard.desk.replaying import verdict_today
from leaderboard.desk.selection import Group, as_seen
from leaderboard.errors import explain_fault, fault_choices
from leaderboard.http.addresses import client_address
from leaderboard.models import LINE_WAITS, RejectedReplay, Result
from leaderboard.names.visibility import visible_name
from leaderboard.results.ranking import PAGE_SIZE

CARDS_SHOWN = 12  # of each kind; the next come up as these are decided
NAMES_ON_A_CARD = 3
MOST_RESULTS_READ = 1000

_RESULT_FIELDS = ("id", "player", "day", "name", "line_hash", "move_count")
_MARKS = ("within_par", "same_as_proof")


def mornings_round(request: HttpRequest) -> dict[str, Any]:
    context: dict[str, Any] = form_context(request)
    if request.user.has_perm("leaderboard.view_rejectedreplay"):
        context["rejected"] = _rejected_lines()
    if request.user.has_perm("leaderboard.view_result"):
        context["wins_chart"] = chart.wins_chart()
        context["marked"] = _marked_results()
        context["held"] = _held_names()
        context["first_pages"] = [_first_page(today() - timedelta(days=ago)) for ago in (0, 1)]
    return context | {
        "days": signals.DAYS,
        "address": client_address(request),
        "forwarded_for": request.headers.get("X-Forwarded-For", ""),
        "trusted_proxies": settings.HARU_TRUSTED_PROXIES,
    }


def _rejected_lines() -> dict[str, object]:
    counts, found = recent_counts(), signals.Signals()
    faults = sorted(found.by_fault, key=lambda fault: fault not in found.bugs)[:CARDS_SHOWN]
    return {
        "chart": chart.rejections_chart(counts),
        "full_days": full_days(counts),
        "count": _count(found.waiting, signals.MOST_LINES_READ),
        "faults": [_fault_card(found.by_fault[fault], fault in found.bugs) for fault in faults],
        "players": [_source_card(source) for source in found.tampering_players[:CARDS_SHOWN]],
        "networks": [_source_card(source) for source in found.crowded_networks[:CARDS_SHOWN]],
    }


def _fault_card(lines: list[Any], is_bug: bool) -> dict[str, object]:
    newest = lines[0]
    line = RejectedReplay.objects.filter(pk=newest.id).values_list("line", flat=True).first()
    verdict = verdict_today(newest.day, line or "")
    return {
        "newest": newest,
        "fault": fault_choices().get(newest.fault, newest.fault),
        "is_bug": is_bug,
        "group": Group(lines[::-1]),
        "players": signals.players(lines),
        "networks": signals.networks(lines),
        "wins_now": verdict and verdict.won,
        "failure": verdict and verdict.fault and explain_fault(verdict.fault, verdict.move_number),
        "url": rejected_url(release=newest.release, fault__exact=newest.fault, reviewed__exact=0),
    }


def _source_card(source: signals.Source) -> dict[str, object]:
    return {**source._asdict(), "newest": source.lines[0], "group": Group(source.lines[::-1])}


def _marked_results() -> dict[str, object]:
    """Equal lines are one card."""
    newest = Result.objects.filter(LINE_WAITS).order_by("-day", "-id")
    waiting = list(newest.values_list(*_RESULT_FIELDS, *_MARKS, named=True)[:MOST_RESULTS_READ])
    groups = signals.grouped(waiting, lambda row: (row.day, row.line_hash or -row.id))
    cards = [_line_card(rows) for rows in list(groups.values())[:CARDS_SHOWN]]
    return {
        "count": _count(waiting, MOST_RESULTS_READ),
        "cards": cards,
        "more": len(groups) > len(cards),
    }


def _line_card(rows: list[Any]) -> dict[str, object]:
    newest = rows[0]
    equal = Result.objects.filter(day=newest.day, line_hash=newest.line_hash)
    earliest = equal.order_by("reached_at", "id").values_list(*_RESULT_FIELDS, named=True)
    first = (newest.line_hash and earliest.first()) or newest
    copies = [row for row in reversed(rows) if row.id != first.id]
    deal = offered_deal(newest.day)
    return {
        "newest": newest,
        "first": first,
        "par": deal and deal.par,
        "group": Group(rows[::-1]),
        "copies": Group(copies),
        "first_copies": copies[:NAMES_ON_A_CARD],
        "first_waits": len(copies) < len(rows),
    }


def _held_names() -> dict[str, object]:
    names = held_names()
    count = _count(names, MOST_NAMES_READ)
    return {"count": count, "cards": names[:CARDS_SHOWN], "more": len(names) > CARDS_SHOWN}


def _first_page(day: date) -> dict[str, object]:
    """The names that visitors see first: a page of those at par or better, and one of the rest."""
    deal = offered_deal(day)
    par = deal.par if deal else 0
    ranked = Result.objects.filter(day=day).ranked().to_show("day")
    parts = ranked.filter(move_count__lte=par), ranked.filter(move_count__gt=par)
    shown = [result for part in parts for result in part[:PAGE_SIZE] if visible_name(result)]
    return {"day": day, "rows": shown, "seen": as_seen(shown)}


def _count(rows: list[Any], most_read: int) -> str:
    return f"{most_read:,}+" if len(rows) >= most_read else f"{len(rows):,}"
