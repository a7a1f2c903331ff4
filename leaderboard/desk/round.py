"""The desk's home page: all that waits for a reviewer, in the order of a morning."""

from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from game.days.calendar import offered_deal, today
from leaderboard.desk import chart, signals
from leaderboard.desk.deciding import form_context
from leaderboard.desk.held_names import add_places
from leaderboard.desk.moderation import add_standing
from leaderboard.desk.overview import lines_not_kept, recent_counts, rejected_url
from leaderboard.desk.replaying import verdict_today
from leaderboard.desk.selection import Group, as_seen
from leaderboard.errors import explain_fault, fault_choices
from leaderboard.http.addresses import client_address
from leaderboard.models import LINE_WAITS, RejectedReplay, Restriction, Result
from leaderboard.names.visibility import visible_name
from leaderboard.players import verdicts
from leaderboard.results.ranking import PAGE_SIZE

CARDS_SHOWN = 12  # of each kind; the next come up as these are decided
NAMES_ON_A_CARD = 3
MOST_RESULTS_READ = 1000
MOST_NAMES_COUNTED = 500

_RESULT_FIELDS = ("id", "player", "day", "name", "line_hash", "move_count")
_MARKS = ("within_par", "same_as_proof", "same_as_another")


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
    players = [_source_card(source) for source in found.tampering_players[:CARDS_SHOWN]]
    add_standing([card["player"] for card in players])
    return {
        "chart": chart.rejections_chart(counts),
        "not_kept": lines_not_kept(counts),
        "count": _count(len(found.waiting), signals.MOST_LINES_READ),
        "faults": [_fault_card(found, found.by_fault[fault]) for fault in faults],
        "players": players,
        "networks": [_source_card(source) for source in found.crowded_networks[:CARDS_SHOWN]],
    }


def _fault_card(found: signals.Signals, lines: list[Any]) -> dict[str, object]:
    winners = [line for line in lines if found.wins.get(line.id)]
    others = [line for line in lines if not found.wins.get(line.id)]
    example = (others or winners)[0]
    line = RejectedReplay.objects.filter(pk=example.id).values_list("line", flat=True).first()
    verdict = verdict_today(example.day, line or "")
    return {
        "key": f"{example.release} {example.fault}",
        "example": example,
        "fault": fault_choices().get(example.fault, example.fault),
        "is_bug": signals.fault_of(example) in found.bugs,
        # The winners first, so that lines which go on failing never keep them out of an action.
        "group": Group(winners[::-1] + others[::-1]),
        "players": signals.players(lines),
        "networks": signals.networks(lines),
        "winners": len(winners),
        "untried": sum(line.id not in found.wins for line in lines),
        "failure": verdict and verdict.fault and explain_fault(verdict.fault, verdict.move_number),
        "url": rejected_url(release=example.release, fault__exact=example.fault),
    }


def _source_card(source: signals.Source) -> dict[str, Any]:
    newest = source.lines[0]
    return source._asdict() | {
        "newest": newest,
        "player": Restriction(player=newest.player),
        "group": Group(source.lines[::-1]),
    }


def _marked_results() -> dict[str, object]:
    """Equal lines are one card."""
    newest = Result.objects.filter(LINE_WAITS).order_by("-day", "-id")
    waiting = list(newest.values_list(*_RESULT_FIELDS, *_MARKS, named=True)[:MOST_RESULTS_READ])
    groups = signals.grouped(waiting, lambda row: (row.day, row.line_hash or -row.id))
    cards = [_line_card(rows) for rows in list(groups.values())[:CARDS_SHOWN]]
    return {
        "count": _count(len(waiting), MOST_RESULTS_READ),
        "cards": cards,
        "more": len(groups) > len(cards),
    }


def _line_card(rows: list[Any]) -> dict[str, object]:
    """The first to post the line may have replaced it since, and then only copies are left."""
    newest = rows[0]
    which = {"day": newest.day, "line_hash": newest.line_hash, "same_as_another": False}
    originals = Result.objects.filter(**which).order_by("reached_at", "id")
    copies = [row for row in reversed(rows) if row.same_as_another]
    deal = offered_deal(newest.day)
    return {
        "key": f"{newest.day} {newest.line_hash}",
        "newest": newest,
        "first": copies and originals.values_list(*_RESULT_FIELDS, named=True).first(),
        "par": deal and deal.par,
        "group": Group(rows[::-1]),
        "copies": Group(copies),
        "first_copies": copies[:NAMES_ON_A_CARD],
        "first_waits": len(copies) < len(rows),
    }


def _held_names() -> dict[str, object]:
    names = list(verdicts.waiting()[:CARDS_SHOWN])
    add_places(names)
    count = verdicts.waiting().values("pk")[:MOST_NAMES_COUNTED].count()
    return {
        "count": _count(count, MOST_NAMES_COUNTED),
        "cards": [{"row": held, "group": Group([held])} for held in names],
    }


def _first_page(day: date) -> dict[str, object]:
    """The names that visitors see first: a page of those at par or better, and one of the rest."""
    deal = offered_deal(day)
    par = deal.par if deal else 0
    ranked = Result.objects.filter(day=day).ranked().to_show("day")
    parts = ranked.filter(move_count__lte=par), ranked.filter(move_count__gt=par)
    shown = [result for part in parts for result in part[:PAGE_SIZE] if visible_name(result)]
    return {"day": day, "rows": shown, "seen": as_seen(shown)}


def _count(rows: int, most_read: int) -> str:
    return f"{most_read:,}+" if rows >= most_read else f"{rows:,}"
