"""Lines that did not replay are counted, and kept for a reviewer within bounds.

If the fault is ours, a player's shortest line decides their rank, so that is the last to go.
"""

from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import cache
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.days.calendar import closes_at, ends_at, is_closed, today
from game.klondike.notation import Move, format_line
from game.klondike.replay import Verdict
from game.klondike.rules import FEWEST_MOVES
from leaderboard.db import fetch_all
from leaderboard.models import FaultCount, Player, RejectedReplay, hash_line
from leaderboard.results.copies import mark_rejected
from leaderboard.results.last_name import take_posted_name

# By the day of arrival: the day that a post names is the sender's to choose.
MOST_A_PLAYER_A_DAY = 10
MOST_A_DAY = 1000
KEPT_FOR = timedelta(days=30)

_LOCK_NUMBER = int.from_bytes(b"rejected")
_FIELDS = ("id", "player", "day", "move_count", "arrived_at", "release", "fault", "network")


def keep_for_review(
    player: Player,
    day: date,
    name: str | None,
    moves: list[Move],
    verdict: Verdict,
    address: str = "",
) -> None:
    """The caller has locked the player, in a transaction."""
    # One at a time, so that racing posts cannot pass the bounds. SQLite has one writer anyway.
    if connection.vendor == "postgresql":
        fetch_all("SELECT pg_advisory_xact_lock(%(number)s)", number=_LOCK_NUMBER)
    line = format_line(moves)
    rejected = RejectedReplay(
        player=player,
        day=day,
        name=(name or "") if is_closed(day) else take_posted_name(player, day, name, len(moves)),
        line=line,
        move_count=len(moves),
        line_hash=hash_line(line),
        fault=str(verdict.fault),
        move_number=verdict.move_number,
        release=settings.HARU_RELEASE,
        arrived_at=timezone.now(),
        network=_network_of(address),
    )
    _count(rejected, "posts")
    if not _note_if_known(rejected):
        mark_rejected(rejected)
        rejected.save()
        _keep_within_bounds(player)


def keep_only(lines: QuerySet[RejectedReplay], most: int) -> None:
    """Of one player's lines: those of the latest days, and of a day the shortest."""
    surplus = lines.filter(pk__in=lines.order_by("-day", "move_count").values("pk")[most:])
    kinds: list[Any] = list(surplus.values_list("release", "fault", named=True))
    for kind, count in Counter(kinds).items():
        _count(kind, "not_kept", count)
    surplus.delete()


def _network_of(address: str) -> str:
    """Sixteen bits, which tens of thousands of addresses share."""
    return address and salted_hmac("haru.network", address, algorithm="sha256").hexdigest()[:4]


def _count(rejected: Any, counter: str, more: int = 1) -> None:
    kind = {"arrived_on": today(), "release": rejected.release, "fault": rejected.fault}
    counts = FaultCount.objects.filter(**kind)
    if not counts.update(**{counter: F(counter) + more}):
        counts.get_or_create(**kind)
        counts.update(**{counter: F(counter) + more})


def _note_if_known(rejected: RejectedReplay) -> bool:
    known = RejectedReplay.objects.filter(
        player=rejected.player, day=rejected.day, line_hash=rejected.line_hash
    )
    # That another release rejects it too is news, so it waits for review again.
    known.exclude(release=rejected.release, fault=rejected.fault).update(
        release=rejected.release,
        fault=rejected.fault,
        move_number=rejected.move_number,
        reviewed=False,
        wins_now=False,
    )
    return bool(known.update(times=F("times") + 1))


def _keep_within_bounds(player: Player) -> None:
    """After a new line, of this player's."""
    midnight = ends_at(today() - timedelta(days=1))
    todays = RejectedReplay.objects.filter(arrived_at__gte=midnight)
    for lines, most in [(todays.filter(player=player), MOST_A_PLAYER_A_DAY), (todays, MOST_A_DAY)]:
        if lines.count() > most:
            _drop_the_least_needed(list(lines.order_by("id").values_list(*_FIELDS, named=True)))
            return


def _drop_the_least_needed(lines: list[Any]) -> None:
    """One that is neither its player's shortest nor latest; or else of the largest network."""
    closing = cache(closes_at)
    can_rank = {
        line.id: line.move_count >= FEWEST_MOVES and line.arrived_at < closing(line.day)
        for line in lines
    }
    # Lines with different faults are no rivals: a bug of ours would explain only some of them.
    shorter: dict[object, int] = defaultdict(int)
    places = {}
    for line in sorted(lines, key=lambda line: line.move_count):
        rivals = line.player, line.day, line.fault, can_rank[line.id]
        places[line.id] = shorter[rivals]
        shorter[rivals] += 1
    latest = {line.player: line.id for line in lines}
    shares = Counter(line.network for line in lines)

    def needlessness(line: Any) -> tuple[int, ...]:
        is_old, place = line.id != latest[line.player], places[line.id]
        is_spare = is_old and (place > 0 or not can_rank[line.id])
        return is_spare, shares[line.network], not can_rank[line.id], place, is_old, line.id

    dropped = max(lines, key=needlessness)
    RejectedReplay.objects.filter(pk=dropped.id).delete()
    _count(dropped, "not_kept")
    if can_rank[dropped.id] and places[dropped.id] == 0:
        _count(dropped, "shortest_not_kept")
