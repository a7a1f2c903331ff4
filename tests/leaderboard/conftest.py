from datetime import timedelta

import pytest
import time_machine

from game.days.table import VerifiedDeal, format_row
from leaderboard.models import RejectedReplay
from tests.leaderboard.player import DAY, DEAL, NOON, Player
from tests.leaderboard.reviewer import Reviewer


@pytest.fixture(autouse=True)
def no_rate_limit(settings):
    settings.HARU_RATE_LIMIT = None


@pytest.fixture
def clock():
    """Starts at noon of the tests' day, and runs."""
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


@pytest.fixture
def wrongly_reject(settings, use_table):
    """Posts a good line to a site that, by a bug, has another deal for the day."""

    def post(player, moves, **fields):
        true_table = settings.HARU_DAYS_TABLE
        use_table(VerifiedDeal(DAY, (DEAL.candidate + 1) % 6, "D"))
        assert player.post(moves, **fields).status_code == 422
        settings.HARU_DAYS_TABLE = true_table
        return RejectedReplay.objects.latest("id")

    return post
