"""axe, on each of the game's pages and in each of the board's states."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.board import Board, todays_deal
from tests.support.lines import win


@pytest.fixture(params=[("ko-KR", "light"), ("en-US", "dark")], ids=["ko-light", "en-dark"])
def board(request, phone, site):
    locale, scheme = request.param
    return Board(phone(locale=locale, color_scheme=scheme), site)


def test_the_board(board):
    deal = todays_deal()
    assert_accessible(board.open().page)
    board.open_saved(deal, deal.proof[:50], challenge=True).press("hint", "restart")
    assert_accessible(board.page)
    board.press("past")
    assert_accessible(board.page)


def test_the_win(board):
    board.open_saved(todays_deal(), win(todays_deal(), 12), challenge=True)
    expect(board.action("post")).to_be_visible()
    assert_accessible(board.page)
    board.post("봄이")
    expect(board.page.locator(".histogram")).to_be_visible()
    assert_accessible(board.page)


def test_the_other_pages(board):
    for path in ("/guide/", "/d/2099-01-01/", "/nowhere/"):
        board.page.goto(board.site.url + path)
        assert_accessible(board.page)
