"""A win through midnight, the morning's close, failures and other players."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.lines import win

RESULTS = "**/api/v1/results/"


def test_an_unposted_win_is_offered_until_it_is_posted(story):
    story.win(9).at(25).open().press("draw")
    expect(story.notices()).to_contain_text("has not been posted yet")
    story.reload().notices().get_by_role("button", name="Choose a name").tap()
    story.post("늦깎이")
    expect(story.notices()).to_contain_text("has been posted")
    assert story.ranked() == [("늦깎이", 9)]
    story.reload().expect_no_notice()

    key = story.page.evaluate("localStorage['haru.key']")
    story.page.request.delete(
        f"{story.site.url}/api/v1/me/", headers={"Authorization": f"Bearer {key}"}
    )
    story.wake()
    expect(story.notices()).to_contain_text("is not in the ranking")


def test_the_offer_ends_when_it_is_declined_or_the_ranking_closes(story):
    story.win(9).at(25).open().notices().get_by_role("button", name="Don’t post").tap()
    story.reload().expect_no_notice()
    expect(story.open(story.path).action("post")).to_be_visible()

    story.at(23).win(8).at(25).open()
    expect(story.notices()).to_be_visible()
    story.at(30.1).wake()
    expect(story.notices()).to_have_count(0)


def test_the_morning_after_tells_the_final_standing_once_and_starts_a_challenge(story):
    story.win(9).post_and_wait("봄이")
    story.rival("later", 3)
    story.at(32).open()
    expect(story.notices()).to_contain_text("#2 of 2. 9 moves over par.")
    review = story.notices().get_by_role("link", name="Review").get_attribute("href")
    expect(story.action("challenge")).to_have_attribute("aria-pressed", "true")
    expect(story.page.locator("#shortcuts").get_by_role("link", name="Ranking")).to_be_visible()
    story.reload().expect_no_notice()

    story.press("challenge")
    story.page.get_by_role("button", name="Switch it back on").tap()
    expect(story.action("challenge")).to_have_attribute("aria-pressed", "true")
    assert story.stored("challenge") is True
    story.press("challenge")
    expect(story.at(56).open().action("challenge")).to_have_attribute("aria-pressed", "false")
    expect(story.open(review).page.locator("[data-timeline]")).to_be_visible()


def test_what_is_shared_is_the_rank_that_is_shown(story):
    story.win(9).post_and_wait()
    story.rival("later", 3)
    story.reload().expect_rank(2)
    story.rival("latest", 2)
    story.wake()
    story.expect_rank(3)
    story.page.evaluate("() => { navigator.share = async (data) => (window.shared = data.text) }")
    story.press("share")
    assert "#3 of 3" in story.page.evaluate("shared")

    story.page.route("**/result/", lambda route: route.abort())
    story.wake()
    expect(story.page.locator("#remark")).to_contain_text("as it last stood")


def test_the_sheet_follows_the_circle_and_survives_the_night(story, friend):
    story.win(9).page.route("**/field/", lambda route: route.abort(), times=1)
    with story.page.expect_event("requestfailed"):
        story.post_and_wait("봄이")
    mina = friend().become("Mina")
    circle = mina.ask("POST", "circles/", name="가족", member_name="Mina").json()
    story.page.request.post(
        f"{story.site.url}/api/v1/circles/join/",
        data={"invite": circle["invite"], "member_name": "봄이"},
        headers={"Authorization": f"Bearer {story.page.evaluate('localStorage[`haru.key`]')}"},
    )
    story.wake()
    expect(story.page.locator("#field")).to_contain_text("1 of 2 posted")

    story.at(32).wake()
    expect(story.page.locator("#remark")).to_contain_text("final standing")
    expect(story.action("challenge")).not_to_contain_text("Practice")
    sheet, notice = story.page.locator("#result").bounding_box(), story.notices().bounding_box()
    assert sheet["y"] + sheet["height"] <= notice["y"]
    story.notices().get_by_role("button", name="Open it").tap()
    expect(story.notices()).to_contain_text("Your final standing")
    cards, notice = story.element.bounding_box(), story.notices().bounding_box()
    assert cards["y"] + cards["height"] <= notice["y"]


def test_a_second_tap_does_not_land_on_what_the_first_brought_up(story):
    story.win(9).press("shorten")
    resume = story.action("resume").bounding_box()
    x, y = resume["x"] + resume["width"] - 25, resume["y"] + resume["height"] - 15
    # With its animations stopped, the page's moment lasts however slow the machine is.
    browser = story.page.context.new_cdp_session(story.page)
    browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
    for _ in range(2):
        story.page.touchscreen.tap(x, y)
    expect(story.action("redo-all")).to_be_visible()
    expect(story.page.locator("#menu")).to_be_hidden()
    story.page.evaluate("document.getAnimations().forEach(each => each.finish())")
    expect(story.page.locator(".cover")).to_have_count(0)
    story.page.touchscreen.tap(x, y)
    expect(story.page.locator("#menu")).to_be_visible()

    story.at(32).open_saved(story.deal, win(story.deal, 9), challenge=True)
    expect(story.action("review")).to_be_visible()
    review = story.action("review").bounding_box()
    x, y = review["x"] + review["width"] / 2, review["y"] + review["height"] / 2
    browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
    story.page.touchscreen.tap(x, y)
    expect(story.page.locator("[data-review]")).to_be_visible()
    assert story.page.evaluate(f"document.elementFromPoint({x}, {y}).className") == "cover"


def test_a_deleted_result_is_not_offered_the_next_day(story):
    story.win(9).post_and_wait()
    story.press("delete", "confirm")
    expect(story.page.locator("#remark")).to_contain_text("deleted")
    story.at(25).open().expect_no_notice()
    story.at(32).open().expect_no_notice()
    assert story.ranked() == []


def test_a_post_under_way_in_another_tab_does_not_undo_a_deletion(story, context):
    held = []
    story.win(9).page.route(RESULTS, lambda route: held.append(route))
    with story.page.expect_request(RESULTS):
        story.post("too slow")
    other = Board(context.new_page(), story.site).open()
    other.press("delete", "confirm")
    expect(other.page.locator("#remark")).to_contain_text("being deleted")

    with context.expect_event("response", lambda response: response.status == 204):
        held[0].continue_()
    assert story.ranked() == []
    expect(story.page.locator("[data-rank]")).to_have_count(0)


def test_a_post_whose_answer_was_lost_has_its_rank_in_the_morning(story):
    story.win(9).page.route(RESULTS, lambda route: (route.fetch(), route.abort()), times=1)
    story.post("봄이")
    expect(story.page.locator("#remark")).to_contain_text("waits on this device")
    story.page.goto("about:blank")
    story.at(32).open()
    expect(story.notices()).to_contain_text("final standing")
    assert "#1." in story.notices().inner_text()


@pytest.mark.parametrize(("hours", "offers"), [(20, 1), (32, 0)], ids=["open", "closed"])
def test_a_linked_browsers_post_that_was_left_in_doubt_is_told_of_in_mid_game(story, hours, offers):
    def break_off(route):
        page.route("**/api/**", lambda route: route.abort())
        route.abort()

    page = story.page
    story.store("has-link", "true")
    story.win(9).page.route(RESULTS, break_off, times=1)
    story.post()
    expect(page.locator("#remark")).to_contain_text("not yet known whether it arrived")
    story.press("again")
    story.at(hours).page.unroute("**/api/**")
    page.evaluate("dispatchEvent(new Event('online'))")
    notice = story.notices().filter(has_text="is not in the ranking")
    expect(notice).to_be_visible()
    expect(notice.get_by_role("button", name="Choose a name and post")).to_have_count(offers)
    assert story.ranked() == []


def test_the_final_standing_goes_with_its_result(story):
    story.win(9).post_and_wait()
    story.at(32).page.goto(f"{story.site.url}/privacy/")
    expect(story.notices()).to_contain_text("final standing")
    story.page.locator('[data-delete="everything"]').tap()
    story.press("confirm")
    expect(story.notices()).to_have_count(0)


def test_the_final_standing_goes_when_its_review_opens_on_the_same_page(story):
    story.win(9).post_and_wait()
    story.press("again")
    story.at(32).open(story.path).notices().get_by_role("link", name="Review").tap()
    expect(story.page.locator("[data-review]")).to_be_visible()
    expect(story.notices()).to_have_count(0)


def test_a_win_that_is_sent_too_late_is_told_so_on_whatever_page(story):
    story.win(9).page.route(RESULTS, lambda route: route.abort())
    story.post()
    expect(story.page.locator("#remark")).to_contain_text("waits on this device")
    story.page.goto("about:blank")
    story.page.unroute(RESULTS)
    story.at(32).page.goto(f"{story.site.url}/guide/")
    expect(story.notices()).to_contain_text("after the ranking had closed")


def test_setting_the_devices_clock_forward_does_not_open_the_review(story):
    story.win(9)
    story.page.clock.set_system_time(story.page.evaluate("Date.now() / 1000") + 3 * 86_400)
    with story.page.expect_response("**/ranking/?limit=*"):
        story.wake()
    expect(story.action("review")).to_be_hidden()
    story.open(f"{story.path}#review")
    expect(story.page.locator("#toast")).to_contain_text("once this day’s ranking has closed")
    assert "known" not in story.stored(f"day.{story.element.get_attribute('data-day')}")

    story.at(20).open()
    story.at(30.1).wake()
    expect(story.action("review")).to_be_visible()
    expect(story.action("post")).to_be_hidden()


def test_a_ranking_that_closes_while_the_page_still_loads_opens_the_review(story):
    story.win(9)
    held = []
    story.page.route("**/app/board-extras.*", lambda route: held.append(route))
    with story.page.expect_request("**/app/board-extras.*"):
        story.at(20).open()
    # With its timers stopped, the page cannot make up for a lost wake at its next look at the time.
    story.page.clock.pause_at(story.page.evaluate("Date.now() / 1000") + 60)
    story.at(30.1).wake()
    held[0].continue_()
    expect(story.action("review")).to_be_visible()
