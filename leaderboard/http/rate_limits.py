"""The rate limits, by client address. Each `count_…` raises `Refusal` once its limit is used up.

What writes is counted in the database, so that all workers and servers share one count. Reads are
counted in each worker's memory, so that a read never waits for the database's writers.
"""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from leaderboard.db import fetch_all, without_waiting_for_the_disk
from leaderboard.errors import Refusal
from leaderboard.http.addresses import client_address

MINUTE = 60
# These are enough for a school behind one address, where 60 posts a minute are.
READS_A_MINUTE = 1200
CHANGES_A_MINUTE = 300
# Racing requests, and the clocks of several servers, disagree by less than this many seconds.
_CLOCK_SLACK = 5

# A window that closes further off than its length is from before the clock stepped back.
_IS_OPEN = f"old.closes_at > %(now)s AND old.closes_at < excluded.closes_at + {_CLOCK_SLACK}"
# A window opens with an address's first request. One statement, so that racing requests all count.
_COUNT = f"""
    INSERT INTO leaderboard_ratewindow AS old (address_hash, closes_at, posts)
    VALUES (%(address_hash)s, %(closes_at)s, 1)
    ON CONFLICT (address_hash) DO UPDATE SET
        posts = CASE WHEN {_IS_OPEN} THEN old.posts + 1 ELSE 1 END,
        closes_at = CASE WHEN {_IS_OPEN} AND old.closes_at < excluded.closes_at
            THEN old.closes_at ELSE excluded.closes_at END
    RETURNING posts, closes_at
"""


class MinuteOfReads:
    """One window for all addresses, so that forgetting them all at its end bounds the memory."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._reads: Counter[str] = Counter()
        self._latest = self._closes_at = 0.0

    def count(self, address_hash: str) -> tuple[int, float]:
        """The address's reads in this window, and the seconds until it closes."""
        with self._lock:
            now = time.time()
            if not self._latest <= now < self._closes_at:
                self._reads.clear()
                self._closes_at = now + MINUTE
            self._latest = now
            self._reads[address_hash] += 1
            return self._reads[address_hash], self._closes_at - now


_minute_of_reads = MinuteOfReads()


def count_post(request: HttpRequest) -> None:
    if settings.HARU_RATE_LIMIT is None:
        return
    allowed, seconds = settings.HARU_RATE_LIMIT
    posts, wait = _count_in_database(_address_hash(request, "haru.rate-limit"), seconds)
    if posts > allowed:
        message = _("Too many results are coming from your network. Please try again in a moment.")
        raise Refusal("too_many", message, retry_after=math.ceil(wait))


def count_change(request: HttpRequest) -> None:
    """For all that writes and is no post: deleting, renaming, merging and circles."""
    if settings.HARU_RATE_LIMIT is not None:
        address_hash = _address_hash(request, "haru.change-limit")
        _refuse_over(CHANGES_A_MINUTE, *_count_in_database(address_hash, MINUTE))


def count_read(request: HttpRequest) -> None:
    if settings.HARU_RATE_LIMIT is not None:
        address_hash = _address_hash(request, "haru.read-limit")
        _refuse_over(READS_A_MINUTE, *_minute_of_reads.count(address_hash))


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
        return view(request, *args, **kwargs)

    return limited


def _address_hash(request: HttpRequest, purpose: str) -> str:
    # It is keyed with the site's secret, since a plain hash is undone by trying all addresses.
    return salted_hmac(purpose, client_address(request), algorithm="sha256").hexdigest()[:32]


def _count_in_database(address_hash: str, seconds: int) -> tuple[int, float]:
    """The address's requests in its window, and the seconds until that closes."""
    now = time.time()
    with without_waiting_for_the_disk():
        [(count, closes_at)] = fetch_all(
            _COUNT, address_hash=address_hash, now=now, closes_at=now + seconds
        )
    return count, min(closes_at - now, seconds)


def _refuse_over(allowed: int, count: int, wait: float) -> None:
    # An operator who allows more than a post a second has more people behind one address.
    posts, seconds = settings.HARU_RATE_LIMIT or (1, 1)
    if count > allowed * max(1, posts / seconds):
        message = _("Too many requests are coming from your network. Please try again in a minute.")
        raise Refusal("too_many", message, retry_after=min(math.ceil(wait), MINUTE))
