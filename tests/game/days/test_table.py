"""The table on disk, a site's own days after it, and the check that watches both."""

from datetime import date, datetime, timedelta

import pytest
import time_machine
from django.core import checks
from django.core.exceptions import ImproperlyConfigured

from game.days import calendar
from game.days.table import TableError, VerifiedDeal, extended, read_table
from tests.support.server import ROOT
from tests.support.tables import RELEASED, day, rows, use_table


def test_no_released_day_has_changed_its_candidate_or_raised_its_par():
    """A line of the file is a month, with `candidate:par` for each of its days."""
    months = (ROOT / "tests/vectors/released-days.txt").read_text().splitlines()
    assert len(months) >= 11 * 12
    for month, *entries in map(str.split, months):
        for number, entry in enumerate(entries, start=1):
            candidate, par = map(int, entry.split(":"))
            now = RELEASED[date.fromisoformat(f"{month}-{number:02}")]
            assert (now.candidate, now.par <= par) == (candidate, True), now.day


def test_rows_are_read_back_as_written(tmp_path):
    path = tmp_path / "days.txt"
    path.write_text(f"{rows(0, 1)}{day(2)} -\n")
    assert read_table(path) == {day(0): RELEASED[day(0)], day(1): RELEASED[day(1)], day(2): None}


def test_a_table_that_went_through_windows_is_the_same(tmp_path):
    path = tmp_path / "days.txt"
    path.write_text(rows(0, 1) + "\n", encoding="utf-8-sig", newline="\r\n")
    assert list(read_table(path).values()) == [RELEASED[day(0)], RELEASED[day(1)]]


@pytest.mark.parametrize(
    ("second_row", "cause"),
    [
        (b"2026-01-02\n", "neither"),
        (b"2026-01-02 6 D D\n", "neither"),
        (b"2026-01-02 0 D  D\n", "neither"),
        (b"2026-01-02 0 D 7H-9\n", "neither"),
        (b"2026-01-02 0 D \xff\n", "neither"),
        (b"2026-02-30 -\n", "day"),
        (b"2026-01-01 -\n", "2026-01-01 comes after 2026-01-01"),
        (b"2026-01-02 0 D D", "cut short"),
    ],
)
def test_damage_is_reported_with_its_file_and_line(tmp_path, second_row, cause):
    path = tmp_path / "days.txt"
    path.write_bytes(rows(0).encode() + second_row)
    with pytest.raises(TableError, match=f"days.txt is damaged at line 2: .*{cause}"):
        read_table(path)


def test_an_empty_or_missing_table_is_refused(tmp_path):
    path = tmp_path / "days.txt"
    with pytest.raises(TableError, match=r"Cannot read .*days\.txt: No such file"):
        read_table(path)
    path.touch()
    with pytest.raises(TableError, match="cut short"):
        read_table(path)


def test_a_row_that_is_still_being_written_is_left_out(tmp_path):
    path = tmp_path / "days.txt"
    for length in range(len(rows(1))):
        path.write_text(rows(0) + rows(1)[:length])
        assert list(read_table(path, growing=True)) == [day(0)]


def test_a_running_site_takes_up_its_own_days(settings, tmp_path):
    use_table(settings, tmp_path, rows(0))
    assert calendar.offered_deal(day(1)) is None
    for last in (1, 2):
        with calendar.extension_path().open("a") as file:
            file.write(rows(last))
        assert list(calendar.table()) == [day(number) for number in range(last + 1)]
        assert calendar.offered_deal(day(last)) == RELEASED[day(last)]


def found(candidate, par):
    return VerifiedDeal(day(0), candidate, " ".join("D" * par))


@pytest.mark.parametrize(
    ("own", "released", "played"),
    [
        (found(1, 110), found(0, 100), found(1, 110)),
        (found(1, 110), None, found(1, 110)),
        (found(1, 110), found(1, 112), found(1, 110)),
        (found(1, 110), found(1, 108), found(1, 108)),
        (None, found(0, 100), found(0, 100)),
    ],
)
def test_a_later_release_changes_no_deal_and_raises_no_par(own, released, played):
    assert extended({day(0): released}, {day(0): own}) == {day(0): played}


def table_messages():
    return [message for message in checks.run_checks() if message.id.startswith("game.")]


@pytest.mark.parametrize(
    ("days_left", "says"),
    [(367, None), (366, "ends on"), (0, "ends on"), (-1, "ended on")],
)
def test_the_operator_is_warned_a_year_before_the_end(settings, tmp_path, days_left, says):
    use_table(settings, tmp_path, rows(0))
    noon = datetime(2026, 1, 1, 12, tzinfo=calendar.SEOUL) - timedelta(days=days_left)
    with time_machine.travel(noon):
        messages = table_messages()
    assert [message.id for message in messages] == (["game.W001"] if says else [])
    for message in messages:
        assert f"{says} 2026-01-01" in message.msg
        assert "haru extend_days --through" in message.hint


def test_a_sites_own_days_put_the_warning_off(settings, tmp_path):
    use_table(settings, tmp_path, rows(0))
    calendar.extension_path().write_text(rows(*range(1, 400)))
    with time_machine.travel(datetime(2026, 1, 1, tzinfo=calendar.SEOUL)):
        assert table_messages() == []


def test_damage_to_a_sites_own_days_is_an_error(settings, tmp_path):
    use_table(settings, tmp_path, rows(0))
    calendar.extension_path().write_text("<<<<<<<\n")
    with pytest.raises(ImproperlyConfigured, match=r"more-days\.txt is damaged at line 1"):
        calendar.table()
    assert [(message.id, message.is_serious()) for message in table_messages()] == [
        ("game.E001", True)
    ]
