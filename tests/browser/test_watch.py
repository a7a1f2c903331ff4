"""Watching a ranked line of a closed day."""

from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.board import Board
from tests.support.positions import first_deal
from tests.support.server import Site

RANK_THE_PROOF = """
from datetime import UTC, date, datetime
from game.days.calendar import offered_deal
from leaderboard.results.submit import Post, submit
from time_machine import travel
deal = offered_deal(date(2026, 1, 1))
with travel(datetime(2026, 1, 1, tzinfo=UTC)):
    submit(Post("f" * 64, deal.day, deal.proof, "R&B"))
"""


def test_a_line_steps_and_plays_without_touching_the_saved_game(page, tmp_path):
    with Site(tmp_path) as site:
        site.haru("shell", "-c", RANK_THE_PROOF).check_returncode()
        board = Board(page, site).open_saved(first_deal(), ["D", "D"])
        saved = board.saved()
        page.goto(f"{site.url}/ranking/2026-01-01/")
        page.locator("#par-group summary").tap()
        page.locator("tbody a").tap()
        board.expect_moves(0)
        expect(page.locator("header")).to_contain_text("R&B")

        board.press("next", "next", "previous")
        board.expect_moves(1)
        page.keyboard.press("ArrowRight")
        board.expect_moves(2)
        number = next(n for n, move in enumerate(first_deal().proof, 1) if n > 40 and "-" in move)
        page.locator(f'[data-move="{number}"]').tap()
        board.expect_moves(number - 1)
        expect(board.action("open-cards")).to_have_count(0)
        assert_accessible(page)
        page.get_by_role("slider").fill(str(first_deal().par - 2))
        board.press("play")
        board.expect_state("won")
        expect(board.action("play")).to_have_text("Play")
        assert len(board.face_up()) == 52
        assert board.saved() == saved

        address = page.url
        board.open_saved(first_deal(), first_deal().proof, challenge=True)
        page.goto(address)
        board.press("open-cards")
        expect(page.locator("[data-seen]")).to_have_count(21 + 24)
