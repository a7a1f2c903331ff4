"""The solver as a whole, and the commands that use it."""

import json
import os
import signal
import subprocess
from datetime import date

import pytest

from game.days import calendar
from game.days.table import read_table
from game.klondike.deal import CANDIDATES, deal
from game.klondike.replay import replay
from game.management.commands.extend_days import locked
from game.solver import jit
from game.solver import solve as solver
from tests.support.commands import haru
from tests.support.server import PATIENCE, Site, wait_until
from tests.support.tables import RELEASED, day, rows, use_table
from tests.support.vectors import PEER_LINES


@pytest.mark.parametrize("text", ["2026-01-04", "2026-01-16", "2026-01-31"])
def test_no_peer_has_a_shorter_win(text):
    """The peers' wins of the 16th all take cards back from a foundation."""
    position = deal(date.fromisoformat(text), 0)
    line = solver.solve(position)
    assert replay(position, line).won
    assert len(line) <= min(peer["move_count"] for peer in PEER_LINES if peer["day"] == text)


def test_the_table_wins_what_the_peers_win_in_no_more_moves():
    won = [peer for peer in PEER_LINES if peer["moves"]]
    assert len({peer["day"] for peer in won}) == 34
    for peer in won:
        verified = RELEASED[date.fromisoformat(peer["day"])]
        assert verified.candidate == peer["candidate"]
        assert verified.par <= peer["move_count"]


def test_the_table_is_what_the_solver_makes():
    after_a_loss = next(each.day for each in RELEASED.values() if each.candidate == 1)
    longest = max(RELEASED.values(), key=lambda each: each.par).day
    for sample in (after_a_loss, longest, max(RELEASED)):
        assert solver.verify_day(sample) == RELEASED[sample]


def test_a_line_that_the_rules_do_not_replay_to_a_win_is_never_given_out(monkeypatch):
    spell_line = solver.spell_line
    monkeypatch.setattr(solver, "spell_line", lambda *args: [*[*spell_line(*args)][:-1], "D"])
    with pytest.raises(RuntimeError, match="disagree"):
        solver.solve(deal(day(0), 0), solver.BUDGET[:1])


def test_solve_answers_for_each_day_won_or_not():
    outcome = haru("solve", "2026-01-31", "2026-01-30", "--json")
    assert outcome.status == 0
    assert [json.loads(row) for row in outcome.out.splitlines()] == [
        {"day": "2026-01-31", "candidate": 0, "moves": RELEASED[date(2026, 1, 31)].proof},
        {"day": "2026-01-30", "candidate": 0, "moves": None},
    ]
    assert "no win was found within the budget" in haru("solve", "2026-01-30").out


def test_solve_takes_any_date_and_candidate():
    heading, _, line = haru("solve", "1999-12-31", "--candidate=5").out.rpartition(": ")
    assert heading == f"1999-12-31, candidate 5: {len(line.split())} moves"
    assert haru("replay", "1999-12-31", "-", "--candidate=5", input=line.encode()).status == 0


def test_a_site_adds_days_in_its_data_folder_after_half_a_row(settings, tmp_path):
    use_table(settings, tmp_path, rows(6))
    calendar.extension_path().write_text(rows(7)[:100])
    outcome = haru("extend_days", "--through", day(8))
    assert outcome.status == 0
    assert "2/2" in outcome.err
    assert settings.HARU_DAYS_TABLE.read_text() == rows(6)
    assert calendar.extension_path().read_text() == rows(7, 8)
    assert calendar.offered_deal(day(8)) == RELEASED[day(8)]

    assert haru("extend_days", "--through", day(7)).out.startswith("Nothing to add")
    assert calendar.extension_path().read_text() == rows(7, 8)


def test_a_day_with_no_candidate_won_is_written_as_such(tmp_path, monkeypatch):
    tried = []
    monkeypatch.setattr(solver, "solve", tried.append)
    assert haru("extend_days", "--through", day(0), "--table", tmp_path / "new.txt").status == 0
    assert (tmp_path / "new.txt").read_text() == "2026-01-01 -\n"
    assert tried == [deal(day(0), candidate) for candidate in range(CANDIDATES)]


def test_extend_days_leaves_alone_what_it_should(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a table")
    extend = ("extend_days", "--through", day(0), "--table")
    assert haru(*extend, path).refused(1, "notes.txt is damaged at line 1")
    with locked(path):
        assert haru(*extend, path).refused(1, "Another `extend_days`")
    assert haru(*extend, path, "--workers=0").refused(2, "--workers")
    assert haru(*extend, tmp_path / "nowhere" / "days.txt").refused(1, "Cannot write to")
    assert path.read_text() == "not a table"


def test_an_interrupted_run_loses_nothing_and_resumes(tmp_path):
    site, path = Site(tmp_path), tmp_path / "days.txt"
    path.write_text(rows(6))
    command = [*site.command, "extend_days", "--through=2030-01-01", f"--table={path}"]
    run = subprocess.Popen(
        [*command, "--workers=2"],
        env=site.environment(),
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # even in a background job
    )
    try:
        wait_until(lambda: path.read_text() != rows(6), "the first new day")
        run.send_signal(signal.SIGINT)
        _, errors = run.communicate(timeout=PATIENCE)
    finally:
        run.kill()
    assert run.returncode == 130
    assert "run it again" in errors
    assert "Traceback" not in errors

    end = 6 + len(read_table(path))
    assert end > 7
    assert haru("extend_days", "--through", day(end), "--table", path).status == 0
    assert path.read_text() == rows(*range(6, end + 1))


def double(number):
    return 2 * number


def test_compiled_code_is_kept_outside_the_package(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert jit.entry_point(double)(2) == 4
    again = jit.entry_point(double)
    assert again(3) == 6
    assert again.stats.cache_hits
    assert again.stats.cache_path.startswith(f"{tmp_path}{os.sep}solver-")


def test_the_solver_works_with_nowhere_to_keep_compiled_code(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    compiled = jit.entry_point(double)
    assert compiled(2) == 4
    assert compiled.stats.cache_path is None
