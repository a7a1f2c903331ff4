"""A thread in each serving process that erases what is due, so that nothing has to be scheduled."""

import logging
import os
import threading
import time
from functools import cache

from django.db import Error as DatabaseError
from django.db import close_old_connections

from leaderboard.errors import cause_of
from leaderboard.players.expiry import erase_results, expire, first_kept_day

SECONDS_BETWEEN_ROUNDS = 60

logger = logging.getLogger(__name__)


def start(**_: object) -> None:
    start_in_process(os.getpid())


@cache
def start_in_process(pid: int) -> None:
    """Once a process, since a fork leaves threads behind."""
    threading.Thread(target=keep_house, name="housekeeping", daemon=True).start()


def keep_house() -> None:
    erased_before = None
    while True:
        try:
            close_old_connections()
            expire()
            # Once a day is enough, since a closed day takes no new result.
            if (kept := first_kept_day()) and kept != erased_before:
                erase_results(before=kept)
                erased_before = kept
        except DatabaseError as error:
            logger.error("Old data could not be erased this time: %s", cause_of(error))
        time.sleep(SECONDS_BETWEEN_ROUNDS)
