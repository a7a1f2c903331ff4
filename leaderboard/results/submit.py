"""The way of a posted line: replay it, and only then store it."""

from datetime import date
from typing import Literal, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from game.days.calendar import closes_at, offered_deal
from game.klondike.notation import Move, format_line
from game.klondike.replay import replay
from leaderboard.db import fetch_all
from leaderboard.errors import Refusal, blocked, explain_fault, no_deal
from leaderboard.keys import KeyHash, acting_as, player_of
from leaderboard.models import Player, Result
from leaderboard.names.judging import is_held
from leaderboard.results import copies
from leaderboard.results.best_win import (
    as_result,
    change_name,
    give_name,
    is_blocked,
    store_if_best,
)
from leaderboard.results.last_name import rename_rejected_lines, take_posted_name
from leaderboard.results.rejected_lines import keep_for_review

MAX_MOVES = 10_000

Status = Literal["ranked", "kept", "late"]


class Post(NamedTuple):
    key: KeyHash
    day: date
    moves: list[Move]
    name: str | None = None  # None leaves the day's name as it is
    address: str = ""  # the sender's, where it is known


class Outcome(NamedTuple):
    status: Status
    day: date
    move_count: int
    best: int
    rank: int
    players: int
    par: int
    name_held: bool = False


# One statement, since every post waits for it. It follows the commit, so that
# of two equal lines that race, the later sees the earlier.
_RANK_AND_COPY = f"""
    SELECT
        1 + COALESCE(SUM(players) FILTER (WHERE move_count < %(move_count)s), 0),
        COALESCE(SUM(players), 0),
        EXISTS ({copies.AN_EQUAL_RESULT})
    FROM leaderboard_tally WHERE day = %(day)s
"""


def submit(post: Post) -> Outcome:
    """Raises `Refusal`, after keeping a line that does not win for review."""
    arrived_at = timezone.now()
    deal = offered_deal(post.day)
    if deal is None:
        player_of(post.key)  # A replaced key is told of that first.
        raise no_deal()
    verdict = replay(deal.position(), post.moves)
    if verdict.fault:
        with acting_as(post.key) as player:
            _refuse_if_blocked(player)
            keep_for_review(player, post.day, post.name, post.moves, verdict, post.address)
        explanation = explain_fault(verdict.fault, verdict.move_number)
        raise Refusal(
            verdict.fault.value,
            _("This game could not be ranked. %(explanation)s") % {"explanation": explanation},
            move_number=verdict.move_number,
        )
    status, best = _store(post, as_result(post.key, deal, format_line(post.moves), arrived_at))
    line = {"day": post.day, "player": best.player, "line_hash": best.line_hash}
    [(rank, players, has_equal)] = fetch_all(_RANK_AND_COPY, **line, move_count=best.move_count)
    if has_equal and status == "ranked":
        copies.mark_result(best)
    return Outcome(
        status, post.day, len(post.moves), best.move_count, rank, players, deal.par, best.name_held
    )


def _store(post: Post, win: Result) -> tuple[Status, Result]:
    """What became of the win, and the result that stands."""
    if win.reached_at >= closes_at(post.day):
        _refuse_if_blocked(player_of(post.key))
        return "late", win
    win.name, keeps_name = post.name or "", post.name is None
    if not is_held(win.name) and store_if_best(win, keeps_name=keeps_name, is_locked=False):
        return "ranked", win
    # There is more to it than one statement. Lock the player, so that all of theirs holds still.
    with acting_as(post.key) as win.player:
        _refuse_if_blocked(win.player)
        theirs = Result.objects.filter(player=win.player, day=post.day)
        best = theirs.defer("line").first()
        if best and best.removed:
            raise _removal()
        if best is None or best.move_count > win.move_count:
            take_posted_name(win.player, post.day, post.name, win.move_count)
            give_name(win, win.name)
            store_if_best(win, keeps_name=keeps_name)
            return "ranked", win
        if post.name:
            rename_rejected_lines(win.player, post.day, post.name)
            change_name(best, post.name)
        return "kept", best


def rename(player: Player, day: date, name: str) -> bool:
    """Gives the day a cleaned name, or none. Returns whether it has a ranked result."""
    _refuse_if_blocked(player)
    rename_rejected_lines(player, day, name)
    # A result that has lost its line to `HARU_KEEP_DAYS` takes no name again.
    ranked = Result.objects.ranked().filter(player=player, day=day).exclude(line="")
    best = ranked.defer("line").first()
    if best:
        change_name(best, name)
    return best is not None


def _removal() -> Refusal:
    message = _(
        "A reviewer took your result off this day’s ranking, so no more can be posted for it."
    )
    return blocked(message)


def _refuse_if_blocked(player: Player) -> None:
    if is_blocked(player):
        raise blocked(_("You have been blocked from the ranking. You can still play every deal."))
