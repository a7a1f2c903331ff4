"""Fills a database with what makes each route as costly as a player can make it."""

import os
import sys
from datetime import timedelta

import django

from tests.support.api import key_of
from tests.support.lines import win

READER = "reader"
LONGEST = 9999
CLOSED_DAYS_AGO = 2
RETIRED_KEYS = 20_000  # They have no bound but the address's share, of which this is three days'.


def largest(turn: int, role: str) -> str:
    return f"largest {turn} {role}"


def make_largest(nickname: str) -> None:
    """A year of the longest wins, and all the rejected lines, circles and keys that it may have."""
    from django.utils import timezone

    from game.days import calendar
    from leaderboard.circles.models import MOST_CIRCLES, Circle
    from leaderboard.keys import hash_key
    from leaderboard.models import Key, RejectedReplay, Result
    from leaderboard.players.joining import MOST_REJECTED_LINES

    player, now = hash_key(key_of(nickname)), timezone.now()
    days = [calendar.today() - timedelta(days=ago) for ago in range(9, 374)]
    stored = {"player": player, "line": " ".join(["KS-1"] * LONGEST), "line_hash": hash(nickname)}
    Result.objects.bulk_create(
        Result(day=day, move_count=LONGEST, reached_at=now, **stored) for day in days
    )
    RejectedReplay.objects.bulk_create(
        RejectedReplay(day=day, fault="does_not_fit", release="1", arrived_at=now, **stored)
        for day in days[:MOST_REJECTED_LINES]
    )
    for _ in range(MOST_CIRCLES // 2):  # so that two can join
        Circle.objects.start("가족", player, "봄이")
    retired = (hash_key(f"{nickname} {n}") for n in range(RETIRED_KEYS))
    Key.objects.bulk_create(Key(hash=each, player=player, retired=True) for each in retired)


def fill(turns_of_joins: int) -> None:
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
    for turn in range(turns_of_joins):
        for role in ("merging", "one", "other"):
            make_largest(largest(turn, role))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "haru_site.settings"
    django.setup()
    fill(int(sys.argv[1]))
