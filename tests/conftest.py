import gc
import os

import pytest

from tests.support.postgres import Postgres
from tests.support.server import ROOT, Site

DATABASE_FIXTURES = {"db", "transactional_db", "live_server"}

gc.set_threshold(100_000)
os.environ["PYTHONPATH"] = str(ROOT / "tests" / "support" / "quick_start")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running site, shared by the tests of one process."""
    with Site(tmp_path_factory.mktemp("site"), env={"HARU_RATE_LIMIT": "off"}) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


def uses_database(test):
    return test.get_closest_marker("django_db") or DATABASE_FIXTURES.intersection(test.fixturenames)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if os.environ.get("TEST_DATABASE") == "postgresql":
        config.hook.pytest_deselected(items=[test for test in items if not uses_database(test)])
        items[:] = filter(uses_database, items)
    # Last, because once Playwright's event loop runs, Django sees other database connections.
    items.sort(key=lambda test: "playwright" in test.fixturenames)
