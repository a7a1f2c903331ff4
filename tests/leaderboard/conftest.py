import pytest
import time_machine

from leaderboard import forgetting
from tests.leaderboard.players import NOON, Player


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
