"""Every page and sheet, from a small phone to a desktop, with large text and the longest names.

To add a screen, reach it and call `walk.look`, which resizes it through all the sizes.
With WALK_PICTURES=FOLDER it also saves a picture of each screen at each size.
"""

import os
from datetime import date, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.days import calendar
from tests.browser.test_fork import DAY as STUCK_DAY
from tests.browser.test_fork import STUCK
from tests.support import api
from tests.support.axe import assert_accessible
from tests.support.board import Board
from tests.support.clocked_site import ClockedSite
from tests.support.lines import win
from tests.support.positions import until_all_face_up
from tests.support.server import ROOT

LAYOUT_FAULTS = (ROOT / "tests/support/layout_faults.js").read_text().rstrip().removesuffix(";")
PICTURES = os.environ.get("WALK_PICTURES")
SET_OPACITY = "opacity => document.body.style.opacity = opacity"
PHONES = [(320, 568), (360, 640), (390, 844)]
DESKTOP = (1440, 900)
# By the browser's font, in pixels. The walk goes on at the last of them.
WINDOWS = {32: PHONES, 16: [DESKTOP, (1024, 768), (768, 1024), *PHONES]}
LEAST_CARD_ON_A_DESKTOP = 100
WIDEST_NAMES = ["가" * 20, "W" * 20, "👨‍👩‍👧‍👦" * 2 + "뷁" * 6]
DAY = date(2026, 12, 23)
EVENING = datetime(2026, 12, 23, 20, tzinfo=calendar.SEOUL)
MORNING = datetime(2026, 12, 24, 8, tzinfo=calendar.SEOUL)
NEXT_MONDAY = datetime(2026, 12, 28, 8, tzinfo=calendar.SEOUL)
# Only the tally knows of this crowd, and ranks come from the tally.
ADD_A_CROWD = f"""
from django.db.models import F
from leaderboard.models import Tally
best = Tally.objects.filter(day="{DAY}").order_by("move_count")[1]
Tally.objects.filter(pk=best.pk).update(players=F("players") + 1_234_567)
"""


@pytest.fixture(scope="module")
def crowded_site(tmp_path_factory):
    data = tmp_path_factory.mktemp("crowded")
    with ClockedSite(data, EVENING, env={"HARU_RATE_LIMIT": "off"}) as site:
        for number, extra in enumerate([0, 3, 20, 21, 40, 1000]):
            name = WIDEST_NAMES[number % len(WIDEST_NAMES)]
            api.post(site.url, number, DAY, api.win(DAY, extra), name).raise_for_status()
        site.haru("shell", "-c", ADD_A_CROWD).check_returncode()
        yield site


class Walk(Board):
    def __init__(self, page, site, language):
        super().__init__(page, site)
        self.language = language
        self.deal = calendar.table()[DAY]
        self.faults = []
        self.devtools = page.context.new_cdp_session(page)
        self.set_time(EVENING)

    def set_time(self, moment):
        self.site.set_clock(moment)
        self.page.clock.set_system_time(moment)

    def visit(self, path):
        self.page.goto(self.site.url + path, wait_until="networkidle")

    def look(self, screen, main=None):
        """Checks the screen at every size. `main` is the action of the button to keep in view."""
        selector = main and f'[data-action="{main}"]'
        expect(self.page.locator(".cover")).to_have_count(0)
        # Painting is most of a resize's time, and only pictures need it.
        self.page.evaluate(SET_OPACITY, 1 if PICTURES else 0)
        for font, windows in WINDOWS.items():
            self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            for width, height in windows:
                self.page.set_viewport_size({"width": width, "height": height})
                size = f"{screen}-{self.language}-{width}-{font}px"
                least = LEAST_CARD_ON_A_DESKTOP if (width, height) == DESKTOP else 0
                found = self.page.evaluate(LAYOUT_FAULTS, {"main": selector, "leastCard": least})
                self.faults += [f"{size}: {fault}" for fault in found]
                if PICTURES:
                    self.page.screenshot(path=Path(PICTURES, f"{size}.png"))
        self.page.evaluate(SET_OPACITY, 1)
        if self.page.locator("#result").count() and main != "confirm":
            expect(self.page.locator("#result .primary")).to_have_attribute("data-action", main)
        assert_accessible(self.page)


@pytest.fixture(params=[("ko", "light"), ("en", "dark")], ids=["ko-light", "en-dark"])
def walk(request, phone, crowded_site):
    language, scheme = request.param
    walker = Walk(phone(locale=language, color_scheme=scheme), crowded_site, language)
    yield walker
    assert not walker.faults, "\n".join(walker.faults)


def test_the_walk_sees_what_overflows_overlaps_is_too_small_or_is_out_of_view(page):
    page.set_content(
        """<button style="width: 30px; white-space: nowrap">Too long for it</button>
        <p style="font-size: 11px">Tiny</p><div data-pile style="width: 99px"></div>
        <p>Under<p style="margin-top: -34px">Over<p style="margin-top: 99em"><button id=low>Low"""
    )
    assert page.evaluate(LAYOUT_FAULTS, {"main": "#low", "leastCard": 100}) == [
        '"Tiny" is under 12 px',
        '"Too long for it" overflows its button',
        '"Over" overlaps "Under"',
        "a card is 99 px wide",
        "#low is not in view",
    ]


def test_the_board_and_its_questions(walk):
    walk.open().look("deal", "draw")
    for dialog in ("menu", "past"):
        walk.press(dialog)
        expect(walk.page.locator("dialog[open]")).to_be_visible()
        walk.look(dialog)
        walk.page.keyboard.press("Escape")

    walk.store("challenge", "true")
    walk.open_saved(walk.deal, ["D"]).press("compete")
    walk.look("invited", "confirm")
    walk.open_saved(calendar.table()[STUCK_DAY], STUCK).press("fork", "confirm")
    walk.look("rewound", "hint")
    walk.card("KD").dblclick()
    walk.look("one-tap", "accept-one-tap")

    past = calendar.table()[date(2026, 1, 1)]
    walk.open_saved(past, win(past, 1000), challenge=True)
    expect(walk.action("review")).to_be_visible()
    walk.look("closed-day-win", "review")
    walk.press("again")
    walk.play(["D"])
    walk.press("hint")
    walk.look("past-practice", "draw")
    walk.press("challenge")
    walk.look("question", "confirm")
    walk.open_saved(past, until_all_face_up(past), challenge=True)
    expect(walk.action("finish")).to_contain_text("+")
    walk.look("finish", "finish")
    walk.open_saved(past, past.proof)
    expect(walk.action("share")).to_be_visible()
    walk.look("ordinary-win", "share")
    walk.press("challenge")
    walk.look("question-after-win", "confirm")


def test_a_challenge_from_its_win_to_the_morning_after(walk):
    walk.open_saved(walk.deal, win(walk.deal, 30), challenge=True)
    expect(walk.action("post")).to_be_visible()
    walk.look("won", "post")
    walk.post("Admin")
    expect(walk.page.locator("[aria-invalid]")).to_be_visible()
    walk.look("name-refused", "post")
    walk.post(WIDEST_NAMES[0])
    expect(walk.page.locator("[data-rank]")).to_contain_text("1,234,5")
    expect(walk.page.locator(".leaders .me")).to_be_visible()
    walk.look("ranked", "share")
    walk.press("shorten")
    walk.page.locator("[data-move].stop").last.tap()
    walk.press("drop", "open-cards")
    walk.slide_to(40)
    walk.look("slider", "resume")
    walk.press("resume")
    walk.look("shortening", "redo-all")
    walk.visit("/ranking/")
    walk.look("ranking")

    walk.set_time(MORNING)
    expect(walk.open().notices()).to_contain_text("1,234,5")
    walk.look("final-standing", "draw")
    walk.visit(f"/ranking/{DAY}/")
    walk.look("closed-ranking")
    walk.page.locator('tbody a[href*="/watch/"]').last.click()
    walk.wait().look("watch", "play")


def test_the_review(walk):
    past = calendar.table()[date(2026, 1, 31)]
    walk.open_saved(past, win(past, 7), challenge=True).press("review")
    expect(walk.page.locator("[data-review]")).to_have_attribute("data-review", "done")
    walk.page.locator("[data-moment]").first.tap()
    walk.look("review", "watch-better")


def test_the_pages_that_are_read(walk):
    for path in ("/guide/", "/privacy/", "/circles/new/", "/d/2099-01-01/", "/nowhere/"):
        walk.visit(path)
        walk.look(path.split("/")[1])


def test_circles_the_own_page_and_the_private_link(walk):
    def ask(player, route, **body):
        return api.ask("POST", f"{walk.site.url}/api/v1/{route}", player, json=body).json()

    for name in WIDEST_NAMES[:2]:
        circle = ask(2, "circles/", name=name, member_name=name)
    for player, name in zip((4, 5, "idle"), WIDEST_NAMES, strict=True):
        ask(player, "circles/join/", invite=circle["invite"], member_name=name)
    walk.visit(f"/join/{circle['invite']}/")
    walk.page.locator("#member-name").fill(WIDEST_NAMES[1])
    walk.press("join", "confirm")
    walk.look("namesake")
    walk.store("key", api.key_of(2))
    walk.visit(f"/join/{circle['invite']}/")
    walk.look("invitation")
    walk.open_saved(walk.deal, ["D"])

    walk.set_time(MORNING)
    walk.visit(f"/circles/{circle['id']}/{DAY}/")
    walk.page.locator("#manage summary").tap()
    walk.look("circle")
    walk.visit("/me/#edit")
    walk.press("link")
    walk.look("me")
    walk.visit(f"/link/#k={api.key_of(5)}&n={WIDEST_NAMES[1]}&d={DAY}&c=1&m=DD&end")
    expect(walk.page.get_by_role("radio")).to_have_count(2)
    walk.look("link")

    walk.set_time(NEXT_MONDAY)
    walk.visit(f"/circles/{circle['id']}/")
    walk.page.locator("#week-before-summary").tap()
    walk.look("last-week")
