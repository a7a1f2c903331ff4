from datetime import timedelta

import pytest
import time_machine

from game.table import format_row
from leaderboard import forgetting
from tests.leaderboard.players import DAY, NOON, Player
from tests.leaderboard.reviewer import Reviewer


@pytest.fixture(autouse=True)
def no_rate_limit(settings):
    settings.HARU_RATE_LIMIT = None


@pytest.fixture
def clock(monkeypatch):
    """Starts at noon of the tests' day, and runs."""
    monkeypatch.setattr(forgetting, "_last_sweep", 0.0)
    with time_machine.travel(NOON) as traveller:
        yield traveller


@pytest.fixture
def bom(db, clock):
    return Player("bom")


@pytest.fixture
def mina(db, clock):
    return Player("mina")


@pytest.fixture
def jun(db, clock):
    return Player("jun")


@pytest.fixture
def desk(db, clock):
    """A member of the Reviewers group, logged in."""
    return Reviewer()


@pytest.fixture
def use_table(settings, tmp_path):
    """Gives the site a table of these deals, from the tests' day on. None is a day without."""

    def use(*deals):
        rows = (format_row(DAY + timedelta(days=n), deal) + "\n" for n, deal in enumerate(deals))
        settings.HARU_DAYS_TABLE = tmp_path / "days.txt"
        settings.HARU_DAYS_TABLE.write_text("".join(rows))

    return use
