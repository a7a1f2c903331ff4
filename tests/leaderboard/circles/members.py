from leaderboard.circles.models import Member
from leaderboard.keys import hash_key
from tests.leaderboard.player import DAY, PAR

HELD = "010-1234-5678"


def fill(circle, count):
    """Adds members who are the players of `crowd`, named by their numbers."""
    Member.objects.bulk_create(
        Member(circle_id=circle["id"], player=hash_key(str(number)), name=str(number))
        for number in range(count)
    )


def rows(viewer, circle, day=DAY):
    return viewer.circle_table(circle, day).json()["results"]


def names(viewer, circle):
    return [row["name"] for row in rows(viewer, circle)]


def places(viewer, circle):
    """The table as (rank, name, moves over par)."""
    return [
        (row["rank"], row["name"], row["move_count"] and row["move_count"] - PAR)
        for row in rows(viewer, circle)
    ]


def id_of(player, circle):
    return next(row["member"] for row in rows(player, circle) if row["me"])
