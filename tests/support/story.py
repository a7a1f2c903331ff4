from datetime import date, datetime, time, timedelta
from itertools import count

from playwright.sync_api import expect

from game.days import calendar
from tests.support import api
from tests.support.board import Board
from tests.support.lines import win

_FREE_DAYS = (date(2026, 2, 1) + timedelta(days=number) for number in count(step=4))


class Story(Board):
    """A board on a day that no other test uses. The server's clock and the device's move as one."""

    def __init__(self, page, site):
        super().__init__(page, site)
        self.day = next(_FREE_DAYS)
        self.deal = calendar.table()[self.day]
        self.path = f"/d/{self.day}/"
        self.at(20)

    def at(self, hours):
        """Sets the time, in hours since the day began in Seoul: its ranking closes at 30."""
        moment = datetime.combine(self.day, time(0), calendar.SEOUL) + timedelta(hours=hours)
        self.site.set_clock(moment)
        self.page.clock.set_system_time(moment)
        return self

    def win(self, extra):
        """Wins the day's challenge in par + `extra` moves, the last of them by hand."""
        *moves, last = win(self.deal, extra)
        save = {"v": 1, "day": str(self.day), "challenge": True, "moves": moves}
        self.save(save)
        self.open().play([last])
        expect(self.action("share")).to_be_attached()
        return self

    def post_and_wait(self, name=""):
        self.post(name)
        expect(self.page.locator("[data-rank]")).to_be_visible()

    def rival(self, name, extra):
        api.post(self.site.url, name, self.day, win(self.deal, extra), name).raise_for_status()

    def ranked(self):
        rows = api.ranking(self.site.url, self.day)["results"]
        return [(row["name"], row["move_count"] - self.deal.par) for row in rows]

    def expect_no_notice(self):
        # The sheet's styles are asked for together with the scripts that tell the news.
        expect(self.page.locator('link[href*="/result."]')).to_be_attached()
        self.page.wait_for_load_state("networkidle")
        expect(self.notices()).to_have_count(0)
