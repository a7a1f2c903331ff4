"""Lines that did not replay are counted, and kept for a reviewer within bounds."""

from datetime import date, timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Count, F, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.days.calendar import ends_at, today
from game.klondike.notation import Move, format_line
from game.klondike.replay import Verdict
from leaderboard.db import fetch_all
from leaderboard.models import FaultCount, Player, RejectedReplay, hash_line

# By the day of arrival: the day that a post names is the sender's to choose.
MOST_A_PLAYER_A_DAY = 10
MOST_A_DAY = 1000
KEPT_FOR = timedelta(days=30)

_LOCK_NUMBER = int.from_bytes(b"rejected")


def keep_for_review(
    player: Player, day: date, name: str, moves: list[Move], verdict: Verdict, address: str = ""
) -> None:
    """The caller has locked the player, in a transaction."""
    # One at a time, so that racing posts cannot pass the bounds. SQLite has one writer anyway.
    if connection.vendor == "postgresql":
        fetch_all("SELECT pg_advisory_xact_lock(%(number)s)", number=_LOCK_NUMBER)
    line = format_line(moves)
    rejected = RejectedReplay(
        player=player,
        day=day,
        name=name,
        line=line,
        line_hash=hash_line(line),
        fault=str(verdict.fault),
        move_number=verdict.move_number,
        release=settings.HARU_RELEASE,
        arrived_at=timezone.now(),
        network=_network_of(address),
    )
    _count(rejected, "posts")
    if not _note_if_known(rejected) and _make_room(rejected):
        rejected.save()


def _network_of(address: str) -> str:
    """Sixteen bits, which tens of thousands of addresses share."""
    return address and salted_hmac("haru.network", address, algorithm="sha256").hexdigest()[:4]


def _count(rejected: RejectedReplay, counter: str) -> None:
    kind = {"arrived_on": today(), "release": rejected.release, "fault": rejected.fault}
    if not FaultCount.objects.filter(**kind).update(**{counter: F(counter) + 1}):
        FaultCount.objects.create(**kind, **{counter: 1})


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


def _make_room(rejected: RejectedReplay) -> bool:
    midnight = ends_at(today() - timedelta(days=1))
    todays = RejectedReplay.objects.filter(arrived_at__gte=midnight)
    if todays.filter(player=rejected.player).count() >= MOST_A_PLAYER_A_DAY:
        return False
    if todays.count() < MOST_A_DAY:
        return True
    _count(rejected, "not_kept")
    return _take_from_the_largest_share(todays, rejected.network)


def _take_from_the_largest_share(todays: QuerySet[RejectedReplay], network: str) -> bool:
    """In a full day, the network with the most lines gives up its newest to one with fewer."""
    shares = dict(todays.values_list("network").annotate(lines=Count("id")))
    largest = max(shares, key=shares.__getitem__, default=network)
    if shares.get(largest, 0) <= shares.get(network, 0) + 1:
        return False
    newest = todays.filter(network=largest).order_by("-arrived_at").values("pk")[:1]
    RejectedReplay.objects.filter(pk__in=newest).delete()
    return True
