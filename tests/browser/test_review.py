"""The review's panel, with the real worker unless a test needs it to wait or to fail."""

import re
from datetime import date
from itertools import product

import pytest
from playwright.sync_api import expect

from game.days import calendar
from game.klondike.replay import replay
from tests.support.axe import assert_accessible
from tests.support.board import Board
from tests.support.server import Site

WORKER = "**/js/search/worker.*.js"
DAY = date(2026, 1, 31)
# Following the hints wins in 120, against a par of 102. Sending 6D up, move 51, costs 11 of those.
LINE = """
    3H-5 AC-F AD-F D AH-F D D D D D D D 4D-7 3S-7 9H-2 2D-F 3D-F KS-1 D D D 2C-F D 6S-6 D AS-F D D
    8S-2 7H-2 2H-F 3H-F D 9S-3 8H-3 4S-6 QD-1 5D-2 5S-6 JS-1 KH-4 TH-1 2S-F 6C-3 3S-F 4S-F 4D-F 5D-F
    5S-F 6S-F 6D-F 4H-F 6C-2 7D-F D QS-4 D 9D-5 D D KC-6 D 8C-5 D 5H-F D 6H-F D QH-6 R D JD-4 TS-4
    KD-7 3C-F D 7S-F 7H-4 8S-F D TD-3 D 8D-F 8C-2 9D-F TD-F D QC-7 D 4C-F D JH-7 TC-7 D 5C-F 6C-F
    7C-F 7H-F 8H-F 9S-F TS-F JD-F 8C-F 9H-F TH-F JS-F QD-F QS-F KS-F QC-4 KD-F D 9C-F TC-F JC-F JH-F
    QC-F QH-F KH-F KC-F
""".split()  # noqa: SIM905
SIZES = [(320, 568), (360, 560), (390, 844), (430, 932), (844, 390), (1280, 720), (1440, 900)]


@pytest.fixture
def board(page, site):
    return won(Board(page, site))


def won(board, line=LINE):
    return board.open_saved(calendar.offered_deal(DAY), line, challenge=True)


def panel(board):
    return board.page.locator("[data-review]")


def moments(board):
    return board.page.locator("[data-moment]")


def slider(board):
    return board.page.locator("[data-timeline]")


def review(board, stage="done"):
    board.press("review")
    expect(panel(board)).to_have_attribute("data-review", stage)
    return board


def replace_worker(board, script):
    board.page.route(
        WORKER, lambda route: route.fulfill(content_type="text/javascript", body=script)
    )


def test_each_moment_has_a_true_better_line_and_the_costliest_is_shown(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    board = won(Board(page, site))
    expect(board.action("review")).to_be_visible()
    assert [url for url in requests if re.search(r"/(review|solver)\b", url)] == []

    review(board)
    found = moments(board).evaluate_all("all => all.map(({ dataset }) => ({ ...dataset }))")
    assert [(each["moment"], each["cost"]) for each in found] == [
        ("51", "11"),
        ("53", "1"),
        ("63", "1"),
    ]
    for each in found:
        number, line = int(each["moment"]), each["line"].split()
        assert replay(calendar.offered_deal(DAY).position(), line).won
        assert line[: number - 1] == LINE[: number - 1]
        assert line[number - 1] != LINE[number - 1]
        assert len(line) + int(each["cost"]) <= len(LINE)

    board.expect_moves(50)
    expect(panel(board)).to_contain_text("You won in 120. A win in 102 was there.")
    expect(panel(board).get_by_role("definition")).to_contain_text(
        ["6 of diamonds to its foundation.", "5 of clubs to column 6."]
    )
    expect(board.card("5C")).to_have_attribute("data-hint", "from")
    played = page.locator(".arrows .played .head").bounding_box()
    assert is_within(played, board.pile("D").bounding_box())
    assert_accessible(page)

    moments(board).nth(2).tap()
    board.expect_moves(62)
    board.press("close")
    expect(page.locator(".arrows, [data-hint]")).to_have_count(0)
    board.expect_state("won")
    assert board.saved()["moves"] == LINE


def is_within(inner, outer):
    x, y = inner["x"] + inner["width"] / 2, inner["y"] + inner["height"] / 2
    return 0 < x - outer["x"] < outer["width"] and 0 < y - outer["y"] < outer["height"]


def test_the_better_line_can_be_watched_and_either_line_played_on(board):
    better = moments(review(board)).first.get_attribute("data-line").split()
    board.press("watch-better")
    board.expect_moves(51)
    expect(slider(board)).to_have_attribute("max", "102")
    slider(board).fill("102")
    board.expect_state("won")

    board.page.get_by_role("button", name="Back to your line").tap()
    expect(slider(board)).to_have_attribute("max", "120")
    board.press("resume")
    expect(panel(board)).to_have_count(0)
    board.play(better[50:51])
    assert board.saved()["moves"] == better[:51]

    review(board).press("watch-better")
    slider(board).fill("60")
    board.press("resume", "redo-all")
    board.expect_state("won")
    assert board.saved()["moves"] == better
    expect(board.page.locator("#remark")).to_contain_text("not your win")
    expect(panel(review(board))).to_contain_text("You won in 120.")


def test_the_graph_is_the_slider(board):
    box = review(board).page.locator(".graph").bounding_box()
    board.page.touchscreen.tap(box["x"] + box["width"] * 52 / 120, box["y"] + 2)
    board.expect_moves(52)
    expect(moments(board).nth(1)).to_have_attribute("aria-current", "true")

    board.page.mouse.move(box["x"] + box["width"] / 4, box["y"] + box["height"])
    board.page.mouse.down()
    board.expect_moves(30)
    expect(panel(board)).to_contain_text("From here, a win in 102 was there.")
    expect(board.page.locator(".arrows g")).to_have_count(0)
    board.page.mouse.move(box["x"] + box["width"] + 9, box["y"])
    board.expect_moves(120)
    expect(panel(board)).to_contain_text("no shorter win was found than yours")


def test_a_keyboard_and_a_screen_reader_get_all_of_it(board):
    keys, heard = board.page.keyboard, board.page.locator("#announcer")
    expect(slider(review(board))).to_be_focused()
    expect(heard).to_have_text(
        "You won in 120. A win in 102 was there. Move 51 cost 11 moves. "
        "Played: 6 of diamonds to its foundation. Better: 5 of clubs to column 6. "
        "A win in 102 was there."
    )
    keys.press("ArrowRight")
    told = "Move 51 of 120. Shortest win found: 113 moves."
    expect(slider(board)).to_have_attribute("aria-valuetext", told)

    keys.press("Shift+Tab")
    keys.press("Shift+Tab")
    expect(board.page.get_by_role("button", name="Move 63 +1 move")).to_be_focused()
    keys.press("Enter")
    expect(heard).to_contain_text("Better: Draw once, then 5 of hearts to its foundation.")
    keys.press("Tab")
    keys.press("Enter")
    expect(board.page.get_by_role("button", name="Back to your line")).to_be_focused()
    keys.press("Escape")
    expect(panel(board)).to_have_count(0)


def test_findings_appear_as_they_come_and_leave_the_player_where_they_are(board):
    better = moments(review(board)).first.get_attribute("data-line").split()
    board.press("close")
    replace_worker(board, "")
    with board.page.expect_worker() as started:
        review(board, "working")
    expect(moments(board)).to_have_count(0)
    first = {"number": 51, "cost": 18, "line": better}
    later = {"number": 119, "cost": 1, "line": LINE[:-1]}

    def send(kind, *found):
        so_far = {"lengths": [102] * 51 + [120] * 70, "moments": found}
        started.value.evaluate("message => postMessage(message)", {kind: so_far})
        expect(moments(board)).to_have_count(len(found))

    send("progress", first)
    expect(panel(board)).to_have_attribute("data-review", "working")
    moments(board).press("Enter")
    send("progress", later, first | {"cost": 11})
    expect(board.page.locator('[data-moment="51"][data-cost="11"]')).to_be_focused()
    send("review", later)
    expect(slider(board)).to_be_focused()
    expect(panel(board)).to_have_attribute("data-review", "done")
    board.expect_moves(50)


def test_closing_ends_the_search(board):
    replace_worker(board, "")
    with board.page.expect_worker() as started:
        review(board, "working")
    with started.value.expect_event("close"):
        board.press("close")


def test_a_line_with_nothing_to_improve_is_told_so(page, site):
    board = review(won(Board(page, site), calendar.offered_deal(DAY).proof))
    expect(panel(board)).to_contain_text("Nothing to improve, as far as this search sees.")
    expect(moments(board)).to_have_count(0)


@pytest.mark.parametrize("script", [None, "onmessage = () => new ArrayBuffer(2 ** 50);"])
def test_a_worker_that_fails_to_load_or_finds_no_memory_is_told_and_tried_again(board, script):
    expect(board.action("review")).to_be_visible()
    saved = board.saved()
    if script:
        replace_worker(board, script)
    else:
        board.page.route(WORKER, lambda route: route.abort())
    expect(panel(review(board))).to_contain_text("The review could not be finished.")
    expect(panel(board)).not_to_contain_text("Nothing to improve")
    assert board.saved() == saved

    board.page.unroute(WORKER)
    board.press("review-again")
    expect(moments(board)).to_have_count(3)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_it_fits_every_screen_and_the_cards_hold_still(board, language):
    page = board.page
    browser = page.context.new_cdp_session(page)
    review(board.open(f"/d/{DAY}/?lang={language}"))
    expect(panel(board)).to_contain_text("102수" if language == "ko" else "A win in 102")
    for font, (width, height) in product((16, 32), SIZES):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size({"width": width, "height": height})
        boards = []
        for count in ("10", "62"):
            slider(board).fill(count)
            boards.append(board.element.bounding_box())
            unfit = panel(board).evaluate(
                """panel => [...panel.querySelectorAll(".findings, button, h2, dd, p, input")]
                    .filter(part => part.checkVisibility())
                    .filter(part => {
                        const { left, top, right, bottom } = part.getBoundingClientRect();
                        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
                            || part.scrollWidth > part.offsetWidth + 1
                            || (part.matches(".findings") && part.scrollHeight > part.offsetHeight);
                    }).map(part => part.outerHTML.slice(0, 80))"""
            )
            assert not unfit, (font, width, height, count)
        assert boards[0] == boards[1], (font, width, height)


@pytest.mark.browser_context_args(service_workers="allow")
def test_its_first_use_can_be_with_the_server_gone(page, tmp_path):
    with Site(tmp_path) as site:
        board = won(Board(page, site))
        expect(board.action("review")).to_be_visible()
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect(moments(review(board.reload()))).to_have_count(3)
