from tests.leaderboard.circles.members import fill
from tests.leaderboard.player import DAY, PAR, crowd, win


def glances(player):
    return player.ask("GET", "days/{day}/circles/").json()


def test_someone_in_no_circle_costs_one_query_after_their_key(
    circle, jun, django_assert_num_queries
):
    with django_assert_num_queries(2):
        assert glances(jun) == {"day": str(DAY), "closed": False, "par": PAR, "circles": []}


def test_each_circle_has_its_leaders_and_the_own_row(circle, bom, jun, django_assert_num_queries):
    crowd(range(8))
    fill(circle, 8)
    pair = jun.start_circle("둘이").json()
    bom.join(pair, "봄")
    bom.post(win(20))
    with django_assert_num_queries(3):
        large, small = glances(bom)["circles"]
    assert large == circle | {"members": 10, "posted": 9, "results": large["results"]}
    assert [(row["rank"], row["name"]) for row in large["results"]] == [
        *((number + 1, str(number)) for number in range(5)),
        (9, "bom"),
    ]
    assert (small["name"], small["posted"]) == ("둘이", 1)
    assert [(row["rank"], row["name"], row["me"]) for row in small["results"]] == [
        (1, "봄", True),
        (None, "jun", False),
    ]
