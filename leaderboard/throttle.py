"""The rate limit. It is counted in the database, so all workers and servers share it."""

import math
import time

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from leaderboard.addresses import client_address
from leaderboard.refusals import Refusal
from leaderboard.sql import fetch_all, without_waiting_for_the_disk

# A window opens with an address's first post. One statement, so that racing posts all count.
_COUNT_POST = """
    INSERT INTO leaderboard_ratewindow AS old (address_hash, closes_at, posts)
    VALUES (%(address_hash)s, %(closes_at)s, 1)
    ON CONFLICT (address_hash) DO UPDATE SET
        posts = CASE WHEN old.closes_at > %(now)s THEN old.posts + 1 ELSE 1 END,
        closes_at = CASE WHEN old.closes_at > %(now)s THEN old.closes_at ELSE excluded.closes_at END
    RETURNING posts, closes_at
"""


def count_post(request: HttpRequest) -> None:
    """Raises `Refusal` once the request's address has used up its window."""
    if settings.HARU_RATE_LIMIT is None:
        return
    allowed, seconds = settings.HARU_RATE_LIMIT
    # Keyed with the site's secret: a plain hash of an address is undone by trying them all.
    digest = salted_hmac("haru.rate-limit", client_address(request), algorithm="sha256")
    now = time.time()
    with without_waiting_for_the_disk():
        [(posts, closes_at)] = fetch_all(
            _COUNT_POST, address_hash=digest.hexdigest()[:32], now=now, closes_at=now + seconds
        )
    if posts > allowed:
        raise Refusal(
            "too_many",
            _("Too many results are coming from your network. Please try again in a moment."),
            retry_after=min(math.ceil(closes_at - now), seconds),
        )
