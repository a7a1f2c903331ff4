from datetime import date, timedelta

import pytest
import time_machine
from django.db import connection
from django.db.models import Q
from django.test.utils import CaptureQueriesContext

from game.days import calendar
from leaderboard.circles.models import Circle
from leaderboard.models import (
    LINE_WAITS,
    FaultCount,
    HeldName,
    RateWindow,
    RejectedReplay,
    Result,
    Tally,
)
from leaderboard.players import expiry
from tests.leaderboard.player import DAY, NOON, Player
from tests.support.api import key_of, win

FIRST, SECOND, THIRD = (date(2026, 3, day) for day in (1, 2, 3))


def noon(day):
    return calendar.ends_at(day) - timedelta(hours=12)


@pytest.fixture
def three_days(db, client, settings):
    """Each has five results, one of them with a held name, and a rejected line."""
    settings.HARU_RATE_LIMIT = None
    for day in (FIRST, SECOND, THIRD):
        names = ["봄이", "여름", "가을", "겨울", "010-1234-5678"]
        posts = [(name, win(day, extra)) for extra, name in enumerate(names)] + [("서툰", ["R"])]
        with time_machine.travel(noon(day)):
            for name, moves in posts:
                client.post(
                    "/api/v1/results/",
                    {"day": str(day), "name": name, "moves": moves},
                    content_type="application/json",
                    headers={"Authorization": f"Bearer {key_of(name)}"},
                )
    assert (Result.objects.count(), RejectedReplay.objects.count()) == (15, 3)


def counts():
    return [list(model.objects.order_by("pk").values_list()) for model in (Tally, FaultCount)]


def test_older_days_lose_names_and_lines_in_batches_and_keep_their_counts(
    three_days, monkeypatch, settings
):
    settings.HARU_KEEP_DAYS = 1
    monkeypatch.setattr(expiry, "BATCH", 2)
    monkeypatch.setattr(expiry, "PAUSE_SECONDS", 0)
    Result.objects.filter(name="봄이").update(removed=True)
    before, newest = counts(), list(Result.objects.filter(day=THIRD).order_by("pk").values())

    with CaptureQueriesContext(connection) as queries:
        expiry.erase_results(before=THIRD)
    with time_machine.travel(noon(THIRD + timedelta(days=1))):
        expiry.expire()

    older = Result.objects.filter(day__lt=THIRD)
    assert list(older.values_list("name", "line")) == [("", "")] * 10
    assert not older.filter(LINE_WAITS | Q(name_held=True)).exists()
    assert HeldName.objects.exists()  # The newest day bears it.
    assert list(Result.objects.filter(day=THIRD).order_by("pk").values()) == newest
    assert list(RejectedReplay.objects.values_list("day", flat=True)) == [THIRD]
    assert counts() == before
    assert sum(query["sql"].startswith("UPDATE") for query in queries) >= 6


@pytest.mark.parametrize(("keep", "first"), [(None, None), (1, SECOND), (2, FIRST)])
@time_machine.travel(calendar.ends_at(SECOND))
def test_a_day_that_is_still_open_is_always_kept(settings, keep, first):
    settings.HARU_KEEP_DAYS = keep
    assert expiry.first_kept_day() == first


def test_a_rate_window_goes_when_it_closes_and_a_rejected_line_after_30_days(bom, clock, settings):
    settings.HARU_RATE_LIMIT = (60, 60)
    bom.post(["R"])
    expiry.expire()
    assert RateWindow.objects.exists()
    clock.move_to(NOON + timedelta(days=30, minutes=-5))
    expiry.expire()
    assert RejectedReplay.objects.exists()
    assert not RateWindow.objects.exists()
    clock.shift(timedelta(minutes=10))
    expiry.expire()
    assert not RejectedReplay.objects.exists()


@pytest.mark.parametrize("path", [f"/api/v1/days/{DAY}/ranking/", f"/ranking/{DAY}/", "/admin/"])
def test_a_read_writes_nothing_though_rows_have_expired(bom, desk, clock, path):
    bom.post(["R"])
    clock.move_to(NOON + timedelta(days=31))
    desk.client.force_login(desk.user)
    with CaptureQueriesContext(connection) as queries:
        assert desk.client.get(path).status_code == 200
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_networks_count_goes_within_minutes_of_a_post_and_a_day_of_a_flood(bom, clock, settings):
    settings.HARU_RATE_LIMIT = (600, 60)
    bom.post(win(DAY))
    clock.shift(61)
    expiry.expire()
    assert not RateWindow.objects.exists()

    while bom.start_circle(name=" " * 120_000).status_code != 429:
        pass
    clock.shift(3600)
    expiry.expire()
    assert bom.start_circle().status_code == 201
    assert RateWindow.objects.get().posts == 1
    clock.shift(timedelta(hours=24))
    expiry.expire()
    assert not RateWindow.objects.exists()


def test_only_a_circle_that_nobody_joined_or_posted_in_expires(bom, mina, jun, clock):
    bom.post(win(DAY))  # before its start
    bom.start_circle("unused")
    jun.join(visited := bom.start_circle("visited").json())
    jun.remove_member(visited)
    mina.join(mina.start_circle("played in").json(), "renamed")
    mina.post(win(DAY))
    alone = Player("alone")
    alone.join(alone.start_circle("renamed in").json(), "renamed")

    def left_after(**time):
        clock.move_to(NOON + timedelta(**time))
        expiry.expire()
        return set(Circle.objects.values_list("name", flat=True))

    assert len(left_after(days=30, minutes=-5)) == 4
    assert left_after(days=30, minutes=5) == {"visited", "played in"}
    mina.delete_result()
    assert left_after(days=400) == {"visited", "played in"}
    assert alone.me()["circles"] == []
