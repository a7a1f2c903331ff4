"""A little of everything that a site stores. `fill` runs inside `haru shell`."""

import json
import random
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch

from tests.support.api import key_of, win
from tests.support.server import ADMIN_PASSWORD, ROOT

DAY = date(2026, 1, 1)
NOON = datetime(2026, 1, 1, 3, tzinfo=UTC)
# Name, moves over par, and microseconds after noon: the tie is not in the order of the rows.
PLAYERS = [
    ("봄이", 3, 2),
    ("R&B <b>\\N", 3, 1),
    ("👨‍👩‍👧", 0, 3),
    ("010-1234-5678", 30, 4),  # held
    ("hidden", 7, 5),
    ("removed", 1, 6),
]


def fill(crowd=0):
    from django.contrib.admin.models import CHANGE, LogEntry
    from django.contrib.auth.models import Group, Permission, User

    from haru_site.database import prepare_database
    from leaderboard.circles.models import Circle
    from leaderboard.desk.moderation import Action, decide
    from leaderboard.errors import Refusal
    from leaderboard.keys import hash_key
    from leaderboard.models import Result
    from leaderboard.results.submit import Post, submit

    def player(name):
        return hash_key(key_of(name))

    prepare_database()
    for name, extra, late in PLAYERS:
        with patch("django.utils.timezone.now", return_value=NOON + timedelta(microseconds=late)):
            submit(Post(player(name), DAY, win(DAY, extra), name))
    with suppress(Refusal):
        submit(Post(player("봄이"), DAY, ["D", "R"], "봄이", "203.0.113.9"))
    decide(Action.REMOVE, [Result.objects.get(name="removed")], "keeper", "A copy:\n\t베낌")
    decide(Action.HIDE_NAME, [Result.objects.get(name="hidden")], "reviewer")
    circle = Circle.objects.start("가족", player("봄이"), "엄마").circle
    Circle.objects.join(circle.invite, player("hidden"), "토토 kakao:win77")
    Result.objects.bulk_create(
        Result(
            day=DAY + timedelta(days=1),
            player=player(number),
            line=random.Random(number).randbytes(2000).hex(),  # which no compression shrinks
            line_hash=-number,
            move_count=100 + number % 50,
            reached_at=NOON,
        )
        for number in range(crowd)
    )

    keeper = User.objects.create_superuser("keeper", password=ADMIN_PASSWORD)
    Group.objects.create(name="Readers").permissions.add(
        Permission.objects.get(codename="view_result")
    )
    reviewer = User.objects.create_user("reviewer", is_staff=True)
    reviewer.groups.set(Group.objects.all())
    LogEntry.objects.log_actions(
        keeper.pk, Result.objects.filter(removed=True), CHANGE, "Removed:\n\ta copy"
    )


def fill_site(site, crowd=0):
    script = f"from tests.haru_site.sample import fill; fill({crowd})"
    done = site.haru("shell", "-c", script, env={"PYTHONPATH": str(ROOT)})
    assert done.returncode == 0, done.stderr


def stored(site):
    """All that is worth keeping, as Django's own `dumpdata` sees it."""
    left_out = ["sessions", "axes", "leaderboard.ratewindow", "leaderboard.tally"]
    done = site.haru("dumpdata", "--skip-checks", *(f"--exclude={label}" for label in left_out))
    return json.loads(done.stdout)
