"""Six players in Seoul and Los Angeles, from an invitation to the week's result.

Nobody touches the challenge switch. The clocks in Los Angeles go forward on the Sunday.
"""

import re
from datetime import date, datetime, time, timedelta

from playwright.sync_api import expect

from game.days import calendar
from tests.support.friend import Friend
from tests.support.lines import win

MONDAY = date(2030, 3, 4)
SEOUL = {"locale": "ko-KR", "timezone_id": "Asia/Seoul"}
LOS_ANGELES = {"locale": "en-US", "timezone_id": "America/Los_Angeles"}
TAPPED = 2  # the moves at the end of each line


class Member(Friend):
    """Keeps the circle's page open between games, as a phone does."""

    def compete(self, day, extra):
        self.press("compete")
        expect(self.element).to_have_attribute("data-day", str(day))
        self.finish(day, extra)

    def finish(self, day, extra):
        """Wins the game on the board, which is a challenge only if the site has made it one."""
        line = win(calendar.table()[day], extra)
        self.play(["D"])
        self.expect_moves(1)
        self.save(self.saved() | {"moves": line[:-TAPPED]})
        self.wake()
        self.expect_moves(len(line) - TAPPED)
        self.play(line[-TAPPED:])
        self.press("post")
        expect(self.page.locator("#field > :first-child .me")).to_contain_text(str(len(line)))
        self.visit("/circles/")

    def send(self, table):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.press(f"send-{table}")
        expect(self.toast()).not_to_be_empty()
        return self.page.evaluate("navigator.clipboard.readText()").split("\n")


def test_eight_days(story, phone):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}
    family = [Member(phone(**place, **clipboard), story) for place in [SEOUL, LOS_ANGELES] * 3]
    mum, jun, dad, mina, grandma, uncle = family
    days = [MONDAY + timedelta(days=number) for number in range(8)]

    def at(day, hour):
        """In Seoul."""
        moment = datetime.combine(day, time(hour), calendar.SEOUL)
        story.site.set_clock(moment)
        for member in family:
            member.page.clock.set_system_time(moment)

    def join(member, name):
        expect(member.visit(invitation).page.locator("#join")).to_contain_text(
            re.compile("will start as challenges|겨루기로 시작돼요")
        )
        member.page.locator('input[name="name"]').fill(name)
        member.press("join")
        expect(member.action("compete")).to_be_visible()

    at(MONDAY, 12)
    mum.visit("/circles/").page.get_by_label("모임 이름").fill("우리 가족")
    mum.page.get_by_label("모임에서 쓸 내 이름").fill("엄마")
    mum.press("start")
    invitation = mum.page.locator(".address").inner_text()
    for member, name in (jun, "Jun"), (dad, "아빠"), (mina, "Mina"), (grandma, "할머니"):
        join(member, name)
    expect(dad.page.locator("#day .deadline")).to_have_text("3월 5일 (화) 오전 6:00")
    deadlines = jun.page.locator(".deadline")
    expect(deadlines).to_have_text(["Mon, Mar 4, 1:00 PM", "Sun, Mar 10, 2:00 PM"])

    # Grandma comes by the front door, and not by the circle's button.
    grandma.open().finish(MONDAY, 130)
    mum.compete(MONDAY, 10)
    jun.compete(MONDAY, 10)
    assert jun.send("day")[2:] == [
        f"1. 엄마 · {calendar.table()[MONDAY].par + 10} moves",
        f"1. Jun · {calendar.table()[MONDAY].par + 10} moves",
        f"3. 할머니 · {calendar.table()[MONDAY].par + 130} moves",
        "Still open, so this may change.",
    ]

    # Each taps the button of a page that was drawn on an earlier day.
    for day, results in zip(
        days[1:7],
        [
            {dad: 30, mina: 5},
            {mum: 20, jun: 15},
            {uncle: 2, grandma: 60},
            {mum: 12, dad: 12},
            {jun: 20, mina: 8},
            {mum: 25},
        ],
        strict=True,
    ):
        at(day, 12)
        if uncle in results:
            join(uncle, "Uncle")
        for member, extra in results.items():
            member.compete(day, extra)

    # It is Monday in Seoul, and Sunday's ranking is open for one more hour.
    sunday, next_monday = days[6:]
    at(next_monday, 5)
    jun.page.clock.fast_forward(30_000)
    expect(jun.page.locator('[data-week="open"]')).to_have_text("Leading 엄마")
    jun.page.get_by_role("link", name="Earlier day").tap()
    expect(jun.action("compete")).to_have_attribute("href", f"/d/{sunday}/#challenge")
    jun.compete(sunday, 21)

    at(next_monday, 7)
    for member in family:
        member.wake()
        expect(member.page.locator('[data-week="over"] .name')).to_have_text("Jun")
    dad.page.locator("#week-before-summary").tap()
    won = dad.page.locator("#week-before tbody tr").evaluate_all(
        "rows => rows.map(row => row.querySelectorAll('.won').length)"
    )
    assert won == [3, 2, 2, 1, 1, 0]
    assert dad.send("week-before") == [
        "하루 솔리테어 · 우리 가족",
        "3월 4일 – 3월 10일 · 기준보다 더 둔 수",
        "기록이 없는 날은 +100수로 쳐요.",
        "1. Jun · +366 👑",
        "2. 엄마 · +367",
        "3. Mina · +513",
        "4. 아빠 · +542",
        "5. Uncle · +602",
        "6. 할머니 · +660",
    ]
    dad.compete(next_monday, 4)
    expect(dad.page.locator("#week .me .total")).to_have_text("+4")
