"""A player on a phone of their own, on the pages of circles and of the private link."""

from playwright.sync_api import expect

from tests.support import api
from tests.support.board import Board
from tests.support.lines import win


class Friend(Board):
    def __init__(self, page, story):
        super().__init__(page, story.site)
        self.deal = story.deal

    def visit(self, address):
        self.page.goto(address if "://" in address else self.site.url + address)
        return self

    def become(self, name, extra=None):
        """Takes a key that the test can use too, and that has a result if `extra` is given."""
        self.nickname = f"{name} of {self.deal.day}"
        self.store("key", api.key_of(self.nickname))
        self.store("name", name)
        if extra is not None:
            line = win(self.deal, extra)
            api.post(self.site.url, self.nickname, self.deal.day, line, name).raise_for_status()
        return self

    def ask(self, method, route, **body):
        url = f"{self.site.url}/api/v1/{route}"
        return api.ask(method, url, self.nickname, json=body or None)

    def key(self):
        return self.page.evaluate("localStorage.getItem('haru.key')")

    def win_and_post(self, extra, name=""):
        self.open_saved(self.deal, win(self.deal, extra), challenge=True).post(name)
        expect(self.page.locator("[data-rank]")).to_be_visible()

    def join(self, invitation, name):
        self.visit(invitation).page.locator('input[name="name"]').fill(name)
        self.press("join")

    def private_link(self):
        self.visit("/me/").press("link")
        return self.page.locator("[data-link]").get_attribute("data-link")

    def answer(self, name):
        """Gives a name to the question that is open."""
        self.page.locator("#question input").fill(name)
        self.press("confirm")

    def names(self):
        return self.page.locator("#live .leaders .name")

    def toast(self):
        return self.page.locator("#toast")
