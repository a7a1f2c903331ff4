from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from playwright.sync_api import Browser, BrowserType, expect

from tests.support.board import Board
from tests.support.chromium import NAMES, SHELL, launch_options
from tests.support.clocked_site import ClockedSite
from tests.support.friend import Friend
from tests.support.story import Story

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options((SHELL, *NAMES))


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


@pytest.fixture(autouse=True)
def script_errors(monkeypatch):
    """A script error or a broken policy, on any page of any context, fails the test."""
    errors = []

    def watched(open_context):
        def open_and_watch(*args, **options):
            context = open_context(*args, **options)
            context.on("weberror", lambda raised: errors.append(raised.error.stack))
            context.on(
                "console",
                lambda entry: "Content Security Policy" in entry.text and errors.append(entry.text),
            )
            return context

        return open_and_watch

    monkeypatch.setattr(Browser, "new_context", watched(Browser.new_context))
    persistent = watched(BrowserType.launch_persistent_context)
    monkeypatch.setattr(BrowserType, "launch_persistent_context", persistent)
    yield errors
    assert not errors


@pytest.fixture
def board(page, site):
    """The board, not yet opened."""
    return Board(page, site)


@pytest.fixture(scope="session")
def _clocked_site(tmp_path_factory):
    data = tmp_path_factory.mktemp("clocked")
    with ClockedSite(data, datetime.now(UTC), env={"HARU_RATE_LIMIT": "off"}) as running:
        yield running


@pytest.fixture
def story(page, _clocked_site):
    """A board on a day of its own, whose time the test tells."""
    return Story(page, _clocked_site)


@pytest.fixture
def phone(browser, browser_context_args):
    """Opens a page on a phone that differs in the given ways."""
    with ExitStack() as opened:
        yield lambda **ways: opened.enter_context(
            browser.new_context(**browser_context_args | ways)
        ).new_page()


@pytest.fixture
def friend(phone, story):
    """Opens one more browser on the story's day."""
    return lambda **ways: Friend(phone(**ways), story)
