"""A circle's week, as its members read it and send it to their chat."""

import re
from datetime import date, timedelta
from html import unescape

import pytest

from game.days.calendar import closes_at, ends_at, table
from leaderboard.circles.models import MOST_MEMBERS, Member
from leaderboard.models import Restriction, Result
from tests.leaderboard.circles.members import HELD, fill
from tests.leaderboard.pages.html import HTMX, link, tables, words
from tests.leaderboard.player import DAY, NOON, PAR, Player, crowd
from tests.leaderboard.reviewer import decide
from tests.support import api

# The table of days begins on the Thursday of this week, which counts as missed below.
FRIDAY, SATURDAY, SUNDAY, MONDAY = (DAY + timedelta(days=number) for number in range(4))
WEEK, LAST_WEEK = "The week", "The week before"


@pytest.fixture
def circle(bom, mina):
    started = bom.start_circle("가족").json()
    mina.join(started)
    return started


@pytest.fixture
def play(clock):
    def post(day, *results):
        clock.move_to(ends_at(day) - timedelta(hours=1))
        for player, extra in results:
            assert player.post(api.win(day, extra), day).status_code == 201

    return post


def see(player, path="/circles/"):
    return player.client.get(path, headers=HTMX)


def verdict(page):
    found = re.search('data-week="(\\w+)">(.*?)\n</span>', page.text, re.S)
    return found and (found[1], words(found[2]))


def chat(page, which):
    found = re.search(f'"send-{which}" data-text="(.*?)"', page.text, re.S)
    return found and unescape(found[1]).split("\n")


def test_a_days_best_lead_until_it_closes_and_then_all_who_tied_have_won(
    circle, bom, mina, jun, play, clock
):
    jun.join(circle)
    play(FRIDAY, (bom, 3), (mina, 3), (jun, 4))
    dated = f"/circles/{circle['id']}/{FRIDAY}/"
    for moment, mark in (ends_at, "Leading"), (closes_at, "Day’s winner"):
        clock.move_to(moment(FRIDAY))
        shown = tables(see(jun, dated))
        assert shown["Each member’s best"] == [
            f"1 bom {mark} {PAR + 3}",
            f"1 mina {mark} {PAR + 3}",
            f"3 jun You {PAR + 4}",
        ]
        assert shown[WEEK] == [f"1 bom +3 {mark} +203", f"1 mina +3 {mark} +203", "3 jun +4 +204"]
    clock.move_to(closes_at(SUNDAY))
    assert verdict(see(jun)) == ("over", "Joint winners bom , mina")


def test_the_week_has_no_winner_while_sunday_is_open_and_stays_in_reach(
    circle, bom, mina, play, clock
):
    play(SATURDAY, (bom, 20), (mina, 30))
    assert verdict(see(bom)) is None
    clock.move_to(closes_at(SUNDAY) - timedelta(minutes=1))
    monday = see(bom)
    assert verdict(monday) == ("open", "Leading bom")
    assert chat(monday, "week-before")[-1] == "Still open, so this may change."
    assert "👑" not in monday.text

    mina.post(api.win(SUNDAY, 60), SUNDAY)
    clock.move_to(closes_at(SUNDAY))
    page = see(bom)
    assert verdict(page) == ("over", "Winner mina")
    assert tables(page)[WEEK] == ["bom", "mina"]
    assert [*tables(page)] == [LAST_WEEK, "Each member’s best", WEEK]
    assert chat(page, "week-before") == [
        "Haru Solitaire · 가족",
        "December 29 – January 4 · moves over par",
        "A day without a result counts as +100.",
        "1. mina · +290 👑",
        "2. bom · +320",
    ]
    sunday = link(page, "to-week-before")
    clock.shift(timedelta(weeks=5))
    assert verdict(see(bom)) is None
    assert verdict(see(bom, sunday)) == ("over", "Winner mina")


def test_a_newcomer_brings_this_weeks_results_but_changes_no_week_that_is_over(
    circle, bom, jun, play, clock
):
    late, veteran = Player("late"), Player("veteran")
    play(FRIDAY, (bom, 9), (jun, 5), (late, 1), (veteran, 20))
    clock.move_to(closes_at(SUNDAY) - timedelta(minutes=1))
    assert jun.join(circle).json()["first_week"] == "2025-12-29"
    clock.move_to(closes_at(SUNDAY))
    assert late.join(circle).json()["first_week"] == str(MONDAY)
    veteran.join(circle)
    Member.objects.filter(name="veteran").update(first_week=None)  # as an earlier release left it

    page = see(late)
    assert tables(page)[LAST_WEEK] == [
        "1 jun +5 Day’s winner +305",
        "2 bom +9 +309",
        "3 veteran +20 +320",
        "late +1",
    ]
    assert "joined after this week" in page.text
    assert "late" not in "".join(chat(page, "week-before"))
    assert tables(see(late, f"/circles/{circle['id']}/{FRIDAY}/"))["Each member’s best"] == [
        f"1 jun Day’s winner {PAR + 5}",
        f"2 bom {PAR + 9}",
        f"3 veteran {PAR + 20}",
        f"late You {PAR + 1}",
        "mina No result",
    ]


def test_a_removed_or_deleted_result_is_a_missed_day_and_who_leaves_is_gone(
    circle, bom, mina, jun, play, clock
):
    jun.join(circle)
    play(FRIDAY, (bom, 1), (mina, 2), (jun, 3))
    play(SATURDAY, (bom, 1), (mina, 2), (jun, 3))
    clock.move_to(closes_at(SUNDAY))
    decide("remove", bom.result())
    assert verdict(see(bom)) == ("over", "Winner mina")
    mina.delete_result()
    assert verdict(see(bom)) == ("over", "Winner jun")
    jun.remove_member(circle)
    assert tables(see(bom))[LAST_WEEK] == ["1 bom +1 Day’s winner +301", "2 mina +2 +302"]


def test_a_day_without_a_deal_counts_for_nobody(circle, bom, play, clock, use_table):
    use_table(table()[FRIDAY], table()[SATURDAY], None, table()[MONDAY])
    play(FRIDAY, (bom, 3))
    clock.move_to(closes_at(SUNDAY))
    page = see(bom)
    assert tables(page)[LAST_WEEK] == ["1 bom +3 Day’s winner +103"]
    assert link(page, "to-week-before") == f"/circles/{circle['id']}/{SATURDAY}/"


def test_the_chat_gets_no_invitation_and_no_name_that_others_may_not_see(bom, mina, jun, play):
    circle = bom.start_circle(HELD, HELD).json()
    mina.join(circle)
    jun.join(circle, "<R&B>")
    assert (chat(see(bom), "day"), chat(see(bom), "week")) == (None, None)
    play(FRIDAY, (bom, 1), (mina, 2), (jun, 3))
    Restriction.objects.create(player=mina.hash, name_hidden=True)
    for page in see(bom), see(mina):
        assert chat(page, "day") == [
            "Haru Solitaire",
            f"January 2 · par {PAR}",
            f"1. No name (1) · {PAR + 1} moves",
            f"2. No name (2) · {PAR + 2} moves",
            f"3. <R&B> · {PAR + 3} moves",
            "Still open, so this may change.",
        ]
        assert not re.search(f"{HELD}|mina|{circle['invite']}", "".join(chat(page, "week")))


def test_a_large_circles_text_is_a_few_lines(circle, bom):
    fill(circle, 30)
    crowd(range(30))
    assert chat(see(bom), "week")[-3:-1] == ["10. 9 · +109", "and 20 more"]


@pytest.mark.parametrize("size", [2, MOST_MEMBERS])
def test_two_full_weeks_take_five_queries_at_any_size(
    circle, bom, clock, size, django_assert_num_queries
):
    fill(circle, size - 2)
    days = [date(2026, 1, number) for number in range(5, 19)]
    Result.objects.bulk_create(
        Result(
            day=day,
            player=member.player,
            line_hash=1,
            move_count=table()[day].par + (50 if member.name == "bom" else 1 + member.pk % 40),
            reached_at=NOON,
        )
        for member in Member.objects.all()
        for day in days
    )
    clock.move_to(ends_at(days[-1]) - timedelta(hours=1))
    with django_assert_num_queries(5):
        page = see(bom)
    assert page.text.count('<td class="total">+') == 2 * size
    assert tables(page)[WEEK][-1] == f"{size} bom {'+50 ' * 7}+350"
    assert len(page.content) < 250_000


def test_a_new_circle_shows_last_weeks_results_and_names_no_winner(bom, play, clock):
    play(SUNDAY, (bom, 3))
    clock.move_to(closes_at(SUNDAY))
    bom.start_circle()
    page = see(bom)
    assert (tables(page)[LAST_WEEK], verdict(page)) == (["bom +3 Day’s winner"], None)
