"""Playing the board as a player does, through the page's hooks."""

import json

from playwright.sync_api import expect

from game.days import calendar

# Stops the win's moment with the cards in their ring.
HOLD_HALF_WAY = "for (const each of document.getAnimations()) each.pause(), each.currentTime = 2500"


def todays_deal():
    """The newest deal that is offered."""
    return next(
        deal for day, deal in reversed(calendar.table().items()) if deal and day <= calendar.today()
    )


class Board:
    def __init__(self, page, site):
        self.page = page
        self.site = site
        self.element = page.locator("[data-board]")

    def open(self, path="/"):
        self.page.goto(self.site.url + path)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wake(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")

    def wait(self):
        expect(self.element).to_be_attached()
        return self

    def open_saved(self, deal, moves, challenge=False, **further):
        """Opens a deal with these moves already made."""
        save = {"v": 1, "day": str(deal.day), "challenge": challenge, "moves": moves, **further}
        self.save(save)
        return self.open("/" if deal.day == calendar.today() else f"/d/{deal.day}/")

    def open_before_the_win(self, deal):
        """Opens a deal at its proof's last move, once the win's moment has been fetched."""
        with self.page.expect_response("**/sunrise.*") as fetched:
            self.open_saved(deal, deal.proof[:-1])
        self.page.evaluate("async url => void await import(url)", fetched.value.url)
        return self

    def save(self, game):
        """Puts a game into its day's record, and leaves the rest of that as it is."""
        self.store("last-played", "")
        record = self.stored(f"day.{game['day']}") or {}
        self.store(f"day.{game['day']}", json.dumps(record | {"game": game}))

    def saved(self, day=None):
        """The stored game of that day, or of the board's."""
        record = self.stored(f"day.{day or self.element.get_attribute('data-day')}")
        return (record or {}).get("game")

    def store(self, key, text):
        if not self.page.url.startswith(self.site.url):
            self.page.goto(f"{self.site.url}/static/img/icon.svg")
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"haru.{key}", text]
        )

    def stored(self, key):
        return self.page.evaluate("key => JSON.parse(localStorage.getItem(key))", f"haru.{key}")

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def pile(self, pile):
        return self.page.locator(f'[data-pile="{pile}"]')

    def action(self, name):
        return self.page.locator(f'[data-action="{name}"]')

    def press(self, *names):
        for name in names:
            self.action(name).tap()

    def switch(self, name):
        """Flips a switch of the menu."""
        self.press("menu", name)
        self.page.keyboard.press("Escape")

    def notices(self):
        return self.page.locator("#notices .notice")

    def slide_to(self, count):
        self.page.locator("[data-timeline]").fill(str(count))

    def touch(self, target):
        """A finger on the middle of it, with none of Playwright's waiting."""
        box = target.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def play(self, moves):
        for move in moves:
            if move in ("D", "R"):
                self.touch(self.pile("stock"))
            else:
                card, place = move.split("-")
                self.touch(self.card(card))
                self.touch(self.pile(card[1] if place == "F" else place))

    def post(self, name=""):
        self.page.locator('input[name="name"]').fill(name)
        self.press("post")

    def face_up(self):
        """Each face-up card, with the pile that it is in."""
        return self.page.evaluate(
            """Object.fromEntries([...document.querySelectorAll("[data-card]")]
                .map(({ dataset }) => [dataset.card, dataset.at]))"""
        )

    def expect_moves(self, count):
        expect(self.element).to_have_attribute("data-moves", str(count))

    def expect_state(self, state):
        expect(self.element).to_have_attribute("data-state", state)

    def expect_rank(self, rank):
        expect(self.page.locator("[data-rank]")).to_have_attribute("data-rank", str(rank))
