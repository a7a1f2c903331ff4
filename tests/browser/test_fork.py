"""Back to the fork, with the real worker wherever it can be brought to give the answer."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from game.days import calendar
from tests.support.axe import assert_accessible
from tests.support.board import Board
from tests.support.server import Site

WORKER = "**/js/search/worker.*.js"
DAY = date(2026, 1, 6)
# Where following the hints ends. A search without any pruning finds no win after KD-5.
STUCK = """
    TH-7 D D D AC-F 2C-F 2H-5 3S-6 D D D 4C-1 D 3C-F 4C-F D 9S-7 8D-7 JS-3 D D 7S-3 D AS-F D D JD-4
    D 5S-2 4H-2 D 6C-5 D 5D-5 KC-1 QH-1 D D D D 6H-1 KH-2 QC-2 D D D TS-2 D R D D D D D 9C-6 D 9D-2
    D 8C-2 7D-2 2S-F D D D D D R D 4S-2 KD-5 D 3H-2
""".split()  # noqa: SIM905
FORK = STUCK.index("KD-5")


@pytest.fixture
def board(page, site):
    return Board(page, site).open_saved(calendar.offered_deal(DAY), STUCK)


def answer_on(board):
    return board.page.locator("[data-fork]")


def expect_answer(board, verdict):
    expect(answer_on(board)).to_have_attribute("data-fork", verdict)


def replace_worker(board, script):
    board.page.route(
        WORKER, lambda route: route.fulfill(content_type="text/javascript", body=script)
    )


def test_a_stuck_player_goes_back_to_the_fork_and_can_redo(board):
    stuck = board.face_up()
    board.press("hint")
    board.page.locator("#question").get_by_role("button", name="Stuck?").tap()
    expect_answer(board, "rewind")
    expect(answer_on(board)).to_contain_text("3 moves")
    assert board.face_up() == stuck
    assert_accessible(board.page)

    board.press("confirm")
    board.expect_moves(FORK)
    expect(board.page.locator("#toast")).to_contain_text("Moving K♦ to an empty column lost")
    expect(board.card("KD")).to_have_attribute("data-lost", "from")
    expect(board.pile("5")).to_have_attribute("data-lost", "to")
    cards, told = board.element.bounding_box(), board.page.locator("#toast p").bounding_box()
    assert cards["y"] + cards["height"] <= told["y"]
    board.reload().press("hint")
    expect(board.page.locator('[data-hint="from"]')).to_be_visible()
    expect(board.card("KD")).not_to_have_attribute("data-hint", "from")
    board.press("fork")
    expect_answer(board, "winnable")
    expect(board.action("confirm")).to_have_count(0)

    board.press("redo", "redo", "redo")
    board.expect_moves(len(STUCK))
    expect(answer_on(board)).to_have_count(0)
    assert board.face_up() == stuck
    board.press("hint")
    expect_answer(board, "rewind")


def test_a_move_drops_the_checked_hint_that_is_on_its_way(page, site):
    board = Board(page, site).open_saved(calendar.offered_deal(DAY), STUCK[:FORK], isRewound=True)
    replace_worker(board, "onmessage = () => {};")
    with page.expect_worker() as started:
        board.press("hint")
    expect(page.get_by_role("progressbar")).to_be_visible()
    with started.value.expect_event("close"):
        board.play(["KD-5"])
    expect(page.get_by_role("progressbar")).to_have_count(0)
    page.unroute(WORKER)
    board.press("fork")
    expect_answer(board, "rewind")
    expect(page.locator("[data-hint], #toast p")).to_have_count(0)

    replace_worker(board, "onmessage = () => postMessage({ error: 'no memory' });")
    board.press("confirm", "hint")
    expect(page.locator("#toast")).to_contain_text("could not be checked")
    expect(page.locator("[data-lost]")).to_have_count(0)


def test_a_challenge_stays_one_and_counts_only_what_is_left(page, site):
    board = Board(page, site).open_saved(calendar.offered_deal(DAY), STUCK, challenge=True)
    board.press("fork", "confirm")
    board.expect_moves(FORK)
    saved = board.saved()
    assert (saved["challenge"], saved["moves"]) == (True, STUCK[:FORK])


def test_the_worker_is_loaded_on_first_use_and_sends_back_only_its_verdict(page, site):
    page.add_init_script(
        """window.heard = [];
        window.Worker = class extends Worker {
            constructor(...args) {
                super(...args);
                this.addEventListener("message", ({ data }) => heard.push(data));
            }
        };"""
    )
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    board = Board(page, site).open_saved(calendar.offered_deal(DAY), STUCK)
    board.press("hint")
    expect(page.locator("#question")).to_contain_text("Stuck?")
    assert [url for url in requests if "/search/" in url] == []

    requests.clear()
    board.press("fork")
    expect_answer(board, "rewind")
    assert any("/search/worker." in url for url in requests)
    assert all(url.startswith(f"{site.url}/static/") for url in requests)
    *progress, last = page.evaluate("heard")
    assert all(list(message) == ["progress"] for message in progress)
    assert last == {"fork": {"verdict": "rewind", "back": 3, "exact": True}}


def test_a_long_wait_shows_progress_and_a_move_cancels_it(board):
    board.page.clock.install()
    board.page.clock.pause_at(board.page.evaluate("Date.now() / 1000 + 60"))
    replace_worker(board, "onmessage = () => postMessage({ progress: 0.5 });")
    with board.page.expect_worker() as started:
        board.press("fork")
    board.page.clock.run_for(1000)
    bar = board.page.get_by_role("progressbar")
    expect(bar).to_have_js_property("value", 0.5)

    with started.value.expect_event("close"):
        board.play(["D"])
    board.expect_moves(len(STUCK) + 1)
    board.page.clock.run_for(10_000)
    expect(bar).to_have_count(0)
    expect(answer_on(board)).to_have_count(0)


def test_unknown_may_still_offer_a_position(board):
    fork = {"verdict": "unknown", "back": 5, "exact": False}
    replace_worker(board, f"onmessage = () => postMessage({json.dumps({'fork': fork})});")
    board.press("fork")
    expect_answer(board, "unknown")
    board.press("confirm")
    board.expect_moves(len(STUCK) - 5)


@pytest.mark.parametrize("script", [None, "onmessage = () => new ArrayBuffer(2 ** 50);"])
def test_a_worker_that_fails_to_load_or_finds_no_memory_gives_unknown(board, script):
    if script:
        replace_worker(board, script)
    else:
        board.page.route(WORKER, lambda route: route.abort())
    board.press("fork")
    expect_answer(board, "unknown")
    expect(board.action("confirm")).to_have_count(0)

    board.page.unroute(WORKER)
    board.press("fork")
    expect_answer(board, "rewind")


@pytest.mark.browser_context_args(service_workers="allow")
def test_its_first_use_can_be_with_the_server_gone(page, tmp_path):
    with Site(tmp_path) as site:
        board = Board(page, site).open_saved(calendar.offered_deal(DAY), STUCK)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    board.reload().press("fork", "confirm")
    board.expect_moves(FORK)
    board.reload().press("hint")
    expect(page.locator('[data-hint="from"]')).to_be_visible()
    expect(page.locator("#toast")).not_to_contain_text("could not be checked")
