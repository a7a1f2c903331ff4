import sys
from datetime import date, timedelta

from game.days import calendar
from tests.support.api import post, ranking, win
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


def test_a_running_site_erases_by_itself_when_the_day_comes(tmp_path, database):
    clock = tmp_path / "clock"

    def set_clock(day):
        (tmp_path / "next").write_text((calendar.ends_at(day) - timedelta(hours=12)).isoformat())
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
