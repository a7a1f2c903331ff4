"""The morning's round at 390 px, and stepping through a line when things go wrong."""

import pytest
from playwright.sync_api import expect

from game.days.calendar import offered_deal, today
from tests.support.api import ask, post, post_line
from tests.support.axe import assert_accessible
from tests.support.lines import spoiled, win
from tests.support.server import ADMIN_PASSWORD, Site

REJECTED = "/admin/leaderboard/rejectedreplay/"
LONG_NAME = "가" * 20


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("desk"), {"HARU_RATE_LIMIT": "off"}) as running:
        running.create_admin("dawn")
        yield running


@pytest.fixture
def desk(page, site):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(f"{site.url}/admin/")
    page.get_by_label("Username").fill("dawn")
    page.get_by_label("Password").fill(ADMIN_PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.locator("#round")).to_be_visible()
    yield page
    assert errors == []


def assert_fits_and_is_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_the_round_is_done_without_leaving_it(desk, site):
    deal = offered_deal(today())
    for name, extra in [("봄이", 2), (LONG_NAME, 2), ("Rude", 6), ("010-1234-5678", 9)]:
        post_line(site, name, win(deal, extra), deal)
    for number in range(1, 6):
        post_line(site, "Tamperer", spoiled(deal, number), deal)
    desk.reload()
    assert_fits_and_is_accessible(desk)
    desk.evaluate("window.stayed = true")

    def press(section, button, outcome):
        desk.locator(section).get_by_role("button", name=button).first.click()
        expect(desk.locator(".messagelist")).to_contain_text(outcome)
        expect(desk.locator(".messagelist")).to_be_in_viewport()

    press("#rejected", "Mark as reviewed", "5 rows: Done")
    desk.locator("#marked summary").click()
    desk.locator("#marked").get_by_label("Note for the log").fill("Copied")
    press("#marked", "Remove only the copies", "Remove from the ranking, 1 row: Done")
    press("#held", "Pass the name", "Pass the name, 1 row: Done")
    desk.get_by_label("Rude").check()
    press("#first-page", "Hide the ticked names", "Hide the name, 1 row: Done")
    expect(desk.locator("#first-page")).to_be_in_viewport()
    expect(desk.locator("#first-page bdi")).to_have_text(["봄이", "010-1234-5678"])
    expect(desk.locator(".waiting-counts b")).to_have_text(["0", "0", "0"])
    assert desk.evaluate("window.stayed")

    desk.get_by_role("link", name="Decisions").first.click()
    desk.get_by_role("row", name="Copied").get_by_role("link").click()
    expect(desk.locator(".entries").first).to_contain_text(LONG_NAME)
    assert_fits_and_is_accessible(desk)


def test_one_tap_decides_one_thing_and_other_work_stays(desk, site):
    deal = offered_deal(today())
    for extra, name in enumerate(["first.com", "second.com", "third.com", "Ticked"], start=11):
        post_line(site, name, win(deal, extra), deal)
    other = desk.context.new_page()
    other.goto(desk.url)
    desk.clock.install(time=0)
    desk.reload()
    desk.clock.pause_at(3600)
    cards, message = desk.locator("#held article"), desk.locator(".messagelist")
    cards.last.get_by_text("Add a note").click()
    cards.last.get_by_label("Note for the log").fill("Half a thought")
    desk.get_by_label("Ticked").check()

    button = cards.first.get_by_role("button", name="Pass the name")
    button.tap()
    expect(message).to_contain_text("Done. first.com")
    desk.clock.run_for(500)
    button.tap(force=True)  # the next card's, by now
    desk.clock.resume()
    expect(desk.get_by_label("Ticked")).to_be_checked()
    expect(cards.last.get_by_label("Note for the log")).to_have_value("Half a thought")
    message.get_by_role("button", name="Undo").tap()
    expect(message).to_contain_text("undone. first.com")
    expect(cards.locator("bdi")).to_have_text(["first.com", "second.com", "third.com"])

    cards.first.get_by_role("button", name="Turn the name down").tap()
    expect(cards).to_have_count(2)
    other.get_by_role("button", name="Pass the name").first.tap()
    expect(other.locator(".messagelist")).to_contain_text("This has changed")

    desk.goto(f"{site.url}/admin/leaderboard/result/?q=first.com")
    row = desk.locator("#result_list tbody tr")
    row.scroll_into_view_if_needed()
    for words in (f"{deal.par + 11} moves", "Name turned down"):
        expect(row.get_by_text(words)).to_be_in_viewport(ratio=1)


def test_all_rows_are_selected_and_asked_about(desk, site):
    deal = offered_deal(today())
    for number in range(51):
        post(site.url, number, deal.day, ["D"], "Many")
    desk.goto(f"{site.url}{REJECTED}?q=many")
    assert_fits_and_is_accessible(desk)
    menu = desk.get_by_label("Action:")
    assert menu.bounding_box()["width"] > 300
    menu.select_option(label="Mark as reviewed")
    desk.locator("#action-toggle").check()
    desk.get_by_role("button", name="Select all 51").click()
    desk.get_by_role("button", name="Go", exact=True).click()
    expect(desk.get_by_role("heading", name="Mark as reviewed: 51 rows?")).to_be_visible()
    assert_fits_and_is_accessible(desk)
    desk.get_by_role("button", name="Yes").click()
    expect(desk.locator(".messagelist")).to_contain_text("51 rows: Done")
    expect(desk.locator("#searchbar")).to_have_value("many")


def test_stepping_keeps_every_click_and_tells_each_failure(desk, site):
    deal = offered_deal(today())
    post_line(site, "Stepper", spoiled(deal, 30), deal)
    desk.goto(f"{site.url}{REJECTED}?q=stepper")
    desk.get_by_role("link", name="Stepper").click()
    board, failure = desk.locator(".desk-board"), desk.locator(".failures")
    back = desk.get_by_role("link", name="Step back")
    entries = desk.evaluate("history.length")

    back.evaluate("link => { for (let count = 0; count < 7; count++) link.click(); }")
    expect(board).to_have_attribute("data-moves", "22")
    assert desk.evaluate("history.length") == entries

    desk.context.set_offline(True)
    back.click()
    expect(failure.get_by_text("no proper answer")).to_be_visible()
    desk.context.set_offline(False)
    cookies = desk.context.cookies()
    desk.context.clear_cookies()
    back.click()
    expect(failure.get_by_text("logged out")).to_be_visible()
    desk.context.add_cookies(cookies)
    back.click()
    expect(board).to_have_attribute("data-moves", "21")
    expect(failure.locator("p:visible")).to_have_count(0)

    ask("DELETE", f"{site.url}/api/v1/me/", "Stepper")
    back.click()
    expect(failure.get_by_text("has been deleted")).to_be_visible()
    expect(board).to_have_attribute("data-moves", "21")
    desk.locator(".breadcrumbs").get_by_role("link", name="Rejected replays").click()
    expect(desk.locator("#searchbar")).to_have_value("stepper")
