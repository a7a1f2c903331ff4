"""Fills a database with what makes each route as costly as a player can make it."""

import os
from datetime import timedelta

import django

from tests.support.api import key_of
from tests.support.lines import win

READER = "reader"
LONGEST = 9999
CLOSED_DAYS_AGO = 2


def fill() -> None:
    from django.utils import timezone

    from game.days import calendar
    from haru_site.database import prepare_database
    from leaderboard.circles.models import MOST_CIRCLES, MOST_MEMBERS, Circle, Member
    from leaderboard.keys import hash_key
    from leaderboard.models import RejectedReplay, Result, hash_line

    prepare_database()
    players = [hash_key(key_of(each)) for each in (READER, *range(MOST_MEMBERS - 1))]
    name, now = "가" * 20, timezone.now()
    for ago in range(1, 101):
        deal = calendar.offered_deal(calendar.today() - timedelta(days=ago))
        if not deal:
            continue
        line = " ".join(win(deal, LONGEST - deal.par))
        stored = {"day": deal.day, "name": name, "line": line, "line_hash": hash_line(line)}
        # Everyone has played the last week, and the reader a hundred days.
        Result.objects.bulk_create(
            Result(player=player, move_count=LONGEST, reached_at=now, **stored)
            for player in (players if ago <= 8 else players[:1])
        )
        RejectedReplay.objects.create(
            player=players[0], fault="not_finished", release="1", arrived_at=now, **stored
        )
    for number in range(MOST_CIRCLES):
        circle = Circle.objects.create(name=name, invite=f"{number:032}")
        Member.objects.bulk_create(
            Member(circle=circle, player=each, name=name) for each in players
        )


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "haru_site.settings"
    django.setup()
    fill()
