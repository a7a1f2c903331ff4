"""Tilt, lifting, motion, sound and vibration."""

import pytest
from playwright.sync_api import expect

from tests.support.board import HOLD_HALF_WAY
from tests.support.positions import first_deal

FIRST_DAY = "/d/2026-01-01/"
LISTENERS = """
    window.felt = [];
    navigator.vibrate = () => felt.push("vibration");
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () { felt.push("sound"); start.call(this) };
"""


def style_of(board, card, name):
    face = board.card(card).locator(".face")
    return face.evaluate("(face, name) => getComputedStyle(face)[name]", name)


def test_each_card_keeps_its_own_tilt(board):
    board.open(FIRST_DAY)
    tilts = {card: style_of(board, card, "rotate") for card in board.face_up()}
    assert len(set(tilts.values())) == 7
    board.play(["QS-7"])
    assert style_of(board.reload(), "QS", "rotate") == tilts["QS"]


def test_a_selected_card_stands_out_until_it_is_put_down(board):
    face = board.open(FIRST_DAY).card("QS").locator(".face")
    resting = style_of(board, "QS", "boxShadow")
    board.touch(board.card("QS"))
    expect(face).not_to_have_css("box-shadow", resting)
    board.touch(board.pile("7"))
    expect(face).to_have_css("box-shadow", resting)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_lift_and_travel_unless_motion_is_reduced(board, motion, moves):
    board.page.emulate_media(reduced_motion=motion)
    board.open(FIRST_DAY)
    animated = board.page.evaluate(
        """() => ['[data-card="QS"]', '[data-pile="7"]'].map((target) => {
            document.querySelector(target).click();
            return document.getAnimations().length > 0;
        })"""
    )
    assert animated == [moves, moves]
    board.expect_moves(1)


@pytest.mark.parametrize("switch", ["sound", "vibration"])
def test_sound_and_vibration_are_off_until_switched_on(board, switch):
    board.page.add_init_script(LISTENERS)
    board.open(FIRST_DAY).press("hint")
    expect(board.page.locator("[data-hint]").first).to_be_visible()
    board.press("draw")
    assert board.page.evaluate("felt") == []
    board.press(switch, "draw")
    assert board.page.evaluate("felt") == [switch, switch]
    expect(board.reload().action(switch)).to_have_attribute("aria-pressed", "true")


def test_the_vibration_switch_says_when_the_device_has_none(board):
    board.page.add_init_script("delete Navigator.prototype.vibrate")
    board.open().press("vibration", "draw")
    expect(board.action("vibration")).to_have_text("No vibration")
    expect(board.action("vibration")).to_have_attribute("aria-pressed", "false")


def test_a_win_just_made_has_its_moment_which_a_tap_or_a_key_ends_and_presses_nothing(board):
    def win_again():
        board.play(proof[-1:])
        board.expect_state("won")
        page.evaluate(HOLD_HALF_WAY)
        assert board.card("AS").locator(".face").bounding_box()["y"] > stock["y"] + stock["height"]

    def expect_the_plain_win():
        expect(moment).to_have_count(0)
        expect(page.locator("#result")).to_have_css("opacity", "1")
        expect(board.action("share")).to_be_visible()
        board.expect_moves(len(proof))

    page, proof = board.page, first_deal().proof
    moment = page.locator(".sunrise")
    page.emulate_media(reduced_motion="no-preference")
    board.open_before_the_win(first_deal())
    stock = board.pile("stock").bounding_box()
    for end in (lambda: page.keyboard.press("KeyZ"), lambda: board.touch(board.action("undo"))):
        win_again()
        end()
        expect_the_plain_win()
        page.keyboard.press("KeyZ")

    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".cover")).to_have_count(0)
    board.play(proof[-1:])
    board.expect_state("won")
    assert not moment.count()
    page.emulate_media(reduced_motion="no-preference")
    board.reload().action("share").wait_for()
    assert not moment.count()
