"""With the server really gone, after one visit."""

import shutil
import sys
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from game.days import calendar
from tests.support.board import Board, todays_deal
from tests.support.chromium import launch_options
from tests.support.server import ROOT, SHARED_STATIC_FILES, Site, wait_until

KEPT = """async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const kept = await Promise.all(all.map((cache) => cache.keys()));
    return kept.flat().map(({ url }) => new URL(url).pathname);
}"""


def visit(phone, site):
    board = Board(phone(service_workers="allow"), site).open()
    wait_until(lambda: board.page.evaluate("!!navigator.serviceWorker.controller"), "the worker")
    return board


def face_up_at_the_deal(day):
    columns = calendar.table()[day].position().columns
    return {column.up[0]: str(number) for number, column in enumerate(columns, start=1)}


def test_today_the_past_and_the_next_thirty_days_open_offline(phone, tmp_path):
    with Site(tmp_path) as site:
        board = visit(phone, site)
        board.press("draw")
        board.page.goto(f"{site.url}/admin/")
        board.page.goto(f"{site.url}/api/v1/days/{todays_deal().day}/ranking/")
    kept = board.open().page.evaluate(KEPT)
    assert {path for path in kept if not path.startswith("/static/")} == {"/offline/", "/guide/"}
    board.expect_moves(1)
    board.press("hint")
    expect(board.page.locator("[data-hint]").first).to_be_visible()

    won = calendar.table()[calendar.parse_day("2026-01-02")]
    board.open_saved(won, won.proof, challenge=True).press("shorten")
    expect(board.page.locator("[data-projected]")).to_contain_text(f"{won.par} moves")

    board.open("/d/2026-01-02/?lang=ko").press("past")
    board.page.get_by_title("2026년 1월 1일 목요일").tap()
    expect(board.element).to_have_attribute("data-day", "2026-01-01")
    assert board.face_up() == face_up_at_the_deal(calendar.parse_day("2026-01-01"))
    board.press("menu")
    board.page.get_by_role("link", name="게임 방법").tap()
    expect(board.page.get_by_role("heading", name="규칙")).to_be_visible()

    for path in ("/d/2026-01-01", "/d/2026-01-01/에서"):
        assert board.open(path).face_up() == face_up_at_the_deal(calendar.parse_day("2026-01-01"))
    for path, reason in [
        ("/d/2026-13-45/", "no such day"),
        ("/d/2026-02-30/", "no such day"),
        ("/d/2025-12-31/", "before the first deal"),
        ("/ranking/", "needs a connection"),
    ]:
        expect(board.open(path).page.locator("#no-deal")).to_contain_text(reason)
        assert "Invalid" not in board.page.inner_text("header")

    board.open(f"/link/#k={'k' * 48}&end")
    assert board.page.evaluate("location.pathname + location.hash") == "/link/"

    last = calendar.today() + timedelta(days=30)
    board.open(f"/d/{last}/").expect_state("no-deal")
    expect(board.page.locator("#no-deal")).to_contain_text("has not come yet")
    board.page.clock.set_system_time(datetime.now(UTC) + timedelta(days=30))
    for path in ("/", f"/d/{last}/"):
        assert board.open(path).face_up() == face_up_at_the_deal(last)

    board.page.clock.set_system_time(datetime.now(UTC) + timedelta(days=31))
    expect(board.open().page.locator("#no-deal")).to_contain_text("Connect and try again")
    expect(board.page.locator("#no-deal a")).to_be_hidden()


def test_it_can_be_installed(playwright, site, tmp_path):
    with playwright.chromium.launch_persistent_context(tmp_path, **launch_options()) as app:
        page = Board(app.new_page(), site).open().page
        report = app.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert report["installabilityErrors"] == []


@pytest.mark.usefixtures("site")
def test_a_new_release_arrives_with_the_next_visit_and_the_game_is_kept(phone, tmp_path):
    checkout = tmp_path / "checkout"
    for folder in ("haru_site", "game", "leaderboard", "templates", "static"):
        shutil.copytree(ROOT / folder, checkout / folder)
    shutil.copy(ROOT / "manage.py", checkout)
    shutil.copytree(SHARED_STATIC_FILES, tmp_path / "static")
    site = Site(tmp_path, command=(sys.executable, str(checkout / "manage.py")))
    with site:
        board = visit(phone, site)
        board.press("draw", "draw")
    old_files = board.page.evaluate(KEPT)

    with (checkout / "static/js/pages/play.js").open("a") as script:
        script.write('document.title = "Second release";\n')
    with site:
        expect(board.open().page).to_have_title("Second release")
        old_entry = next(path for path in old_files if "/pages/play." in path)
        wait_until(lambda: old_entry not in board.page.evaluate(KEPT), "the old files to go")
    expect(board.open().page).to_have_title("Second release")
    board.expect_moves(2)
