"""The whole game without a pointer, and without a screen."""

from playwright.sync_api import expect

from game.klondike.rules import play
from tests.support.board import todays_deal

FIRST_DAY = "/d/2026-01-01/"


def keys_for(position, move):
    if move in ("D", "R"):
        return ["d"]
    card, place = move.split("-")
    drop = [place.lower()]
    for number, column in enumerate(position.columns, start=1):
        if card in column.up:
            return [str(number)] * (len(column.up) - column.up.index(card)) + drop
    if card in position.waste:
        return ["w", *drop]
    return ["f", *["ArrowRight"] * "SHDC".index(card[1]), "Enter", *drop]


def heard(board):
    return board.page.locator("#announcer")


def test_a_challenge_is_won_and_posted_by_keyboard_alone(board):
    keyboard = board.open().page.keyboard
    keyboard.press("Tab")
    keyboard.press("Enter")
    position = todays_deal().position()
    for move in todays_deal().proof:
        for key in keys_for(position, move):
            keyboard.press(key)
        position = play(position, move)
    board.expect_state("won")
    expect(board.page.get_by_role("heading", name="Every card is home")).to_be_focused()
    keyboard.press("Tab")
    keyboard.type("dazy 12")
    keyboard.press("Enter")
    expect(board.page.locator(".leaders .me .name")).to_have_text("dazy 12")


def test_arrows_and_enter_play_and_the_focus_survives_each_move(board):
    keyboard = board.open(FIRST_DAY).page.keyboard
    for key in ["Tab"] * 8 + ["ArrowRight"] * 2 + ["Enter"]:
        keyboard.press(key)
    expect(heard(board)).to_have_text("Selected queen of spades.")
    for key in ["ArrowRight"] * 4 + ["Space"]:
        keyboard.press(key)
    expect(heard(board)).to_have_text("queen of spades to column 7. Turned up 8 of hearts.")
    expect(board.card("KH")).to_be_focused()
    keyboard.press("ArrowDown")
    expect(board.card("QS")).to_be_focused()
    keyboard.press("z")
    expect(heard(board)).to_contain_text("Undone: queen of spades to column 7.")
    expect(board.card("KH")).to_be_focused()


def test_arrows_work_on_a_fresh_page_and_after_a_question_and_keys_then_show(board):
    def number_over_column_5():
        return board.pile("5").evaluate("pile => getComputedStyle(pile, '::before').content")

    keyboard = board.open(FIRST_DAY).page.keyboard
    assert number_over_column_5() == "none"
    for key in ["ArrowRight"] * 3:
        keyboard.press(key)
    expect(board.card("QS")).to_be_focused()
    assert number_over_column_5().startswith('"5"')

    board.press("fork")
    board.page.get_by_role("button", name="Keep playing").press("Enter")
    keyboard.press("ArrowLeft")
    expect(board.card("QS")).to_be_focused()


def test_shortcuts_go_by_the_physical_key(board, context):
    board.open(FIRST_DAY)
    korean_layout = {
        "type": "rawKeyDown",
        "key": "ㅇ",
        "code": "KeyD",
        "windowsVirtualKeyCode": 229,
    }
    context.new_cdp_session(board.page).send("Input.dispatchKeyEvent", korean_layout)
    expect(heard(board)).to_have_text("Drew 7 of hearts.")


def test_a_screen_reader_can_survey_the_piles_and_learns_no_hidden_card(board):
    board.open(FIRST_DAY).page.keyboard.press("s")
    expect(heard(board)).to_contain_text(
        "Stock, 24 cards. Column 1, 8 of spades. Column 2, 1 face down, jack of clubs."
    )
    tree = board.element.aria_snapshot()
    assert 'group "Column 7, 6 face down":\n  - button "king of hearts"' in tree
    assert tree.count("- button") == 13


def test_a_doubled_enter_does_not_restart(board):
    board.open().press("draw")
    board.action("restart").press("Enter")
    board.page.keyboard.press("Enter")
    expect(board.action("restart")).to_be_focused()
    board.expect_moves(1)


def test_the_focus_survives_undoing_a_win(board):
    board.open_saved(todays_deal(), todays_deal().proof)
    expect(board.page.get_by_role("heading", name="Every card is home")).to_be_focused()
    board.page.keyboard.press("z")
    expect(board.action("undo")).to_be_focused()
