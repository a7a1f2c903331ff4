"""Threads in each serving process that do what is due, so that nothing has to be scheduled."""

import logging
import os
import threading
import time
from functools import cache

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error as DatabaseError
from django.db import close_old_connections, connection
from django.utils import timezone

from haru_site.backends.sqlite3.base import checkpoint
from leaderboard.errors import cause_of
from leaderboard.http.rate_limits import forget_old_reads
from leaderboard.players.expiry import erase_results, expire, first_kept_day

SECONDS_BETWEEN_ROUNDS = 60
SECONDS_BETWEEN_CHECKPOINTS = 0.5

logger = logging.getLogger(__name__)


def start(**_: object) -> None:
    start_in_process(os.getpid())


@cache
def start_in_process(pid: int) -> None:
    """Once a process, since a fork leaves threads behind."""
    threading.Thread(target=keep_house, name="housekeeping", daemon=True).start()
    if connection.vendor == "sqlite":
        threading.Thread(target=keep_log_short, name="checkpoints", daemon=True).start()


def keep_log_short() -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_CHECKPOINTS)
        checkpoint(str(connection.settings_dict["NAME"]))


def expire_all() -> None:
    forget_old_reads()
    # django-axes deletes these only when someone next logs in.
    AccessAttempt.objects.filter(
        attempt_time__lte=timezone.now() - settings.AXES_COOLOFF_TIME
    ).delete()
    SessionStore.clear_expired()
    expire()


def keep_house() -> None:
    erased_before = None
    while True:
        try:
            close_old_connections()
            expire_all()
            # Once a day is enough, since a closed day takes no new result.
            if (kept := first_kept_day()) and kept != erased_before:
                erase_results(before=kept)
                erased_before = kept
        except DatabaseError as error:
            logger.error("Old data could not be erased this time: %s", cause_of(error))
        time.sleep(SECONDS_BETWEEN_ROUNDS)
