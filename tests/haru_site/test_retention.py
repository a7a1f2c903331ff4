"""`HARU_KEEP_DAYS`."""

import sys
from datetime import date, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.days import calendar
from leaderboard.models import LINE_WAITS, NAME_WAITS, FaultCount, RejectedReplay, Result, Tally
from leaderboard.players import expiry
from tests.support.api import key_of, post, ranking, win
from tests.support.server import Site, wait_until

FIRST, SECOND, THIRD = (date(2026, 3, day) for day in (1, 2, 3))
# `haru` with its clock set to the time that a file gives, and no wait between its rounds.
HURRIED_HARU = """
import datetime, os, pathlib, sys, django
from django.utils import timezone
clock = pathlib.Path(sys.argv.pop(1))
timezone.now = lambda: datetime.datetime.fromisoformat(clock.read_text())
os.environ["DJANGO_SETTINGS_MODULE"] = "haru_site.settings"
django.setup()
from haru_site import cli, housekeeping
housekeeping.SECONDS_BETWEEN_ROUNDS = 0.1
cli.main()
"""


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


def test_older_days_lose_names_and_lines_in_batches_and_keep_their_counts(three_days, monkeypatch):
    monkeypatch.setattr(expiry, "BATCH", 2)
    monkeypatch.setattr(expiry, "PAUSE_SECONDS", 0)
    Result.objects.filter(name="봄이").update(removed=True)
    before, newest = counts(), list(Result.objects.filter(day=THIRD).order_by("pk").values())

    with CaptureQueriesContext(connection) as queries:
        expiry.erase_results(before=THIRD)
    expiry.erase_rejected_lines(before=THIRD)

    older = Result.objects.filter(day__lt=THIRD)
    assert list(older.values_list("name", "line")) == [("", "")] * 10
    assert not older.filter(LINE_WAITS | NAME_WAITS).exists()
    assert list(Result.objects.filter(day=THIRD).order_by("pk").values()) == newest
    assert list(RejectedReplay.objects.values_list("day", flat=True)) == [THIRD]
    assert counts() == before
    assert sum(query["sql"].startswith("UPDATE") for query in queries) >= 6


@pytest.mark.parametrize(("keep", "first"), [(None, None), (1, SECOND), (2, FIRST)])
@time_machine.travel(calendar.ends_at(SECOND))
def test_a_day_that_is_still_open_is_always_kept(settings, keep, first):
    settings.HARU_KEEP_DAYS = keep
    assert expiry.first_kept_day() == first


def test_a_running_site_erases_by_itself_when_the_day_comes(tmp_path, database):
    clock = tmp_path / "clock"

    def set_clock(day):
        (tmp_path / "next").write_text(noon(day).isoformat())
        (tmp_path / "next").replace(clock)

    set_clock(FIRST)
    settings = database | {"HARU_KEEP_DAYS": 1, "HARU_RATE_LIMIT": "off"}
    with Site(tmp_path, settings, 2, (sys.executable, "-c", HURRIED_HARU, clock)) as site:
        for day in (FIRST, SECOND):
            set_clock(day)
            assert post(site.url, "player", day, win(day, 3), "봄이").status_code == 201
        before = ranking(site.url, FIRST)
        assert before["results"][0]["name"] == "봄이"

        set_clock(THIRD)
        wait_until(lambda: ranking(site.url, FIRST)["results"][0]["name"] == "", "the erasing")
        after = ranking(site.url, FIRST)
        assert not after["results"][0].get("moves")
        assert (after["players"], after["histogram"]) == (1, before["histogram"])
        assert ranking(site.url, SECOND)["results"][0]["name"] == "봄이"
