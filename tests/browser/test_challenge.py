"""A challenge, from the switch to the rank."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import api
from tests.support.board import Board, todays_deal
from tests.support.lines import spoiled, win
from tests.support.positions import first_deal, until_all_face_up
from tests.support.server import Site

RESULTS = "**/api/v1/results/"


def names_in_ranking(site):
    return [row["name"] for row in api.ranking(site.url, todays_deal().day)["results"]]


@pytest.fixture
def won(board):
    return board.open_saved(todays_deal(), win(todays_deal(), 30), challenge=True)


def test_a_win_by_real_taps_is_ranked_and_a_changed_line_reaches_the_admin(page, tmp_path):
    deal = todays_deal()
    with Site(tmp_path) as site:
        board = Board(page, site).open()
        board.press("challenge", "draw", "hint", "undo")
        board.play(deal.proof)
        board.expect_state("won")
        board.post("봄이")
        board.expect_rank(1)
        expect(page.locator(".leaders .me")).to_contain_text(re.compile(f"봄이.*{deal.par}", re.S))
        expect(page.locator(".histogram .mine .par")).to_have_text(f"par {deal.par}")
        board.reload().expect_rank(1)

        refused = page.request.post(
            f"{site.url}/api/v1/results/",
            data={"day": str(deal.day), "name": "봄이", "moves": spoiled(deal, 5)},
            headers={"Authorization": f"Bearer {page.evaluate('localStorage[`haru.key`]')}"},
        )
        assert (refused.status, refused.json()["move_number"]) == (422, 5)

        site.haru(
            *("createsuperuser", "--no-input", "--username=admin", "--email="),
            env={"DJANGO_SUPERUSER_PASSWORD": "a long test password"},
        ).check_returncode()
        page.goto(f"{site.url}/admin/")
        page.fill("[name=username]", "admin")
        page.fill("[name=password]", "a long test password")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Rejected replays").first.click()
        expect(page.locator("#result_list tbody tr")).to_contain_text(["봄이"])


def test_the_switch_works_at_once_on_an_untouched_deal_and_later_asks_both_ways(board):
    switch = board.open().action("challenge")
    expect(switch).to_have_attribute("aria-pressed", "false")
    board.press("challenge", "draw")
    expect(switch).to_contain_text(f"1 · par {todays_deal().par}")

    board.press("challenge")
    expect(switch).to_have_attribute("aria-pressed", "true")
    board.press("confirm", "challenge")
    expect(switch).to_have_attribute("aria-pressed", "false")
    board.expect_moves(1)
    board.press("confirm")
    expect(switch).to_have_attribute("aria-pressed", "true")
    board.expect_moves(0)


def test_an_invitation_opens_a_challenge_and_asks_before_an_ordinary_game_is_lost(board):
    deal, page = todays_deal(), board.page
    switch, question = board.action("challenge"), page.get_by_role("alertdialog")
    page.goto(f"{board.site.url}/ranking/")
    board.press("compete")
    expect(switch).to_have_attribute("aria-pressed", "true")

    for moves, told in [(["D"], "finish it first"), (deal.proof, "You won this")]:
        board.save({"v": 1, "day": str(deal.day), "challenge": False, "moves": moves})
        page.goto(f"{board.site.url}/ranking/")
        board.press("compete")
        expect(question).to_contain_text(told)
        question.get_by_role("button", name="Keep this game").tap()
        assert (board.saved()["challenge"], board.saved()["moves"]) == (False, moves)
    page.goto(f"{page.url}#challenge")
    board.press("confirm")
    assert (board.saved()["challenge"], board.saved()["moves"]) == (True, [])


def test_whoever_competes_starts_every_game_as_a_challenge_until_they_switch_it_off(board):
    switch = board.action("challenge")
    board.store("challenge", "true")
    board.open_saved(todays_deal(), ["D"])
    expect(board.action("compete")).to_contain_text("no result")
    board.press("restart", "confirm")
    expect(switch).to_have_attribute("aria-pressed", "true")
    board.reload().press("draw")
    assert board.saved()["challenge"]

    board.press("restart", "confirm", "challenge")
    expect(switch).to_have_attribute("aria-pressed", "false")
    board.reload().press("draw")
    assert not board.saved()["challenge"]


def test_ordinary_moves_cannot_be_redone_into_a_challenge(board):
    board.open().press("draw", "undo", "challenge", "confirm")
    expect(board.action("redo")).to_be_disabled()


def test_the_finish_says_beforehand_what_it_adds(board):
    moves = until_all_face_up(todays_deal())
    finish = board.open_saved(todays_deal(), moves, challenge=True).action("finish")
    expect(finish).to_contain_text("+")
    added = int(re.search(r"\+(\d+)", finish.inner_text())[1])
    board.press("finish")
    board.expect_state("won")
    board.expect_moves(len(moves) + added)


def test_a_refused_name_keeps_the_win_and_asks_for_another(won):
    won.post("운 영 자")
    expect(won.page.locator('input[name="name"]')).to_be_focused()
    expect(won.page.locator("#remark")).to_contain_text("name")
    won.reload().post("<b>hi</b>")
    expect(won.page.locator(".leaders .me .name")).to_have_text("<b>hi</b>")
    expect(won.reload().notices()).to_have_count(0)


def test_enter_in_the_middle_of_a_syllable_posts_once_with_the_whole_name(won, context):
    posts = []
    won.page.on("request", lambda request: request.post_data and posts.append(request))
    won.page.locator('input[name="name"]').fill("가을")
    keyboard = context.new_cdp_session(won.page)
    keyboard.send("Input.imeSetComposition", {"text": "빛", "selectionStart": 1, "selectionEnd": 1})
    won.page.keyboard.press("Enter")
    won.page.keyboard.press("Enter")
    expect(won.page.locator(".leaders .me .name")).to_have_text("가을빛")
    assert [post.post_data_json["name"] for post in posts] == ["가을빛"]


def test_trying_again_keeps_the_best_and_asks_before_dropping_an_unposted_win(won):
    won.post("again")
    expect(won.page.locator("[data-rank]")).to_be_visible()
    won.press("again")
    won.expect_moves(0)
    expect(won.action("challenge")).to_have_attribute("aria-pressed", "true")

    won.open_saved(todays_deal(), win(todays_deal(), 40), challenge=True)
    expect(won.page.locator("#remark")).to_contain_text(f"best of {todays_deal().par + 30} moves")
    expect(won.action("post")).to_be_hidden()
    expect(won.page.locator("#result .lead")).to_have_text("40 moves over par")
    expect(won.page.locator("[data-rank]")).to_contain_text(f"{todays_deal().par + 30} moves")

    won.open_saved(todays_deal(), win(todays_deal(), 20), challenge=True).press("again")
    expect(won.action("confirm")).to_be_visible()


def test_a_result_can_be_deleted_from_the_sheet(won):
    won.post("short-lived")
    won.press("delete")
    assert "short-lived" in names_in_ranking(won.site)
    won.press("confirm")
    expect(won.page.locator("#remark")).to_have_text("Your result has been deleted.")
    assert "short-lived" not in names_in_ranking(won.site)
    expect(won.page.locator("[data-rank]")).to_have_count(0)


def test_a_closed_days_challenge_is_practice_from_the_start_and_offers_no_post(board):
    board.open("/d/2026-01-01/").press("challenge")
    expect(board.page.locator("#toast")).to_contain_text("practice")
    expect(board.action("challenge")).to_contain_text("Practice")
    board.open_saved(first_deal(), first_deal().proof, challenge=True)
    expect(board.page.locator("#remark")).to_contain_text("has closed")
    expect(board.action("post")).to_be_hidden()


def test_ending_a_challenge_on_an_unposted_win_asks_and_then_withdraws_it(won):
    won.press("challenge")
    won.page.keyboard.press("Escape")
    expect(won.action("post")).to_be_visible()
    won.press("challenge", "confirm")
    expect(won.action("post")).to_be_hidden()
    won.open("/d/2026-01-01/").press("hint")
    expect(won.page.locator("#toast p")).to_be_visible()
    expect(won.notices()).to_have_count(0)


def test_the_name_has_a_control_of_its_own_and_the_next_win_is_offered_under_it(won):
    own_name = won.page.locator(".leaders .me .name")
    won.post("kept name")
    expect(own_name).to_have_text("kept name")

    won.press("rename")
    field = won.page.locator("#question input")
    field.fill("Admin")
    won.press("confirm")
    expect(won.page.locator("#question p")).not_to_contain_text("if you like")
    field.fill("new name")
    won.press("confirm")
    expect(own_name).to_have_text("new name")
    won.open_saved(todays_deal(), win(todays_deal(), 20), challenge=True)
    expect(won.page.locator('input[name="name"]')).to_have_value("new name")


def test_it_posts_in_a_browser_as_old_as_ios_15(board):
    board.page.add_init_script("delete AbortSignal.timeout; delete Array.prototype.toSorted")
    board.open_saved(todays_deal(), win(todays_deal(), 30), challenge=True).post()
    expect(board.page.locator("[data-rank]")).to_be_visible()


@pytest.mark.parametrize("failure", ["offline", 502, 429])
def test_a_win_that_cannot_be_sent_waits_and_goes_out_once(won, context, failure):
    if failure == "offline":
        expect(won.action("post")).to_be_visible()
        context.set_offline(True)
    else:
        body = {"json": {"code": "too_many", "message": "…"}} if failure == 429 else {"body": "<p>"}
        won.page.route(RESULTS, lambda route: route.fulfill(status=failure, **body))
    won.post(f"waited {failure}")
    expect(won.page.locator("#remark")).to_contain_text("waits on this device")

    answers = []
    won.page.on("response", lambda got: got.request.post_data and answers.append(got.status))
    won.page.unroute(RESULTS)
    if failure == "offline":
        context.set_offline(False)
    else:
        won.reload()
    expect(won.page.locator("[data-rank]")).to_be_visible()
    won.reload()
    expect(won.page.locator(".leaders .me")).to_contain_text(f"waited {failure}")
    assert [status for status in answers if status < 400] == [201]


def test_a_waiting_win_outlives_its_game_and_can_still_be_renamed(board):
    deal = todays_deal()
    board.store(
        "outbox", json.dumps([{"day": str(deal.day), "name": "Admin", "moves": win(deal, 9)}])
    )
    board.open("/d/2026-01-01/")
    expect(board.page.get_by_role("button", name="Choose a name")).to_be_visible()
    board.reload().page.get_by_role("button", name="Choose a name").tap()
    board.page.locator('#question input[name="name"]').fill("renamed")
    board.page.keyboard.press("Enter")
    expect(board.page.locator("#notices")).to_contain_text("has been posted")
    assert "renamed" in names_in_ranking(board.site)


def test_sharing_gives_the_address_and_no_move(won):
    won.page.evaluate("() => { navigator.share = async (data) => (window.shared = data.text) }")
    won.press("share")
    deal = todays_deal()
    assert won.page.evaluate("shared").splitlines()[1:] == [
        f"Won in {deal.par + 30} moves (par {deal.par})",
        f"{won.site.url}/d/{deal.day}/",
    ]


def test_sharing_falls_back_to_text_that_can_be_selected(won):
    won.page.evaluate("delete Navigator.prototype.share; delete Navigator.prototype.clipboard")
    won.press("share")
    expect(won.page.locator("textarea")).to_have_value(re.compile(f"/d/{todays_deal().day}/$"))


def test_a_waiting_win_goes_out_from_any_page(board):
    letter = {"day": str(todays_deal().day), "name": "elsewhere", "moves": win(todays_deal(), 7)}
    board.store("outbox", json.dumps([letter]))
    with board.page.expect_response(RESULTS):
        board.page.goto(f"{board.site.url}/guide/")
    expect(board.notices()).to_contain_text("has been posted")
    assert "elsewhere" in names_in_ranking(board.site)


def test_practising_a_past_day_leaves_todays_rank_in_place(won):
    won.post()
    expect(won.page.locator("[data-rank]")).to_be_visible()
    won.open_saved(first_deal(), first_deal().proof, challenge=True)
    expect(won.page.locator("#remark")).to_contain_text("has closed")
    expect(won.open().page.locator("[data-rank]")).to_be_visible()
