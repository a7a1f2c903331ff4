"""Draws the icons, the link preview and the README's picture: `python -m tools.pictures`."""

import base64
import tempfile
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from playwright.sync_api import Browser, sync_playwright

from game.days.calendar import SEOUL
from game.days.table import FIRST_DAY, read_table
from tests.support.board import HOLD_HALF_WAY, Board
from tests.support.chromium import launch_options
from tests.support.clocked_site import ClockedSite
from tests.support.server import Site
from tools.catalogs import ROOT

IMAGES = ROOT / "static" / "img"
NOON = datetime.combine(FIRST_DAY, time(12), SEOUL)
# A win of the first day, with the detours that a player might make.
WIN = """
    D 7H-1 6S-1 QS-7 D D D JD-7 D D D TC-7 D D AC-F D D D D D D D D 4H-5 D D 7C-3 D D 9H-7 AS-F
    8S-7 KH-1 D D 3C-5 D AH-F R D D D 6D-3 5S-3 4D-3 5D-1 JS-6 3H-4 4C-1 2H-F 8H-4 9S-3 3H-F 2S-F
    3C-3 4H-F 5H-F 2C-F KD-4 JC-7 3C-F 4C-F 5C-F QD-5 TD-5 KS-3 4S-1 D 7D-6 D 3S-F 4S-F D 6H-F
    6S-6 7H-F D 7D-1 QC-4 KC-5 D 6C-F D D D D 7H-6 JH-4 7H-F D D R D D TS-4 D QD-5 D D D 9D-4 8C-4
    TH-7 AD-F 2D-F R D 9C-7 D 3D-F 4D-F 5D-F 5S-F 6S-F 6D-F 7D-F 7C-F 8C-F 8H-F 9C-F 8S-4 9H-F
    TC-F TH-F JC-F TS-1 JH-F QC-F QH-F QS-4 KH-F QD-3 KC-F D 7S-F 8S-F 9S-F D 8D-F 9D-F TD-F TS-F
    JS-F JD-F QD-F QS-F KS-F KD-F
"""
STAGE = """
    margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center;
    gap: 36px; overflow: hidden; background: radial-gradient(#1f6552, #123f35); color: #fffdf7;
    font-family: "Noto Sans CJK KR", sans-serif;
"""
KOREAN_PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 780}, "locale": "ko-KR"}
ENGLISH_DESKTOP: dict[str, Any] = {
    "viewport": {"width": 1280, "height": 860},
    "locale": "en-US",
    "reduced_motion": "reduce",
}
FRAME = "border-radius: 26px; box-shadow: 0 0 0 5px #0b241d, 0 16px 40px #0008"


def image(content: bytes, style: str, kind: str = "png") -> str:
    encoded = base64.b64encode(content).decode()
    return f'<img style="{style}" src="data:image/{kind};base64,{encoded}">'


def draw(browser: Browser, body: str, width: int, height: int, path: Path) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(f"<body style='{STAGE}'>{body}")
    page.screenshot(path=path)


def open_board(browser: Browser, site: Site, device: dict[str, Any]) -> Board:
    page = browser.new_page(
        device_scale_factor=2, has_touch=True, timezone_id="Asia/Seoul", **device
    )
    return Board(page, site)


def picture(board: Board) -> bytes:
    return bytes(board.page.screenshot())


def three_screens(browser: Browser, site: ClockedSite) -> list[bytes]:
    """A game and its win on a phone, and a review on a desktop."""
    verified = read_table(ROOT / "game" / "days" / "days.txt")[FIRST_DAY]
    assert verified
    playing = picture(
        open_board(browser, site, KOREAN_PHONE).open_saved(verified, verified.proof[:52])
    )

    winning = open_board(browser, site, KOREAN_PHONE).open_before_the_win(verified)
    winning.play(verified.proof[-1:])
    winning.expect_state("won")
    winning.page.evaluate(HOLD_HALF_WAY)
    won = picture(winning)

    reviewing = open_board(browser, site, ENGLISH_DESKTOP)
    reviewing.open_saved(verified, WIN.split(), challenge=True).action("post").wait_for()
    site.set_clock(NOON + timedelta(days=1))
    reviewing.open(f"/d/{FIRST_DAY}/").press("review")
    reviewing.page.locator('[data-review="done"]').wait_for(timeout=240_000)
    reviewing.page.locator('[data-moment][data-kind="hindsight"]').last.tap()
    return [playing, won, picture(reviewing)]


def main() -> None:
    settings.configure()  # `Board` asks the calendar for today.
    with (
        tempfile.TemporaryDirectory() as data,
        ClockedSite(Path(data), NOON) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        # It is small enough to survive the round mask that Android puts on it.
        icon = image((IMAGES / "icon.svg").read_bytes(), "width: 66%", "svg+xml")
        for size in (192, 512):
            draw(browser, icon, size, size, IMAGES / f"icon-{size}.png")

        screens = three_screens(browser, site)
        row = "".join(image(each, f"height: 540px; {FRAME}") for each in screens)
        draw(browser, row, 1490, 610, ROOT / "docs" / "screenshot.png")

        title = '<div><h1 style="font-size: 80px; margin: 0">하루 솔리테어</h1>'
        title += '<p style="font-size: 44px; margin: 0; color: #f0c75e">Haru Solitaire</p></div>'
        board = image(screens[0], f"width: 500px; margin: 360px 0 0 30px; {FRAME}")
        draw(browser, title + board, 1200, 630, IMAGES / "preview.png")


if __name__ == "__main__":
    main()
