"""The game in the browser's storage. `tests/js/player/save.test.js` has every kind of bad save."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.board import Board, todays_deal
from tests.support.positions import first_deal


def test_today_and_a_past_day_keep_a_game_each(board):
    board.open().press("draw")
    board.open("/d/2026-01-01/").press("draw", "draw")
    board.open().expect_moves(1)
    board.open("/d/2026-01-01/").expect_moves(2)
    assert board.saved(todays_deal().day).items() >= {
        "v": 1, "day": str(todays_deal().day), "challenge": False, "moves": ["D"],
    }.items()  # fmt: skip


def test_yesterdays_game_makes_way_without_a_word_and_waits_at_its_own_address(board):
    board.store(
        "today", json.dumps({"v": 1, "day": "2026-01-01", "challenge": True, "moves": ["D"]})
    )
    board.open().expect_moves(0)
    expect(board.notices()).to_have_count(0)
    assert board.stored("today") is None
    board.open("/d/2026-01-01/").expect_moves(1)
    expect(board.action("challenge")).to_have_attribute("aria-pressed", "true")


def test_a_past_game_waits_while_another_is_played(board):
    board.open_saved(first_deal(), first_deal().proof[:40])
    board.open("/d/2026-01-02/").press("draw")
    board.open("/d/2026-01-01/").expect_moves(40)
    board.open("/d/2026-01-02/").expect_moves(1)


def test_coming_back_to_a_page_catches_up_and_blames_no_other_tab(board):
    board.open().press("draw")
    board.save(board.saved() | {"moves": ["D", "D"]})
    board.page.evaluate("dispatchEvent(new Event('pageshow'))")
    board.expect_moves(2)
    expect(board.page.locator("#toast")).to_have_text("Caught up with your latest moves.")


def test_a_bad_save_is_dropped_whole_with_a_notice(board):
    board.open_saved(todays_deal(), ["D", "D", "R"]).expect_moves(0)
    expect(board.notices()).to_contain_text("could not be read")
    expect(board.reload().notices()).to_have_count(0)


@pytest.mark.parametrize(
    "breakage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
)
def test_the_game_plays_on_without_storage_and_says_so_once(board, breakage):
    board.page.add_init_script(breakage)
    board.open().press("draw", "draw", "sound", "draw", "undo")
    board.expect_moves(2)
    expect(board.notices()).to_have_count(1)
    expect(board.notices()).to_contain_text("cannot save")


def test_two_tabs_follow_each_other(board, context):
    other = Board(context.new_page(), board.site).open()
    board.open().press("draw", "draw")
    other.expect_moves(2)
    other.press("undo")
    board.expect_moves(1)


def test_a_stale_tab_never_overwrites_newer_moves(board, context):
    stale = Board(context.new_page(), board.site)
    stale.page.add_init_script(
        "for (const type of ['storage', 'visibilitychange', 'pageshow'])"
        "  addEventListener(type, (event) => event.stopImmediatePropagation())"
    )
    stale.open()
    board.open().press("draw", "draw", "draw")
    stale.expect_moves(0)
    stale.press("draw")
    stale.expect_moves(3)
    assert board.saved()["moves"] == ["D"] * 3
