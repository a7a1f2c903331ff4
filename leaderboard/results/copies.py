"""A line is a copy if it was another player's best when it arrived, whatever becomes of theirs.

While that player has a shorter line among the rejected ones, it is not known which is their best.
The mark is then in doubt, and goes if a reviewer's replay leaves no earlier equal line standing.
"""

from collections.abc import Collection
from datetime import date

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from game.klondike.rules import FEWEST_MOVES
from leaderboard.db import fetch_all
from leaderboard.models import RejectedReplay, Result

_EQUAL = "day = %(day)s AND line_hash = %(line_hash)s"
# A part of the statement that ranks a post.
AN_EQUAL_RESULT = f"SELECT 1 FROM leaderboard_result WHERE {_EQUAL} AND player <> %(player)s"

_SURE = f"""NOT EXISTS (
    SELECT 1 FROM leaderboard_rejectedreplay rival
    WHERE rival.player = original.player AND rival.day = %(day)s
        AND rival.line_hash <> %(line_hash)s AND rival.move_count >= {FEWEST_MOVES}
        AND (rival.move_count, rival.arrived_at) < (original.move_count, original.reached_at)
)"""
_EARLIER = f"""
    SELECT 1 FROM leaderboard_result original
    WHERE {_EQUAL} AND original.id <> later.id AND original.reached_at <= later.reached_at
"""
_MARK = f"""
    UPDATE leaderboard_result AS later
    SET same_as_another = TRUE, copy_in_doubt = NOT EXISTS ({_EARLIER} AND {_SURE})
    WHERE {_EQUAL} AND EXISTS ({_EARLIER})
"""
_MARK_ONE = f"{_MARK} AND id = %(id)s RETURNING 1"
_MARK_ALL = f"{_MARK} AND NOT same_as_another RETURNING 1"
_ORIGINALS = f"""
    SELECT 1 FROM (
        SELECT player, move_count, reached_at FROM leaderboard_result WHERE {_EQUAL}
        UNION ALL
        SELECT player, move_count, arrived_at FROM leaderboard_rejectedreplay sent
        WHERE {_EQUAL} AND NOT EXISTS (
            SELECT 1 FROM leaderboard_result best
            WHERE best.player = sent.player AND best.day = %(day)s
                AND (best.move_count, best.reached_at) < (sent.move_count, sent.arrived_at)
        )
    ) original WHERE original.player <> %(player)s
"""
_JUDGE_REJECTED = f"SELECT EXISTS ({_ORIGINALS}), EXISTS ({_ORIGINALS} AND {_SURE})"

_HAS_AN_ORIGINAL = Exists(
    Result.objects.filter(
        Q(reached_at__lt=OuterRef("reached_at"))
        | Q(reached_at=OuterRef("reached_at"), pk__lt=OuterRef("pk")),
        day=OuterRef("day"),
        line_hash=OuterRef("line_hash"),
    )
)


def mark_result(win: Result) -> None:
    """For a win that was just stored, and has `AN_EQUAL_RESULT`."""
    line = {"day": win.day, "line_hash": win.line_hash}
    if not fetch_all(_MARK_ONE, **line, id=win.pk):
        fetch_all(_MARK_ALL, **line)  # It arrived first, and its copies overtook it.


def mark_rejected(new: RejectedReplay) -> None:
    """Before it is saved, as its result would be marked if all the rejected lines won."""
    line = {"day": new.day, "line_hash": new.line_hash}
    [(is_copy, is_sure)] = fetch_all(_JUDGE_REJECTED, **line, player=new.player)
    new.same_as_another, new.copy_in_doubt = bool(is_copy), bool(is_copy and not is_sure)


def open_marks(day: date, line_hashes: Collection[int]) -> list[QuerySet[Result]]:
    """The results whose marks `settle_marks` may change."""
    results = Result.objects.filter(day=day)
    return [
        results.filter(line_hash__in=line_hashes, same_as_another=False),
        results.filter(same_as_another=True, copy_in_doubt=True),
    ]


def settle_marks(day: date, line_hashes: Collection[int]) -> None:
    """After these lines were ranked as of their arrival, which may be before an equal result's."""
    unmarked, in_doubt = open_marks(day, line_hashes)
    unmarked.filter(_HAS_AN_ORIGINAL).update(same_as_another=True, reviewed=F("removed"))
    in_doubt.exclude(_HAS_AN_ORIGINAL).update(same_as_another=False)
