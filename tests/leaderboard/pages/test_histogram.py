import pytest

from leaderboard.results.histogram import BARS, draw_histogram


@pytest.mark.parametrize(
    "tally",
    [
        {110: 1},
        {90: 1},
        {9900: 1},
        {100: 1, 120: 500, 133: 9, 9900: 1},
        dict.fromkeys(range(95, 400), 2),
    ],
)
def test_the_histogram_holds_every_player_and_par(tally):
    histogram = draw_histogram(tally, par=110)
    assert len(histogram.bars) == BARS
    for bar in histogram.bars:
        held = [n for count, n in tally.items() if bar.first <= count <= (bar.last or count)]
        assert bar.players == sum(held)
        assert bool(bar.height) == bool(held)
    assert sum(bar.players for bar in histogram.bars) == sum(tally.values())
    under_par_mark = histogram.bars[int(histogram.par_at / histogram.bar_width)]
    assert [bar for bar in histogram.bars if bar.has_par] == [under_par_mark]
    assert under_par_mark.first <= 110 <= (under_par_mark.last or 110)


def test_one_very_long_game_does_not_flatten_the_histogram():
    tally = {**dict.fromkeys(range(110, 138), 5), 9900: 1}
    assert all(bar.players for bar in draw_histogram(tally, par=110).bars)


@pytest.mark.parametrize(("own", "bar"), [(110, 0), (113, 1), (9900, BARS - 1)])
def test_the_readers_own_bar_is_marked(own, bar):
    histogram = draw_histogram({**dict.fromkeys(range(110, 138), 5), 9900: 1}, par=110, own=own)
    assert [each for each in histogram.bars if each.is_own] == [histogram.bars[bar]]
