"""`haru` for the ranking's benchmark, with a bare view to compare against.

It also takes `fill PLAYERS`, and after that `befriend PLAYERS`.
"""

import os
import random
import sys
from contextlib import nullcontext
from datetime import timedelta
from itertools import chain, islice

import django

ROWS_A_STATEMENT = 1000
FULL_CIRCLES, FULL_SIZE = 5, 200
REGULARS = FULL_CIRCLES * FULL_SIZE
DAYS_PLAYED = 50  # by each regular, which fills a page of `me/`


def key_of(number: int) -> str:
    return f"{number:032}"


def regular(number: int, players: int) -> tuple[str, int]:
    """The key and the circle of a regular. They are spread evenly among all the players."""
    return key_of(number * (players // REGULARS)), 1 + number % FULL_CIRCLES


def add_bare_view() -> None:
    """The least that a DRF view can do with a post: parse it, and insert one small row."""
    from django.db import models
    from django.urls import path
    from rest_framework.decorators import api_view
    from rest_framework.request import Request
    from rest_framework.response import Response

    from haru_site.urls import urlpatterns

    class Bare(models.Model):
        name = models.TextField()

        class Meta:
            app_label, db_table = "benchmarks", "bare"

        def __str__(self) -> str:
            return self.name

    @api_view(["POST"])
    def bare(request: Request) -> Response:
        row = Bare(name=request.data["name"])
        row.save()
        return Response({"id": row.pk}, status=201)

    urlpatterns.insert(0, path("bare/", bare))


def fill(players: int) -> None:
    """Today's results, in the order they might arrive, each with a line of the usual size."""
    from django.db import connection, transaction

    from game.days.calendar import ends_at, offered_deal, today
    from haru_site.database import prepare_database
    from leaderboard.keys import hash_key

    prepare_database()
    deal, chance = offered_deal(today()), random.Random(players)
    assert deal
    midnight, is_sqlite = ends_at(deal.day - timedelta(days=1)), connection.vendor == "sqlite"
    rows = (
        (
            hash_key(key_of(number)),
            chance.getrandbits(63),
            deal.par + int(chance.lognormvariate(3.4, 0.5)),
            connection.ops.adapt_datetimefield_value(midnight + timedelta(microseconds=number)),
        )
        for number in range(players)
    )
    # On PostgreSQL one long transaction would leave the tally bloated, as no day's posts do.
    with transaction.atomic() if is_sqlite else nullcontext(), connection.cursor() as cursor:
        serial = "INTEGER" if is_sqlite else "BIGSERIAL"
        cursor.execute(f"CREATE TABLE bare (id {serial} PRIMARY KEY, name TEXT)")
        while batch := list(islice(rows, ROWS_A_STATEMENT)):
            cursor.execute(
                f"""INSERT INTO leaderboard_result (
                    player, line_hash, move_count, reached_at, day, name, line,
                    removed, within_par, same_as_proof, same_as_another, reviewed
                ) SELECT *, %s, '느린 거북', %s, FALSE, FALSE, FALSE, FALSE, FALSE
                FROM (VALUES {",".join(["(%s, %s, %s, %s)"] * len(batch))}) AS batch""",
                [deal.day, deal.proof_text + " 7H-3 D D" * 11, *chain.from_iterable(batch)],
            )
    with connection.cursor() as cursor:
        if is_sqlite:
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        else:
            cursor.execute("VACUUM ANALYZE")  # as autovacuum would have, over a real day
            cursor.execute("SELECT pg_total_relation_size('leaderboard_result')")
        print(cursor.fetchone()[0] // players)


def befriend(players: int) -> None:
    """The regulars get full circles and earlier days, and a fifth of all players a small circle."""
    from django.db import connection

    from game.days.calendar import today
    from leaderboard.circles.models import Circle, Member
    from leaderboard.keys import hash_key
    from leaderboard.models import Result, Tally

    places = [regular(number, players) for number in range(REGULARS)]
    regulars = [hash_key(key) for key, _circle in places]
    places += [(key_of(n), 1 + FULL_CIRCLES + n // 50) for n in range(0, players, 5)]
    Circle.objects.bulk_create(
        (Circle(name="모임") for _ in range(places[-1][1])), ROWS_A_STATEMENT
    )
    Member.objects.bulk_create(
        (Member(circle_id=circle, player=hash_key(key), name="거북") for key, circle in places),
        ROWS_A_STATEMENT,
    )
    results = list(Result.objects.filter(player__in=regulars).values())
    bars = list(Tally.objects.values("move_count", "players"))
    for day in (today() - timedelta(days=back) for back in range(1, DAYS_PLAYED)):
        Result.objects.bulk_create(Result(**row | {"id": None, "day": day}) for row in results)
        # Ranks come from the tally alone, so it stands in for that day's other players.
        Tally.objects.filter(day=day).delete()
        Tally.objects.bulk_create(Tally(day=day, **bar) for bar in bars)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "haru_site.settings"
    django.setup()
    if prepare := {"fill": fill, "befriend": befriend}.get(sys.argv[1]):
        prepare(int(sys.argv[2]))
    else:
        from haru_site.cli import main

        add_bare_view()
        main()
