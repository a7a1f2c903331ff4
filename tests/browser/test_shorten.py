"""Shortening a win. `tests/js/play/shortening.test.js` has how the old line is carried on."""

from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.board import todays_deal
from tests.support.lines import win
from tests.support.positions import first_deal


def projected(board):
    return board.page.locator("[data-projected]")


def expect_projected(board, total):
    expect(projected(board)).to_have_attribute("data-projected", str(total))


def choose(board, number):
    board.page.locator(f'[data-move="{number}"]').tap()


def test_drops_outlive_a_reload_and_back_and_the_shorter_win_says_what_it_saved(story):
    par, page = story.deal.par, story.page
    story.win(26).post_and_wait("봄이")
    cells = page.locator(".kinds tbody td").all_text_contents()
    assert (int(cells[0]) - int(cells[2]), int(cells[1]) - int(cells[3])) == (25, 1)

    story.press("shorten")
    expect_projected(story, par + 26)
    choose(story, par + 25)
    story.press("drop")
    expect_projected(story, par + 25)
    page.get_by_role("button", name="These 25 moves end where they began").tap()
    expect(page.locator("#choice")).to_contain_text(f"{par}, 25 fewer")
    story.press("drop")
    expect_projected(story.reload(), par)
    assert_accessible(page)

    page.go_back()
    expect(page.get_by_role("alertdialog")).to_contain_text(f"You found a win in {par}.")
    story.press("confirm")
    story.expect_moves(par)
    expect(page.locator("#remark")).to_contain_text("26 moves fewer than your best before")
    story.post_and_wait("봄이")
    assert story.ranked() == [("봄이", 0)]


def test_a_longer_way_shows_its_total_first_and_offers_the_best_instead_of_a_post(story):
    proof = story.deal.proof
    from_waste = next(at for at, move in enumerate(proof) if proof[at - 1] == "D" != move)
    story.win(0).press("shorten")
    story.slide_to(from_waste)
    story.press("resume")
    expect_projected(story, len(proof))
    story.play(["D"])
    total = int(projected(story.reload()).get_attribute("data-projected"))
    assert total > len(proof)

    story.press("redo-all")
    story.expect_state("won")
    story.expect_moves(total)
    expect(story.action("post")).to_be_hidden()
    story.press("best")
    story.post_and_wait()
    assert story.ranked() == [("", 0)]


def test_open_cards_are_in_the_document_only_while_the_switch_is_on(story):
    dealt, page = story.deal.position(), story.page
    given_away = page.locator("[data-seen], .card:not([data-card]) svg, .stock-order *")
    story.win(0).press("shorten")
    expect(story.action("open-cards")).to_have_attribute("aria-pressed", "false")
    expect(given_away).to_have_count(0)

    story.press("open-cards")
    seen = page.locator("[data-seen]").evaluate_all("all => all.map((card) => card.dataset.seen)")
    down = [card for column in dealt.columns for card in column.down]
    assert seen == [*reversed(dealt.stock), *down]
    story.reload()
    expect(page.locator(".stock-order .token")).to_have_count(24)
    story.press("open-cards")
    expect(given_away).to_have_count(0)
    story.press("open-cards", "resume")
    expect(given_away).to_have_count(0)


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


def test_a_line_that_cannot_be_won_stops_where_it_said_with_one_message(board):
    deal = first_deal()
    board.open_saved(deal, deal.proof, challenge=True).press("shorten")
    choose(board, deal.proof.index("AS-F") + 1)
    board.press("drop")
    expect_projected(board, "none")
    expect(projected(board)).to_contain_text("stuck at 2♠")
    board.page.keyboard.press("p")
    expect(board.page.locator("#toast")).to_contain_text("The old line ends here.")
    expect(board.page.get_by_role("alertdialog")).to_have_count(0)
    expect(projected(board)).to_contain_text("stuck at 2♠")
    expect(board.action("redo")).to_be_disabled()


def test_on_a_small_phone_the_cards_keep_the_room_that_their_line_does_not_need(board):
    deal = first_deal()
    board.page.set_viewport_size({"width": 320, "height": 568})
    board.open_saved(deal, deal.proof, challenge=True)
    in_the_game = board.pile("stock").bounding_box()["width"]
    board.press("shorten")
    expect(projected(board)).to_be_visible()
    board.page.wait_for_function("() => new Promise((drawn) => requestAnimationFrame(drawn))")
    assert board.pile("stock").bounding_box()["width"] == in_the_game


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
