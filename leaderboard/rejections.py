"""Lines that did not replay are kept for a reviewer, within bounds."""

from datetime import date, timedelta

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Count, F, Q
from django.utils import timezone

from game.days import ends_at, today
from game.klondike.notation import Move, format_line
from game.klondike.replay import Verdict
from leaderboard.models import RejectedReplay, hash_line
from leaderboard.players import Player
from leaderboard.sql import fetch_all

# By the day of arrival: the day that a post names is the sender's to choose.
MOST_A_PLAYER_A_DAY = 10
MOST_A_DAY = 1000
KEPT_FOR = timedelta(days=30)

_LOCK_NUMBER = int.from_bytes(b"rejected")


@transaction.atomic
def keep_for_review(
    player: Player, day: date, name: str, moves: list[Move], verdict: Verdict
) -> None:
    # One at a time, so that racing posts cannot pass the bounds. SQLite has one writer anyway.
    if connection.vendor == "postgresql":
        fetch_all("SELECT pg_advisory_xact_lock(%(number)s)", number=_LOCK_NUMBER)
    line = format_line(moves)
    identity = {"player": player, "day": day, "line_hash": hash_line(line)}
    was_known = RejectedReplay.objects.filter(**identity).update(times=F("times") + 1)
    if not was_known and _has_room(player):
        RejectedReplay.objects.create(
            **identity,
            name=name,
            line=line,
            fault=str(verdict.fault),
            move_number=verdict.move_number,
            release=settings.HARU_RELEASE,
            arrived_at=timezone.now(),
        )


def _has_room(player: Player) -> bool:
    midnight = ends_at(today() - timedelta(days=1))
    kept: dict[str, int] = RejectedReplay.objects.filter(arrived_at__gte=midnight).aggregate(
        everyone=Count("id"), theirs=Count("id", filter=Q(player=player))
    )
    return kept["everyone"] < MOST_A_DAY and kept["theirs"] < MOST_A_PLAYER_A_DAY
