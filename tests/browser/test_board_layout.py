"""The board at every size, and in every colour mode."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.positions import LONGEST_COLUMN, first_deal

LEAST_CARD_WIDTH = {
    (320, 568): 40,
    (360, 560): 40,
    (390, 844): 48,
    (412, 620): 48,
    (667, 375): 36,
    (844, 390): 36,
    (768, 1024): 80,
    (1024, 768): 80,
    (1280, 720): 80,
    (1440, 900): 100,
}
# The rank and the suit end 38 units down a card that is 100 wide.
INDEX_DEPTH = 0.38
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


@pytest.mark.parametrize("language", ["ko", "en"])
def test_everything_fits_and_the_longest_column_can_be_read_and_tapped(board, language):
    board.open_saved(first_deal(), LONGEST_COLUMN, challenge=True)
    board.open(f"/d/2026-01-01/?lang={language}")
    page = board.page
    for (width, height), least in LEAST_CARD_WIDTH.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(NEXT_FRAME)
        parts = page.eval_on_selector_all(
            "[data-pile], [data-card], .table :is(button, a):not(.visually-hidden)",
            """all => all.filter(part => part.checkVisibility()).map(part => {
                const box = part.getBoundingClientRect();
                const hit = document.elementFromPoint(box.x + 9, box.y + box.height / 2);
                return { ...box.toJSON(), at: part.dataset.at, action: part.dataset.action,
                         isHit: part.contains(hit),
                         overflows: part.matches("button") && part.scrollWidth > part.offsetWidth };
            })""",
        )
        for part in parts:
            assert 0 <= part["left"] < part["right"] <= width, (width, height, part)
            assert 0 <= part["top"] < part["bottom"] <= height, (width, height, part)
            assert not part["overflows"], (width, height, part)
        assert all(part["isHit"] for part in parts if part["action"]), (width, height)
        column = [part for part in parts if part["at"] == "7"]
        assert len(column) == 13
        for card in column:
            assert card["isHit"]
            assert card["width"] >= least, (width, height)
            assert card["height"] >= INDEX_DEPTH * card["width"], (width, height)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate("document.documentElement.scrollHeight") <= height


@pytest.mark.parametrize("mode", ["dark", "forced dark", "forced colours"])
def test_red_and_black_stay_distinct(board, context, mode):
    if mode == "forced dark":
        session = context.new_cdp_session(board.page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    else:
        forced = "active" if mode == "forced colours" else "none"
        board.page.emulate_media(color_scheme="dark", forced_colors=forced)
    board.open("/d/2026-01-01/")

    def colours(card):
        picture = Image.open(io.BytesIO(board.card(card).screenshot())).convert("RGB")
        pip = picture.getpixel((picture.width // 2, picture.height * 0.62))
        return pip, picture.getpixel((picture.width * 0.12, picture.height * 0.85))

    (red, paper), (black, _) = colours("4D"), colours("6S")
    assert red[0] > 150
    assert max(red[1:]) < 80
    assert max(black) < 80
    assert min(paper) > 200


def test_nothing_shifts_while_a_saved_challenge_loads(board):
    board.open_saved(first_deal(), LONGEST_COLUMN, challenge=True)
    board.page.wait_for_load_state("networkidle")
    shifts = """() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().map((shift) => shift.value);
    }"""
    assert board.page.evaluate(shifts) == []


def test_the_columns_spread_over_a_tall_phone_and_the_foot_is_one_row_of_large_targets(board):
    board.open_saved(first_deal(), ["QS-7"])
    assert board.card("KH").bounding_box()["height"] >= 44
    assert board.card("QS").bounding_box()["y"] > 844 * 0.45
    for width in (320, 390):
        board.page.set_viewport_size({"width": width, "height": 844})
        foot = [part.bounding_box() for part in board.page.locator("footer > *").all()]
        assert len({box["y"] for box in foot}) == 1
        assert min(min(box["width"], box["height"]) for box in foot) >= 44


def test_in_a_large_window_the_board_holds_still_and_clear_of_the_sheet_and_the_slider(board):
    def at_each_size(panel):
        for width, height in [(768, 1024), (1024, 768), (1440, 900)]:
            board.page.set_viewport_size({"width": width, "height": height})
            board.page.evaluate(NEXT_FRAME)
            box = board.page.locator(panel).bounding_box()
            stock = board.pile("stock").bounding_box()
            is_beside = box["x"] >= stock["x"] + stock["width"]
            assert is_beside if width > height else box["y"] >= stock["y"] + stock["height"]
            yield [board.pile(name).bounding_box() for name in ("S", "stock", "1", "7")]

    board.open_saved(first_deal(), first_deal().proof, challenge=True)
    with_sheet = list(at_each_size("#result"))
    board.press("shorten")
    assert list(at_each_size(".viewer")) == with_sheet


def test_a_notice_shrinks_a_small_phones_cards_only_once_a_column_needs_its_room(board):
    def card_width():
        board.page.evaluate(NEXT_FRAME)
        return board.pile("stock").bounding_box()["width"]

    deal = first_deal()
    board.page.set_viewport_size({"width": 360, "height": 640})
    expect(board.open_saved(deal, ["KS-F"]).notices()).to_contain_text("could not be read")
    assert card_width() == 46  # as wide as seven can be

    board.save({"v": 1, "day": str(deal.day), "challenge": False, "moves": LONGEST_COLUMN})
    board.wake()
    board.expect_moves(len(LONGEST_COLUMN))
    king, ace = (board.card(card).bounding_box() for card in ("KH", "AH"))
    assert king["height"] >= INDEX_DEPTH * card_width() - 1
    assert ace["y"] + ace["height"] <= board.notices().bounding_box()["y"]


def test_the_stock_goes_to_the_left_hand_and_stays_there(board):
    def lanes():
        return {name: board.pile(name).bounding_box()["x"] for name in ("stock", "C", "1", "7")}

    board.open()
    assert lanes()["stock"] == lanes()["7"]
    board.switch("left-hand")
    board.reload().play(["D"])
    assert (lanes()["stock"], lanes()["C"]) == (lanes()["1"], lanes()["7"])
    board.expect_moves(1)


@pytest.mark.parametrize(
    ("file", "body"),
    [
        ("**/klondike/rules.*", "let = ;"),
        ("**/controls/toolbar.*", None),
        ("**/catalogs/game.*", None),
    ],
)
def test_a_script_that_fails_leaves_a_notice_that_needs_none(board, script_errors, file, body):
    board.page.route(
        file,
        lambda route: (
            route.fulfill(body=body, content_type="text/javascript") if body else route.abort()
        ),
    )
    board.page.goto(board.site.url)
    notice = board.page.locator("#not-started")
    notice.evaluate("notice => notice.getAnimations().forEach((wait) => wait.finish())")
    expect(notice).to_contain_text("update the browser")
    board.page.unroute(file)
    notice.get_by_role("link", name="Reload").tap()
    board.expect_state("playing")
    expect(notice).to_be_hidden()
    script_errors.clear()


def test_a_sideways_swipe_belongs_to_the_board(board):
    board.open()
    expect(board.element).to_have_css("touch-action", "pinch-zoom")
    expect(board.page.locator("html")).to_have_css("overscroll-behavior-x", "none")


@pytest.mark.parametrize("is_won", [False, True], ids=["hint", "sheet"])
def test_styles_that_come_on_demand_move_nothing_that_is_on_show(board, is_won):
    def boxes():
        return page.locator("body *").evaluate_all(
            """all => all.filter(each => each.checkVisibility())
                .map(each => [each.tagName, each.getBoundingClientRect().toJSON()])"""
        )

    page, deal = board.page, first_deal()
    page.clock.install()
    board.open_saved(deal, deal.proof if is_won else [], challenge=True)
    page.wait_for_load_state("networkidle")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))  # or the hint's words would go
    if not is_won:
        board.press("hint")
    expect(page.locator("#toast .named, #result").first).to_be_visible()
    before = boxes()
    parts = json.loads(page.locator("#parts").text_content())
    for url in {url for urls in parts.values() for url in urls if url.endswith(".css")}:
        if not page.locator(f'link[href="{url}"]').count():
            page.add_style_tag(url=url)
    assert boxes() == before
