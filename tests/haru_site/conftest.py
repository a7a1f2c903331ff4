import pytest

from game.days import calendar
from game.days.table import format_row
from tests.support.postgres import Postgres


@pytest.fixture
def today():
    """Its ranking stays open for six hours after it ends, so midnight cannot fail a test."""
    return calendar.today()


@pytest.fixture
def no_warning(tmp_path_factory, today):
    """The setting for a table that ends far away, so that in any year the log stays empty."""
    table = tmp_path_factory.mktemp("table") / "days.txt"
    table.write_text(f"{format_row(today, calendar.table()[today])}\n2199-12-31 -\n")
    return {"HARU_DAYS_TABLE": table}


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The settings for an empty database of each kind."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture(scope="session")
def own_postgres():
    """One that a test may stop, freeze or set up anew, as long as it leaves it running."""
    with Postgres() as running:
        yield running
