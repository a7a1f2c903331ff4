"""Draws the icons, the link preview and the README's picture: `python -m tools.pictures`."""

import base64
import tempfile
from pathlib import Path

from django.conf import settings
from playwright.sync_api import Browser, sync_playwright

from game.table import FIRST_DAY, read_table
from tests.support.board import Board
from tests.support.chromium import launch_options
from tests.support.server import Site
from tools.catalogs import ROOT

IMAGES = ROOT / "static" / "img"
STAGE = """
    margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center;
    gap: 36px; overflow: hidden; background: radial-gradient(#1f6552, #123f35); color: #fffdf7;
    font-family: "Noto Sans CJK KR", sans-serif;
"""
PHONE = "border-radius: 26px; box-shadow: 0 0 0 5px #0b241d, 0 16px 40px #0008"


def image(content: bytes, style: str, kind: str = "png") -> str:
    encoded = base64.b64encode(content).decode()
    return f'<img style="{style}" src="data:image/{kind};base64,{encoded}">'


def draw(browser: Browser, body: str, width: int, height: int, path: Path) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(f"<body style='{STAGE}'>{body}")
    page.screenshot(path=path)


def phone(browser: Browser, site: Site, locale: str, moves: int, *, challenge: bool) -> bytes:
    verified = read_table(ROOT / "game" / "data" / "days.txt")[FIRST_DAY]
    assert verified
    page = browser.new_page(
        viewport={"width": 390, "height": 700},
        device_scale_factor=2,
        locale=locale,
        timezone_id="Asia/Seoul",
        reduced_motion="reduce",
    )
    Board(page, site).open_saved(verified, verified.proof[:moves], challenge)
    page.wait_for_load_state("networkidle")
    return page.screenshot()


def main() -> None:
    settings.configure()  # the board's helper asks Django for the date
    with tempfile.TemporaryDirectory() as data, Site(data) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        # Small enough to survive the round mask that Android puts on it.
        icon = image((IMAGES / "icon.svg").read_bytes(), "width: 66%", "svg+xml")
        for size in (192, 512):
            draw(browser, icon, size, size, IMAGES / f"icon-{size}.png")

        phones = [
            phone(browser, site, "ko-KR", 52, challenge=False),
            phone(browser, site, "en-US", 72, challenge=True),
            phone(browser, site, "ko-KR", 999, challenge=False),
        ]
        row = "".join(image(each, f"width: 312px; {PHONE}") for each in phones)
        draw(browser, row, 1100, 630, ROOT / "docs" / "screenshot.png")

        title = '<div><h1 style="font-size: 80px; margin: 0">하루 솔리테어</h1>'
        title += '<p style="font-size: 44px; margin: 0; color: #f0c75e">Haru Solitaire</p></div>'
        board = image(phones[0], f"width: 500px; margin: 360px 0 0 30px; {PHONE}")
        draw(browser, title + board, 1200, 630, IMAGES / "preview.png")


if __name__ == "__main__":
    main()
