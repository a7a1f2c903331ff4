"""The rule of the week, whatever the members post."""

from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from leaderboard.circles.tables import TableRow
from leaderboard.circles.week import rank_week

MONDAY = date(2026, 1, 5)
ROWS = [
    TableRow(number, player, False, player, False, player, "", None, None, None)
    for number, player in enumerate("abcd")
]
POSTS = st.dictionaries(
    st.tuples(st.sampled_from("abcd"), st.dates(MONDAY, MONDAY + timedelta(days=6))),
    st.integers(-5, 5) | st.integers(95, 105) | st.integers(-20, 9900),
    min_size=1,
)


def ranks(posts, rows=ROWS):
    """Whoever has no place is behind all who have one."""
    ranked = {each.row.player: each.rank for each in rank_week(MONDAY, rows, posts).standings}
    return {row.player: ranked.get(row.player) or len(ROWS) + 1 for row in rows}


def leads(posts, player, rows=ROWS):
    """Against each member: 1 if the player is ahead, 0 if level and -1 if behind."""
    rank = ranks(posts, rows)
    return {other: (rank[player] < rank[other]) - (rank[player] > rank[other]) for other in rank}


@given(POSTS, st.data())
def test_a_missed_day_is_never_a_gain_against_anyone(posts, data):
    player, day = data.draw(st.sampled_from(sorted(posts)))
    missed = {post: moves for post, moves in posts.items() if post != (player, day)}
    with_it, without = leads(posts, player), leads(missed, player)
    assert all(without[other] <= with_it[other] for other in with_it)


@given(POSTS)
def test_a_member_who_leaves_reorders_nobody(posts):
    assert leads(posts, "a", ROWS[:-1]).items() <= leads(posts, "a").items()


def test_the_lowest_total_wins_and_equal_totals_share_a_place():
    tuesday = MONDAY + timedelta(days=1)
    posts = {("a", MONDAY): 150, ("a", tuesday): 9, ("b", MONDAY): 9, ("c", MONDAY): 10}
    posts |= {("d", MONDAY): 110, ("d", tuesday): -2}
    standings = rank_week(MONDAY, ROWS, posts).standings
    assert [(each.rank, each.row.name, each.total) for each in standings] == [
        (1, "d", 598),
        (2, "a", 609),
        (2, "b", 609),
        (4, "c", 610),
    ]
