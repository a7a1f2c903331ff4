"""An ordinary game, by touch."""

import re
from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.support.board import todays_deal
from tests.support.positions import first_deal, until_all_face_up

FIRST_DAY = "/d/2026-01-01/"


def selected(board):
    return board.page.eval_on_selector_all("[data-selected]", "all => all.map(c => c.dataset.card)")


def toast(board):
    return board.page.locator("#toast")


def test_the_deal_gives_no_face_down_card_away(board):
    board.open(FIRST_DAY)
    assert board.face_up() == {
        "8S": "1", "JC": "2", "QS": "3", "4C": "4", "6S": "5", "4D": "6", "KH": "7",
    }  # fmt: skip
    board.play(["D", "QS-7"])
    board.press("undo", "undo")
    hidden = board.page.eval_on_selector_all(
        ".card:not([data-card])", "all => all.map(card => card.outerHTML)"
    )
    assert len(hidden) == 45
    assert {re.sub(r' (style|class)="[^"]*"', "", card) for card in hidden} == {
        '<div aria-hidden="true"><div></div></div>'
    }


def test_tap_then_tap(board):
    board.open_saved(first_deal(), ["QS-7"])
    board.card("KH").tap()
    assert selected(board) == ["KH", "QS"]
    board.card("KH").tap()
    assert selected(board) == []

    board.card("8S").tap()
    board.card("4D").tap()
    assert selected(board) == ["4D"]
    expect(toast(board)).to_have_text("It needs a card one rank higher.")
    board.pile("S").tap()
    expect(toast(board)).to_have_text("The ace of diamonds has to go up first.")
    board.expect_moves(1)

    board.pile("stock").tap()
    board.card("7H").tap()
    board.pile("1").tap()
    assert board.face_up()["7H"] == "1"
    board.expect_moves(3)


def test_undo_and_redo_give_exactly_the_earlier_position_after_a_reload_too(board):
    board.open_saved(first_deal(), ["D"] * 23)
    seen = [board.face_up()]
    for move in ("D", "R", "QS-7"):
        board.play([move])
        seen.append(board.face_up())
    board.reload()
    for earlier in reversed(seen[:-1]):
        board.press("undo")
        assert board.face_up() == earlier
    board.reload()
    for later in seen[1:]:
        board.press("redo")
        assert board.face_up() == later


def test_restart_asks_only_when_moves_would_be_lost(board):
    board.open().press("restart")
    expect(board.action("confirm")).to_have_count(0)
    board.press("draw", "restart")
    board.expect_moves(1)
    board.press("confirm")
    board.expect_moves(0)


def test_a_hint_points_and_plays_nothing(board):
    board.open(FIRST_DAY).press("hint")
    expect(board.card("QS")).to_have_attribute("data-hint", "from")
    expect(board.pile("7")).to_have_attribute("data-hint", "to")
    expect(toast(board).locator("[aria-hidden]")).to_contain_text("Move Q♠ onto K♥.")
    assert "queen of spades onto king of hearts" in toast(board).aria_snapshot()
    board.expect_moves(0)
    board.press("draw")
    expect(board.page.locator("[data-hint]")).to_have_count(0)


def test_a_hint_with_nothing_left_offers_the_ways_back(board):
    board.open_saved(first_deal(), hinted_to_a_standstill(board))
    board.press("hint")
    question = board.page.get_by_role("alertdialog")
    expect(question).to_contain_text("nothing more to suggest")
    expect(question.get_by_role("button")).to_have_text(["Close", "Undo", "Restart", "Stuck?"])


def hinted_to_a_standstill(board):
    board.open(FIRST_DAY)
    return board.page.evaluate(
        """async () => {
            const { deal } = await import("/static/js/klondike/deal.js");
            const { play } = await import("/static/js/klondike/rules.js");
            const { hint } = await import("/static/js/play/hint.js");
            let position = deal("2026-01-01", 0), next;
            const line = [];
            while ((next = hint(position, line))) {
                position = play(position, next.move);
                line.push(next.move);
            }
            return line;
        }"""
    )


def test_the_finish_wins_with_stock_left_and_one_undo_takes_it_back(board):
    moves = until_all_face_up(first_deal())
    board.open_saved(first_deal(), moves[:-1])
    expect(board.action("finish")).to_be_hidden()
    board.play(moves[-1:])
    before = board.face_up()
    assert len(before) < 52 or "waste" in before.values()
    board.press("finish")
    board.expect_state("won")
    board.reload().press("undo")
    board.expect_moves(len(moves))
    assert board.face_up() == before
    board.press("redo")
    board.expect_state("won")


@pytest.mark.parametrize("interruption", ["reload", "rotation"])
def test_an_interrupted_finish_is_a_win_with_every_card_once(board, interruption):
    board.page.emulate_media(reduced_motion="no-preference")
    board.open_saved(todays_deal(), until_all_face_up(todays_deal())).press("finish")
    if interruption == "reload":
        board.reload()
    else:
        board.page.set_viewport_size({"width": 844, "height": 390})
    board.expect_state("won")
    expect(board.page.locator("[data-card]")).to_have_count(52)
    assert all(pile == card[1] for card, pile in board.face_up().items())


def test_taps_faster_than_the_animation_all_count(board):
    board.page.emulate_media(reduced_motion="no-preference")
    board.open(FIRST_DAY)
    stock, waste, first = (board.pile(name).bounding_box() for name in ("stock", "waste", "1"))
    for box in [stock, waste, first, *[stock] * 10]:
        board.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    board.expect_moves(12)
    assert board.saved()["moves"] == ["D", "7H-1", *["D"] * 10]
    assert board.page.evaluate("visualViewport.scale") == 1


def test_thumbs_that_overlap_or_slide_a_little_still_tap(board, context):
    board.open(FIRST_DAY)
    stock, king = board.pile("stock").bounding_box(), board.card("KH").bounding_box()
    first = {"id": 1, "x": stock["x"] + 5, "y": stock["y"] + 20}
    second = {"id": 2, "x": king["x"] + 20, "y": king["y"] + 20}
    screen = context.new_cdp_session(board.page)
    for kind, points in [
        *[("Start", [first]), ("Move", [first | {"x": first["x"] + 20}]), ("End", [])],
        *[("Start", [first]), ("Start", [first, second]), ("End", [first]), ("End", [])],
    ]:
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    board.expect_moves(2)
    assert selected(board) == ["KH"]


def test_a_mouse_click_is_one_tap(board):
    board.open().pile("stock").click()
    board.pile("stock").dblclick()
    board.expect_moves(3)


def test_one_tap_is_off_until_switched_on(board):
    board.open(FIRST_DAY)
    board.card("QS").tap()
    board.card("QS").tap()
    board.expect_moves(0)
    board.switch("one-tap")
    board.press("hint")
    expect(board.card("QS")).to_have_attribute("data-hint", "from")
    board.card("QS").tap()
    assert board.face_up()["QS"] == "7"


def test_with_one_tap_a_double_tap_plays_one_card(board):
    board.open_saved(first_deal(), ["D"]).switch("one-tap")
    board.pile("waste").dblclick()
    board.card("QS").dblclick()
    assert (board.saved()["moves"], selected(board)) == (["D", "7H-1", "QS-7"], [])


def test_one_tap_is_offered_once_to_a_player_whom_it_would_spare_taps(board):
    offer = board.page.get_by_role("button", name="Try one-tap moving")
    moves = iter(first_deal().proof)
    board.open(FIRST_DAY).play(islice(moves, 10))
    expect(offer).to_have_count(0)
    while not offer.count():
        board.play([next(moves)])
    played = board.saved()["moves"]
    offer.tap()
    assert (board.stored("one-tap"), offer.count()) == (True, 0)

    board.switch("one-tap")
    board.open_saved(first_deal(), []).play(played)
    board.expect_moves(len(played))
    assert not offer.count()


def test_holding_undo_or_redo_repeats_it_until_it_is_let_go(board):
    clock, mouse = board.page.clock, board.page.mouse
    clock.install()
    board.open_saved(first_deal(), ["D"] * 20)
    clock.pause_at(board.page.evaluate("Date.now() / 1000 + 60"))
    for name, milliseconds, count in [("undo", 1000, 14), ("redo", 100, 15), ("redo", 5000, 20)]:
        board.action(name).hover()
        mouse.down()
        clock.run_for(milliseconds)
        mouse.up()
        clock.run_for(1000)
        board.expect_moves(count)


def test_the_hint_points_at_the_finish_where_that_has_the_draws_place(board):
    board.open_saved(first_deal(), until_all_face_up(first_deal()))
    for _ in range(52):
        board.press("hint")
        pointed = board.page.locator('[data-hint="from"]')
        if card := pointed.get_attribute("data-card"):
            pile = board.page.locator('[data-hint="to"]').get_attribute("data-pile")
            board.play([f"{card}-{pile}"])
        else:
            break
    expect(pointed).to_have_attribute("data-action", "finish")


def test_a_double_tap_or_a_drag_brings_the_offer_of_one_tap_until_it_is_declined(board):
    offer = board.action("accept-one-tap")

    def drag():
        board.card("QS").drag_to(board.card("KH"))
        board.expect_moves(0)

    board.open(FIRST_DAY).card("QS").dblclick()
    expect(offer).to_be_visible()
    board.page.clock.install()
    board.reload()
    drag()
    board.page.clock.run_for(5000)  # It takes longer than that to read.
    expect(toast(board)).to_contain_text("No need to drag")
    expect(offer).to_be_visible()

    board.press("decline-one-tap")
    board.reload()
    drag()
    expect(toast(board)).to_have_text("No need to drag: tap a card, then tap where it goes.")
    expect(offer).to_have_count(0)


def test_an_ordinary_win_is_private_and_calm(board, context):
    requests = []
    board.page.on("request", lambda request: requests.append((request.method, request.url)))
    deal = todays_deal()
    moves = until_all_face_up(deal)
    board.open_saved(deal, moves[:-3]).play(moves[-3:])
    board.press("hint", "finish")
    expect(board.action("share")).to_be_visible()

    expect(board.action("post")).to_be_hidden()
    text = board.page.inner_text("body")
    assert str(deal.par) not in text
    assert board.element.get_attribute("data-moves") not in text
    assert "ranking" not in text.lower()
    assert context.cookies() == []
    allowed = re.compile(re.escape(board.site.url) + r"/(static/.*|d/[\d-]+/|manifest.*)?")
    assert [url for method, url in requests if method != "GET" or not allowed.fullmatch(url)] == []
    keys = set(board.page.evaluate("Object.keys(localStorage)"))
    assert keys <= {f"haru.day.{deal.day}", "haru.won", "haru.last-played", "haru.clock"}
