"""Midnight, time zones and clocks that are wrong."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from game.days import calendar
from tests.support.board import Board, todays_deal
from tests.support.server import Site


def new_deal_notice(board):
    return board.page.get_by_text("A new day’s deal is ready.")


def ms_until_midnight():
    return int((calendar.ends_at(calendar.today()) - datetime.now(UTC)).total_seconds() * 1000)


def test_a_game_won_after_midnight_stays_and_goes_to_its_own_day(board):
    deal = todays_deal()
    board.page.clock.install()
    board.open_saved(deal, deal.proof[:-1], challenge=True)
    expect(new_deal_notice(board)).to_have_count(0)
    board.page.clock.fast_forward(ms_until_midnight() + 180_000)
    expect(new_deal_notice(board)).to_be_visible()

    board.play(deal.proof[-1:])
    board.expect_state("won")
    assert board.saved()["day"] == str(deal.day)
    with board.page.expect_request("**/results/") as posted:
        board.post()
    assert posted.value.post_data_json["day"] == str(deal.day)


def test_a_tab_that_wakes_after_three_days_notices_at_once(board):
    board.page.clock.install()
    board.open()
    board.page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=30))
    board.page.clock.set_system_time(datetime.now(UTC) + timedelta(days=3))
    board.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    assert new_deal_notice(board).is_visible()


@pytest.mark.parametrize(
    ("zone", "clock_error"),
    [("America/Los_Angeles", -3), ("Europe/Berlin", 0), ("Pacific/Auckland", 400)],
)
def test_every_device_gets_the_servers_day_and_the_next_in_local_time(
    phone, site, zone, clock_error
):
    page = phone(timezone_id=zone)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=clock_error))
    board = Board(page, site).open()
    expect(board.element).to_have_attribute("data-day", str(calendar.today()))
    expect(new_deal_notice(board)).to_have_count(0)
    local = calendar.ends_at(calendar.today()).astimezone(ZoneInfo(zone))
    board.press("menu")
    expect(page.locator("#next-deal")).to_have_text(f"Next deal: {local:%-I:%M %p}")
    page.keyboard.press("Escape")
    board.press("draw")
    assert board.saved()["moves"] == ["D"]


def day_in(board, day):
    return board.page.locator(f'[data-calendar-day="{day}"]')


def test_the_calendar_marks_days_and_opens_them_by_keyboard(story):
    page, days = story.at(24 * 400).page, calendar.table()
    won, waiting = days[date(2026, 1, 30)], days[date(2026, 1, 31)]
    story.open_saved(won, won.proof)
    story.open_saved(waiting, []).press("draw", "past")
    assert story.saved(won.day) is None
    expect(day_in(story, won.day)).to_have_attribute("data-mark", "won")
    expect(day_in(story, waiting.day)).to_have_attribute("data-mark", "playing")
    expect(day_in(story, waiting.day)).to_be_focused()

    for key, day in [("PageDown", "02-28"), ("ArrowRight", "03-01"), ("Shift+PageUp", "01-01")]:
        page.keyboard.press(key)
        expect(day_in(story, f"2026-{day}")).to_be_focused()
    page.keyboard.press("Escape")
    expect(story.action("past")).to_be_focused()

    story.press("past")
    page.evaluate("() => { navigator.share = async (data) => (window.shared = data.text) }")
    page.get_by_role("button", name="Send this deal").tap()
    assert page.wait_for_function("window.shared").json_value().endswith(page.url)

    story.press("past")
    page.get_by_role("button", name="Clear the marks").tap()
    story.press("confirm")
    expect(day_in(story, waiting.day)).to_be_focused()
    expect(page.locator("[data-mark]")).to_have_count(0)
    story.expect_moves(1)
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Space")
    expect(story.element).to_have_attribute("data-day", "2026-01-24")


def test_past_deals_open_from_the_notice_when_the_table_has_run_out(page, tmp_path):
    table = tmp_path / "short.txt"
    table.write_text(
        f"2026-01-01 0 {calendar.table()[calendar.parse_day('2026-01-01')].proof_text}\n"
    )
    with Site(tmp_path, env={"HARU_DAYS_TABLE": table}) as site:
        board = Board(page, site).open()
        board.expect_state("no-deal")
        board.press("past")
        expect(day_in(board, "2026-01-02")).to_be_disabled()
        day_in(board, "2026-01-01").tap()
        board.expect_state("playing")


def test_a_past_deal_is_marked_can_be_sent_and_has_todays_one_tap_away(board):
    page = board.open("/d/2026-01-01/?lang=en").page
    expect(page.get_by_role("heading", name="Past deal", exact=True)).to_be_visible()
    assert "Next deal" not in page.inner_text("body")
    page.evaluate("() => { navigator.share = async (data) => (window.shared = data.text) }")
    board.press("share")
    sent = page.wait_for_function("window.shared").json_value()
    assert sent.splitlines() == ["Haru Solitaire, January 1, 2026", page.url]
    board.press("today")
    expect(board.element).to_have_attribute("data-day", str(calendar.today()))
    expect(board.action("today")).to_have_count(0)


def test_after_a_win_one_tap_opens_another_days_deal(board):
    board.open_saved(todays_deal(), todays_deal().proof).press("another")
    board.expect_state("playing")
    assert board.element.get_attribute("data-day") < str(calendar.today())
