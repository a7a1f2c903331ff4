from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st

from leaderboard.pages.progress import LABEL_HEIGHT, RESULTS_DRAWN, draw_progress
from tests.leaderboard.player import DAY


def draw(values, days_apart=1):
    days = (DAY + timedelta(days=number**days_apart) for number in range(len(values)))
    return draw_progress(dict(zip(days, values, strict=True)))


@given(st.lists(st.integers(-40, 9900), min_size=1, max_size=RESULTS_DRAWN))
def test_every_result_is_in_the_picture_on_its_side_of_par_and_labels_keep_apart(values):
    points, (par, *edges) = draw(values)
    for point in points:
        assert 0 <= point.x <= 100
        assert 0 <= point.y <= 100
        assert (point.y < par.y, point.y > par.y) == (point.over_par > 0, point.over_par < 0)
    assert all(abs(edge.y - par.y) >= LABEL_HEIGHT for edge in edges)


def test_days_without_play_leave_no_gap():
    def places(progress):
        return [(point.x, point.y) for point in progress.points]

    assert places(draw([5, 9, 7, 3], days_apart=3)) == places(draw([5, 9, 7, 3]))


def test_one_very_long_win_does_not_flatten_the_rest():
    points = draw([10, 9000, 40]).points
    assert [(point.y, point.is_off_scale) for point in points] == [
        (90, False),
        (0, True),
        (60, False),
    ]
