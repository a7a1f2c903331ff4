"""The rate limits, by client address. Each `count_…` raises `Refusal` once its limit is used up.

What writes is counted in the database, so that all workers and servers share one count. Reads are
counted in each worker's memory, so that a read never waits for the database's writers.

A request is let in while any of its limit is left, and then counts for all that it weighs.
"""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from leaderboard.db import fetch_all, without_waiting_for_the_disk
from leaderboard.errors import Refusal, too_many_requests
from leaderboard.http.addresses import client_address

MINUTE, HOUR, DAY = 60, 3600, 86_400
# Where 60 posts a minute are allowed, or fewer. Above that they grow in proportion.
READS_A_MINUTE = 1200
CHANGES_A_MINUTE = 300
# A post or a read counts once more for each so many bytes of its body or of its answer.
BYTES_A_POST = 8 * 1024
BYTES_A_READ = 16 * 1024

# What an address may store, where 600 posts a minute are allowed, or fewer. It may use a day's
# share at once, which then comes back evenly. So no 24 hours see more than twice the two.
POSTED_BYTES_A_DAY = 33_000_000
CHANGED_BYTES_A_DAY = 13_000_000
# A request is taken to store its body twice over, for pages that stay half empty, and its rows.
POSTED_ROW_BYTES = 1500
CHANGED_ROW_BYTES = 4000
MAX_BODY_BYTES = 128 * 1024

# Racing requests, and the clocks of several servers, disagree by less than this many seconds.
_CLOCK_SLACK = 5

# A window that closes further off than its length is from before the clock stepped back.
_IS_OPEN = f"old.closes_at > %(now)s AND old.closes_at < excluded.closes_at + {_CLOCK_SLACK}"
_OWES = f"old.repaid_at > %(now)s AND old.closes_at < excluded.closes_at + {HOUR}"
# A window opens with an address's first request. One statement, so that racing requests all count.
_COUNT = f"""
    INSERT INTO leaderboard_ratewindow AS old (address_hash, closes_at, posts, repaid_at)
    VALUES (%(address_hash)s, %(closes_at)s, %(weight)s, %(repaid_at)s)
    ON CONFLICT (address_hash) DO UPDATE SET
        posts = excluded.posts + CASE WHEN {_IS_OPEN} THEN old.posts ELSE 0 END,
        closes_at = CASE WHEN {_IS_OPEN} AND old.closes_at < excluded.closes_at
            THEN old.closes_at ELSE excluded.closes_at END,
        repaid_at = excluded.repaid_at + CASE WHEN {_OWES} THEN old.repaid_at - %(now)s ELSE 0 END
    WHERE NOT ({_IS_OPEN} AND old.posts >= %(allowed)s OR {_OWES} AND old.repaid_at > %(latest)s)
    RETURNING posts
"""
_WINDOW = "SELECT closes_at, repaid_at FROM leaderboard_ratewindow WHERE address_hash = %(hash)s"


class Charge(NamedTuple):
    """What a request takes of its address's limits."""

    weight: int
    days: float  # the part of a day's share that it may store
    most_days: float  # It is refused while the address has used more than this part.


class MinuteOfReads:
    """One window for all addresses, so that forgetting them all at its end bounds the memory."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._reads: Counter[str] = Counter()
        self._latest = self._closes_at = 0.0

    def count(self, address_hash: str, weight: int) -> tuple[int, float]:
        """The address's reads in this window, and the seconds until it closes."""
        with self._lock:
            now = time.time()
            if not self._latest <= now < self._closes_at:
                self._reads.clear()
                self._closes_at = now + MINUTE
            self._latest = now
            self._reads[address_hash] += weight
            return self._reads[address_hash], self._closes_at - now

    def forget_if_closed(self) -> None:
        with self._lock:
            if time.time() >= self._closes_at:
                self._reads.clear()


_minute_of_reads = MinuteOfReads()


def forget_old_reads() -> None:
    _minute_of_reads.forget_if_closed()


def count_post(request: HttpRequest) -> None:
    if settings.HARU_RATE_LIMIT is None:
        return
    size = _body_bytes(request)
    weight = 1 + size // BYTES_A_POST
    days = _days(2 * size + POSTED_ROW_BYTES, POSTED_BYTES_A_DAY)
    # Very long lines leave half of the share to the ordinary wins of the address's other players.
    charge = Charge(weight, days, 1 if weight == 1 else 0.5)
    address_hash = _address_hash(request, "haru.rate-limit")
    if wait := _count_in_database(address_hash, charge, *settings.HARU_RATE_LIMIT):
        message = _("Too many results are coming from your network. Please try again in a moment.")
        raise Refusal("too_many", message, retry_after=wait)


def count_change(request: HttpRequest) -> None:
    """For all that writes and is no post: deleting, renaming, joining players, and circles."""
    if settings.HARU_RATE_LIMIT is None:
        return
    if request.method == "DELETE":  # It stores nothing, so a share that is used up is no bar.
        charge = Charge(1, 0, 2)
    else:
        stored = 2 * _body_bytes(request) + CHANGED_ROW_BYTES
        charge = Charge(1, _days(stored, CHANGED_BYTES_A_DAY), 1)
    address_hash = _address_hash(request, "haru.change-limit")
    if wait := _count_in_database(address_hash, charge, CHANGES_A_MINUTE * _times(60), MINUTE):
        raise too_many_requests(wait)


def count_read(request: HttpRequest) -> None:
    if settings.HARU_RATE_LIMIT is not None:
        reads, wait = _minute_of_reads.count(_address_hash(request, "haru.read-limit"), 1)
        if reads > READS_A_MINUTE * _times(60):
            raise too_many_requests(min(math.ceil(wait), MINUTE))


def weigh_answer(request: HttpRequest, response: HttpResponse) -> None:
    """A long answer was much work, so it counts as further reads."""
    if settings.HARU_RATE_LIMIT is not None and (more := len(response.content) // BYTES_A_READ):
        _minute_of_reads.count(_address_hash(request, "haru.read-limit"), more)


def limit_reads(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a page that reads the database. The refusal is plain text, which is quick to send."""

    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            count_read(request)
        except Refusal as refusal:
            response = HttpResponse(
                refusal.message,
                content_type="text/plain; charset=utf-8",
                status=refusal.status,
                headers={"Retry-After": refusal.retry_after},
            )
            add_never_cache_headers(response)
            return response
        response = view(request, *args, **kwargs)
        weigh_answer(request, response)
        return response

    return limited


def _address_hash(request: HttpRequest, purpose: str) -> str:
    # It is keyed with the site's secret, since a plain hash is undone by trying all addresses.
    return salted_hmac(purpose, client_address(request), algorithm="sha256").hexdigest()[:32]


def _times(posts_a_minute: int) -> float:
    """An operator who allows more posts than these has more people behind one address."""
    posts, seconds = settings.HARU_RATE_LIMIT or (0, 1)
    return max(1, posts * MINUTE / seconds / posts_a_minute)


def _body_bytes(request: HttpRequest) -> int:
    """The most that will be read of it."""
    length = request.META.get("CONTENT_LENGTH", "")
    if length.isdecimal():
        return min(int(length), MAX_BODY_BYTES)
    return MAX_BODY_BYTES if "HTTP_TRANSFER_ENCODING" in request.META else 0


def _days(stored_bytes: int, bytes_a_day: int) -> float:
    return stored_bytes / (bytes_a_day * _times(600))


def _count_in_database(address_hash: str, charge: Charge, allowed: float, seconds: int) -> int:
    """0 once it is counted, or else the seconds until the address's window closes."""
    now = time.time()
    latest = now + charge.most_days * DAY
    with without_waiting_for_the_disk():
        if fetch_all(
            _COUNT,
            address_hash=address_hash,
            now=now,
            closes_at=now + seconds,
            weight=charge.weight,
            allowed=allowed,
            repaid_at=now + charge.days * DAY,
            latest=latest,
        ):
            return 0
    [(closes_at, repaid_at)] = fetch_all(_WINDOW, hash=address_hash) or [(now, now)]
    if repaid_at > latest:
        message = _("Your network has sent all that it may for now. Please try again later.")
        raise Refusal("too_many", message, retry_after=math.ceil(repaid_at - latest))
    return min(max(1, math.ceil(closes_at - now)), seconds)
