"""Shortening a win. `tests/js/play/carry.test.js` has how the old line is carried on."""

from playwright.sync_api import expect

from tests.support.board import todays_deal
from tests.support.lines import win
from tests.support.positions import first_deal


def test_a_wasted_pass_is_cut_out_and_the_shorter_win_posts_like_any_other(story):
    par, proof = story.deal.par, story.deal.proof
    story.win(25).post_and_wait("봄이")
    cells = story.page.locator(".kinds tbody td").all_text_contents()
    assert (int(cells[0]) - int(cells[2]), cells[1]) == (25, cells[3])

    story.press("shorten")
    story.slide_to(par + 25)
    assert len(story.face_up()) == 52
    story.slide_to(0)
    story.press("resume")
    story.play(proof[: next(index for index, move in enumerate(proof) if "-" in move) + 1])
    expect(story.action("shorten")).to_contain_text(f"best {par + 25}")
    story.reload().press("redo-all")
    story.expect_state("won")
    story.expect_moves(par)
    story.post_and_wait("봄이")
    assert story.ranked() == [("봄이", 0)]


def test_the_old_best_outlives_a_restart_a_longer_win_and_a_look_at_the_slider(board):
    deal = todays_deal()
    board.open_saved(deal, win(deal, 5), challenge=True).press("again", "confirm", "draw")
    board.press("shorten")
    board.slide_to(60)
    board.play(["D"])
    board.expect_moves(60)
    board.press("close")
    board.expect_moves(1)

    board.open_saved(deal, win(deal, 20), challenge=True).press("shorten")
    expect(board.page.locator("[data-timeline]")).to_have_attribute("max", str(deal.par + 5))


def test_playing_on_asks_before_it_replaces_an_unfinished_game(board):
    board.open_saved(first_deal(), win(first_deal(), 25), challenge=True).press("again")
    board.play(["QS-7"])
    board.press("shorten")
    board.slide_to(9)
    board.press("resume")
    assert board.saved()["moves"] == ["QS-7"]
    board.press("confirm")
    assert board.saved()["moves"] == ["D"] * 9


def test_playing_the_rest_stops_and_says_so_at_a_move_that_no_longer_works(board):
    board.open_saved(first_deal(), first_deal().proof, challenge=True).press("shorten")
    board.slide_to(3)
    board.press("resume")
    board.play(["4D-5"])
    board.press("redo-all")
    expect(board.page.get_by_role("alertdialog")).to_contain_text("no longer works. 4 of hearts")
    board.expect_state("playing")
    expect(board.action("redo")).to_be_disabled()


def test_a_slider_that_did_not_arrive_comes_after_a_reload(story):
    story.win(9).page.route("**/viewer/viewer.*", lambda route: route.abort(), times=1)
    story.press("shorten")
    with story.page.expect_navigation():
        story.notices().get_by_role("button", name="Reload").tap()
    story.wait().press("shorten")
    expect(story.page.locator("[data-timeline]")).to_be_visible()


def test_back_closes_the_slider_a_reload_keeps_it_and_the_arrows_work_from_any_button(story):
    page = story.win(9).page
    story.press("shorten", "next")
    page.keyboard.press("ArrowRight")
    story.expect_moves(2)
    page.wait_for_function("() => history.state.kept.count === 2")

    story.at(25).reload()
    expect(page.locator("[data-timeline]")).to_have_value("2")
    expect(story.element).to_have_attribute("data-day", str(story.day))
    page.go_back()
    story.expect_state("won")
    page.go_forward()
    story.expect_moves(2)
    story.press("close")
    story.expect_state("won")
    expect(page).to_have_url(f"{story.site.url}/")
