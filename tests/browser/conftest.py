from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.chromium import launch_options

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """A phone. Motion and the service worker cost time, and are left to the tests about them."""
    return browser_context_args | {
        "viewport": {"width": 390, "height": 844},
        "has_touch": True,
        "locale": "en-US",
        "reduced_motion": "reduce",
        "service_workers": "block",
    }


@pytest.fixture
def board(page, site):
    """The board, not yet opened. A script error or a broken policy fails the test."""
    problems = []
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on(
        "console",
        lambda entry: "Content Security Policy" in entry.text and problems.append(entry.text),
    )
    yield Board(page, site)
    assert not problems


@pytest.fixture
def phone(browser, browser_context_args):
    """Opens a page on a phone that differs in the given ways."""
    with ExitStack() as opened:
        yield lambda **ways: opened.enter_context(
            browser.new_context(**browser_context_args | ways)
        ).new_page()
