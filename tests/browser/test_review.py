"""The review's panel, with the real worker unless a test needs it to wait or to fail."""

import json
import re
from datetime import date
from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from game.days import calendar
from game.klondike.replay import replay
from tests.support.axe import assert_accessible
from tests.support.board import Board
from tests.support.server import Site

WORKER = "**/js/search/worker.*.js"
DAY = date(2026, 1, 31)
# A win in 120, against a par of 102. Sending 6D up, move 51, costs 11 of those, by bad luck.
# Move 81 is a needless stop.
LINE = """
    3H-5 AC-F AD-F D AH-F D D D D D D D 4D-7 3S-7 9H-2 2D-F 3D-F KS-1 D D D 2C-F D 6S-6 D AS-F D D
    8S-2 7H-2 2H-F 3H-F D 9S-3 8H-3 4S-6 QD-1 5D-2 5S-6 JS-1 KH-4 TH-1 2S-F 6C-3 3S-F 4S-F 4D-F 5D-F
    5S-F 6S-F 6D-F 4H-F 6C-2 7D-F D QS-4 D 9D-5 D D KC-6 D 8C-5 D 5H-F D 6H-F D QH-6 R D JD-4 TS-4
    KD-7 3C-F D 7S-F 7H-4 8S-F D TD-3 D 8D-F 8C-2 9D-F TD-F D QC-7 D 4C-F D JH-7 TC-7 D 5C-F 6C-F
    7C-F 7H-F 8H-F 9S-F TS-F JD-F 8C-F 9H-F TH-F JS-F QD-F QS-F KS-F QC-4 KD-F D 9C-F TC-F JC-F JH-F
    QC-F QH-F KH-F KC-F
""".split()  # noqa: SIM905
SIZES = [(320, 568), (360, 560), (390, 844), (768, 1024), (844, 390), (1280, 720), (1440, 900)]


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


def moment(board, number):
    return board.page.locator(f'[data-moment="{number}"]')


def test_each_moment_has_a_true_better_line_and_is_told_as_skill_or_luck(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    board, deal = won(Board(page, site)), calendar.offered_deal(DAY)
    expect(board.action("review")).to_be_visible()
    assert [url for url in requests if re.search(r"/(review|solver)\b", url)] == []

    expect(panel(review(board))).to_have_attribute("data-shortest", "102")
    assert board.stored(f"day.{DAY}")["known"] == [list(deal.proof)]
    found = moments(board).evaluate_all("all => all.map(({ dataset }) => ({ ...dataset }))")
    assert [each["kind"] for each in found] == ["knowable"] * 4 + ["hindsight"]
    assert (found[-1]["moment"], found[-1]["cost"]) == ("51", "11")
    for each in found:
        number, line = int(each["moment"]), each["line"].split()
        assert replay(deal.position(), line).won
        assert line[: number - 1] == LINE[: number - 1]
        assert line[number - 1] != LINE[number - 1]
        assert len(line) + int(each["cost"]) <= len(LINE)
    expect(panel(board)).to_contain_text("You won in 120. A win in 102 was there.")

    moment(board, 51).tap()
    expect(page.locator("#announcer")).to_have_text(
        "Bad luck cost 11 moves. "
        "The shorter win puts 5 of clubs on 6 of diamonds before that goes up. "
        "Played: 6 of diamonds up. Shorter: 5 of clubs on 6 of diamonds."
    )
    expect(board.card("5C")).to_have_attribute("data-hint", "from")
    expect(board.action("try-moment")).to_be_hidden()
    played = page.locator(".arrows .played .head").bounding_box()
    assert is_within(played, board.pile("D").bounding_box())
    board.press("show-cards")
    expect(page.locator(".unseen .token")).to_have_count(3)
    assert_accessible(page)

    page.keyboard.press("ArrowRight")
    board.expect_moves(51)
    told = "Move 51 of 120. Shortest win found: 113 moves."
    expect(slider(board)).to_have_attribute("aria-valuetext", told)
    moment(board, 110).click()
    assert_no_rank_is_hidden(page)
    page.keyboard.press("ArrowRight")
    board.expect_moves(110)

    # The graph is the slider.
    box = page.locator(".graph").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] * 50 / 120, box["y"] + 2)
    expect(moment(board, 51)).to_have_attribute("aria-current", "true")
    page.mouse.move(box["x"] + box["width"] / 4, box["y"] + box["height"])
    page.mouse.down()
    expect(panel(board)).to_contain_text("From here, a win in 102 was there.")
    expect(page.locator(".arrows")).to_have_count(0)
    page.mouse.move(box["x"] + box["width"] + 9, box["y"])
    expect(panel(board)).to_contain_text("no shorter win was found than yours")
    page.mouse.up()

    page.go_back()
    expect(page.locator("[data-review], .overlay, [data-hint]")).to_have_count(0)
    board.expect_state("won")
    assert board.saved()["moves"] == LINE


def assert_no_rank_is_hidden(page):
    """The arrows cross a rank here, and must pass behind it."""

    def picture_after(change):
        page.locator(".arrows > g").evaluate(f"arrows => {{ {change} }}")
        return Image.open(BytesIO(page.screenshot())).convert("L")

    def ranks_hidden_in(picture):
        # Drawing a tilted card anew may change a lone pixel.
        changed = ImageChops.difference(picture, bare).filter(ImageFilter.MedianFilter())
        return [rank for rank in ranks if changed.crop(rank).getextrema()[1] > 32]

    ranks = page.locator("[data-card] .rank-mark").evaluate_all(
        """all => all.map(mark => mark.getBoundingClientRect())
            .map(({ left, top, right, bottom }) => [left, top, right, bottom])"""
    )
    shown, unmasked, bare = map(
        picture_after, ["", "arrows.removeAttribute('mask')", "arrows.remove()"]
    )
    assert ranks_hidden_in(unmasked)
    assert not ranks_hidden_in(shown)


def is_within(inner, outer):
    x, y = inner["x"] + inner["width"] / 2, inner["y"] + inner["height"] / 2
    return 0 < x - outer["x"] < outer["width"] and 0 < y - outer["y"] < outer["height"]


def test_the_better_move_is_found_and_its_line_never_becomes_the_players(board):
    page = board.page
    review(board).press("try-moment")
    board.expect_moves(80)
    expect(page.locator(".arrows .better, [data-hint]")).to_have_count(0)
    page.keyboard.type("w3")
    expect(panel(board)).to_contain_text("That is the move that you played.")
    page.locator('[data-try="JS-6"]').press("Enter")
    expect(page.locator("#announcer")).to_contain_text("that leads to 117, and 116 is there")
    board.play(["D"])
    expect(panel(board)).to_contain_text("Well found! That keeps a win in 116.")
    board.expect_moves(81)
    board.press("try-moment")
    board.expect_moves(87)
    board.press("show-answer")
    expect(page.locator(".arrows .better")).to_be_attached()

    better = moment(board, 51).get_attribute("data-line").split()
    moment(board, 51).click()
    board.press("watch-better")
    slider(board).fill("60")
    page.wait_for_function("() => history.state.kept.count === 60")
    board.reload().expect_moves(60)
    expect(slider(board)).to_have_attribute("max", "102")
    board.press("resume", "redo-all")
    board.expect_state("won")
    assert board.saved()["moves"] == better
    expect(page.locator("#remark")).to_contain_text("not your win")
    assert board.stored(f"day.{DAY}")["best"] == LINE


def test_a_best_win_in_par_has_nothing_to_improve_and_the_first_can_be_reviewed(page, site):
    board, best = Board(page, site), calendar.offered_deal(DAY).proof
    board.store(f"day.{DAY}", json.dumps({"best": best, "first": LINE}))
    review(board.open(f"/d/{DAY}/"))
    expect(panel(board)).to_contain_text("Nothing to improve, as far as this search sees.")
    expect(moments(board)).to_have_count(0)
    board.press("other-win")
    expect(slider(board)).to_have_attribute("max", "120")
    expect(moments(board).first).to_be_visible()


def test_findings_appear_as_they_come_and_leave_the_player_where_they_are(board):
    replace_worker(board, "")
    with board.page.expect_worker() as started:
        review(board, "working")
    expect(moments(board)).to_have_count(0)
    first = {"number": 51, "cost": 18, "line": [*LINE[:50], "5C-6"]}
    later = {"number": 119, "cost": 1, "line": LINE[:-1]}

    def send(kind, *found, **more):
        so_far = {"lengths": [102] * 51 + [120] * 70, "moments": found, **more}
        started.value.evaluate("message => postMessage(message)", {kind: so_far})
        expect(moments(board)).to_have_count(len(found))

    send("progress", first)
    expect(panel(board)).to_have_attribute("data-review", "working")
    moments(board).press("Enter")
    send("progress", later, first | {"cost": 11})
    expect(board.page.locator('[data-moment="51"][data-cost="11"]')).to_be_focused()
    send("review", later | {"kind": "hindsight"}, isAllLuck=True)
    expect(slider(board)).to_be_focused()
    expect(panel(board)).to_have_attribute("data-review", "done")
    board.expect_moves(50)
    slider(board).fill("0")
    expect(panel(board)).to_contain_text("You played well. All that you lost came down to unseen")


def test_it_is_offered_over_an_ordinary_game_too_and_closing_ends_the_search(page, site):
    board = Board(page, site)
    board.store(f"day.{DAY}", json.dumps({"best": LINE}))
    board.open_saved(calendar.offered_deal(DAY), ["D"])
    replace_worker(board, "")
    with board.page.expect_worker() as started:
        review(board, "working")
    with started.value.expect_event("close"):
        board.press("close")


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
    expect(moments(board).first).to_be_visible()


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
        for count in ("0", "10", "50", "80"):
            slider(board).fill(count)
            boards.append(board.element.bounding_box())
            unfit = panel(board).evaluate(
                """panel => [...panel.querySelectorAll(".findings, button, h2, p, input")]
                    .filter(part => part.checkVisibility() && !part.closest(".moves"))
                    .filter(part => {
                        const { left, top, right, bottom } = part.getBoundingClientRect();
                        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
                            || part.scrollWidth > part.offsetWidth + 1
                            || (part.matches(".findings") && part.scrollHeight > part.offsetHeight);
                    }).map(part => part.outerHTML.slice(0, 80))"""
            )
            assert not unfit, (font, width, height, count)
        assert all(box == boards[0] for box in boards), (font, width, height)


@pytest.mark.browser_context_args(service_workers="allow")
def test_its_first_use_can_be_with_the_server_gone(page, tmp_path):
    with Site(tmp_path) as site:
        board = won(Board(page, site))
        expect(board.action("review")).to_be_visible()
        page.wait_for_function(f"() => localStorage['haru.day.{DAY}'].includes('known')")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect(panel(review(board.reload()))).to_have_attribute("data-shortest", "102")
    expect(moments(board)).to_have_count(5)
