import pytest
from playwright.sync_api import expect

from tests.support.chromium import launch_options

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """A phone. The service worker is left to the tests that are about it."""
    return browser_context_args | {
        "viewport": {"width": 390, "height": 844},
        "has_touch": True,
        "locale": "en-US",
        "service_workers": "block",
    }
