from datetime import timedelta

from game.days.calendar import table
from tests.leaderboard.player import DAY, PAR, win
from tests.leaderboard.reviewer import decide
from tests.support import lines


def week(player, circle, day=DAY):
    route = "circles/{circle}/days/{day}/week/"
    return player.ask("GET", route, circle=circle["id"], day=day).json()


def test_seven_days_each_over_its_own_par(circle, bom, mina, clock):
    days = [DAY + timedelta(days=number) for number in range(8)]
    for number, day in enumerate(days):
        mina.post(lines.win(table()[day], 25 * number), day)
        if number in (0, 3):
            bom.post(table()[day].proof, day)
        clock.shift(timedelta(days=1))
    answer = week(bom, circle, days[-1])
    assert answer["days"] == [{"day": str(day), "par": table()[day].par} for day in days[1:]]
    assert [(row["name"], row["me"], row["over_par"]) for row in answer["results"]] == [
        ("mina", False, [25, 50, 75, 100, 125, 150, 175]),
        ("bom", True, [None, None, 0, None, None, None, None]),
    ]


def test_days_before_the_first_have_no_par_and_a_removed_result_is_none(circle, bom):
    bom.post(win())
    decide("remove", bom.result())
    answer = week(bom, circle)
    assert [day["par"] for day in answer["days"]][4:] == [
        None,
        table()[DAY.replace(day=1)].par,
        PAR,
    ]
    assert answer["results"][0]["over_par"] == [None] * 7
