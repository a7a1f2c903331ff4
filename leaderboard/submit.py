"""The way of a posted line: replay it, and only then store it."""

from datetime import date, datetime
from typing import Literal, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from game.days import closes_at, offered_deal
from game.klondike.notation import Move, format_line
from game.klondike.replay import replay
from game.table import VerifiedDeal
from leaderboard.faults import explain_fault
from leaderboard.models import Result, hash_line
from leaderboard.players import Player
from leaderboard.refusals import Refusal
from leaderboard.rejections import keep_for_review
from leaderboard.sql import fetch_all

Status = Literal["ranked", "kept", "late"]


class Post(NamedTuple):
    player: Player
    day: date
    moves: list[Move]
    name: str | None = None  # None leaves the day's name as it is


class Outcome(NamedTuple):
    status: Status
    day: date
    move_count: int
    best: int
    rank: int
    players: int
    par: int


_BLOCK = "SELECT 1 FROM leaderboard_restriction WHERE player = %(player)s AND blocked"

# One statement decides and writes, so posts that race leave the best of them.
_STORE_IF_BEST = f"""
    INSERT INTO leaderboard_result AS best (
        day, player, name, line, line_hash, move_count, reached_at,
        within_par, same_as_proof, same_as_another, reviewed, removed
    ) SELECT
        %(day)s, %(player)s, COALESCE(%(name)s, ''), %(line)s, %(line_hash)s, %(move_count)s,
        %(arrived_at)s, %(within_par)s, %(same_as_proof)s, FALSE, FALSE, FALSE
    WHERE NOT EXISTS ({_BLOCK})
    ON CONFLICT (player, day) DO UPDATE SET
        name = COALESCE(%(name)s, best.name), line = excluded.line, line_hash = excluded.line_hash,
        move_count = excluded.move_count, reached_at = excluded.reached_at,
        within_par = excluded.within_par, same_as_proof = excluded.same_as_proof,
        same_as_another = FALSE, reviewed = FALSE
    WHERE excluded.move_count < best.move_count AND NOT best.removed
    RETURNING id
"""

# Asked once the result is committed: of two equal lines that race, the later sees the earlier.
_RANK_PLAYERS_AND_TWIN = """
    SELECT
        1 + COALESCE(SUM(players) FILTER (WHERE move_count < %(move_count)s), 0),
        COALESCE(SUM(players), 0),
        EXISTS (
            SELECT 1 FROM leaderboard_result
            WHERE day = %(day)s AND line_hash = %(line_hash)s AND player <> %(player)s
        )
    FROM leaderboard_tally WHERE day = %(day)s
"""


def submit(post: Post) -> Outcome:
    """Raises `Refusal`, after keeping a line that does not win for review."""
    arrived_at = timezone.now()
    deal = deal_or_refusal(post.day)
    verdict = replay(deal.position(), post.moves)
    if verdict.fault:
        _refuse_if_blocked(post.player)
        keep_for_review(post.player, post.day, post.name or "", post.moves, verdict)
        explanation = explain_fault(verdict.fault, verdict.move_number)
        raise Refusal(
            verdict.fault.value,
            _("This game could not be ranked. %(explanation)s") % {"explanation": explanation},
            move_number=verdict.move_number,
        )
    return rank_win(post, deal, arrived_at)


def deal_or_refusal(day: date) -> VerifiedDeal:
    deal = offered_deal(day)
    if deal is None:
        raise Refusal("no_deal", _("There is no deal for that day."))
    return deal


def rank_win(post: Post, deal: VerifiedDeal, arrived_at: datetime) -> Outcome:
    """For a line that has just been replayed to a win. Raises `Refusal`."""
    status, best = _store(post, deal, arrived_at)
    line = {"day": post.day, "player": post.player, "line_hash": hash_line(format_line(post.moves))}
    [(rank, players, has_twin)] = fetch_all(_RANK_PLAYERS_AND_TWIN, **line, move_count=best)
    if has_twin and status == "ranked":
        Result.objects.filter(**line).update(same_as_another=True)
    return Outcome(status, post.day, len(post.moves), best, rank, players, deal.par)


def _store(post: Post, deal: VerifiedDeal, arrived_at: datetime) -> tuple[Status, int]:
    """What became of the win, and the count that stands."""
    if arrived_at >= closes_at(post.day):
        _refuse_if_blocked(post.player)
        return "late", len(post.moves)
    while not _store_if_best(post, deal, arrived_at):
        _refuse_if_blocked(post.player)
        # Round again if what stood in the way has been deleted this very moment.
        best = Result.objects.filter(player=post.player, day=post.day).defer("line").first()
        if best and (best.removed or best.move_count <= len(post.moves)):
            return "kept", _keep(best, post.name)
    return "ranked", len(post.moves)


def _store_if_best(post: Post, deal: VerifiedDeal, arrived_at: datetime) -> bool:
    line = format_line(post.moves)
    stored = fetch_all(
        _STORE_IF_BEST,
        day=post.day,
        player=post.player,
        name=post.name,
        line=line,
        line_hash=hash_line(line),
        move_count=len(post.moves),
        arrived_at=arrived_at,
        within_par=len(post.moves) <= deal.par,
        same_as_proof=line == deal.proof_text,
    )
    return bool(stored)


def _keep(best: Result, name: str | None) -> int:
    if best.removed:
        message = _(
            "A reviewer took your result off this day’s ranking, so no more can be posted for it."
        )
        raise Refusal("blocked", message)
    if name not in (None, best.name):
        Result.objects.filter(pk=best.pk, removed=False).update(name=name)
    return best.move_count


def _refuse_if_blocked(player: Player) -> None:
    if fetch_all(_BLOCK, player=player):
        message = _("You have been blocked from the ranking. You can still play every deal.")
        raise Refusal("blocked", message)
