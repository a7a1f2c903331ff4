"""`deal`, `replay` and `verify_days`. No test here may use the database, so neither do they."""

import json
import sys
from datetime import UTC, date, datetime

import pytest
import time_machine

from game.klondike.deal import shuffle
from game.klondike.position import Column, Position
from game.management.text_board import draw_board
from tests.support.commands import haru
from tests.support.server import Site
from tests.support.tables import RELEASED, day, rows, use_table
from tests.support.vectors import VECTORS

DAY = day(0)
PROOF = RELEASED[DAY].proof
WIN = " ".join(PROOF).encode()


def test_the_board_shows_what_a_player_sees():
    columns = (Column(("2S", "3S"), ("9H", "8C")), Column((), ()), *[Column((), ("KD",))] * 5)
    assert draw_board(Position(("4S",), ("5S", "6S"), (1, 0, 10, 0), columns)).splitlines() == [
        "Stock: 1   Waste: 2, 6S on top   Foundations: AS -- TD --",
        "",
        " 1   2   3   4   5   6   7",
        "##  --  KD  KD  KD  KD  KD",
        "##",
        "9H",
        "8C",
    ]


def test_deal_draws_the_day_in_seoul():
    verified = RELEASED[day(1)]
    with time_machine.travel(datetime(2026, 1, 1, 15, tzinfo=UTC)):
        outcome = haru("deal", "today")
    heading = f"2026-01-02, candidate {verified.candidate}, par {len(verified.proof)}"
    assert outcome == (0, f"{heading}\n\n{draw_board(verified.position())}\n", "")


def test_deal_as_json_gives_days_to_come_too():
    last = RELEASED[max(RELEASED)]
    with time_machine.travel(datetime(2026, 1, 1, tzinfo=UTC)):
        answer = json.loads(haru("deal", last.day, "--json").out)
    assert answer == {
        "day": str(last.day),
        "candidate": last.candidate,
        "cards": shuffle(last.day, last.candidate),
        "par": len(last.proof),
        "proof": last.proof,
    }


@pytest.mark.parametrize(("command", "status"), [(["deal"], 1), (["replay", "-"], 2)])
def test_a_day_without_a_deal_is_explained(settings, tmp_path, command, status):
    use_table(settings, tmp_path, f"{rows(0)}{day(1)} -\n")
    name, *rest = command
    assert haru(name, day(1), *rest).refused(status, "No deal could be verified")
    assert haru(name, day(2), *rest).refused(status, "2026-01-01 through 2026-01-02")


@pytest.mark.parametrize("text", ["2026-02-30", "20261225", "12/25/2026", "", "2026-12-25\n"])
@pytest.mark.parametrize(
    "command", ["deal DAY", "replay DAY -", "solve 2026-01-01 DAY", "extend_days --through DAY"]
)
def test_a_date_that_cannot_be_read_gets_one_line(command, text):
    arguments = [text if word == "DAY" else word for word in command.split()]
    assert haru(*arguments).refused(2, "not a date", "like 2026-12-25")


@pytest.mark.parametrize("command", ["solve 2026-01-01", "extend_days --through 2026-01-02"])
def test_a_missing_extra_gets_one_line(settings, tmp_path, monkeypatch, command):
    use_table(settings, tmp_path, rows(0))
    for name in [name for name in sys.modules if name.startswith("game.solver.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "numba", None)
    assert haru(*command.split()).refused(1, f"{sys.executable} -m pip install numba")


def test_replay_takes_a_file_from_a_real_command_line(tmp_path):
    path = tmp_path / "내 수순.txt"
    typed = ",\r\n".join(PROOF).lower().replace("t", "10").replace("h", "♥")
    path.write_text(typed, encoding="utf-16")
    finished = Site(tmp_path).haru("replay", DAY, path)
    assert (finished.returncode, finished.stderr) == (0, "")
    assert finished.stdout.startswith(f"Won in {len(PROOF)} moves.\n")
    assert "Foundations: KS KH KD KC" in finished.stdout
    assert not list(tmp_path.glob("*.sqlite3"))


def test_replay_gives_the_worked_verdicts():
    for line in VECTORS["lines"]:
        moves = line["moves"].encode()
        outcome = haru("replay", line["day"], "-", "--candidate", line["candidate"], input=moves)
        verdict = outcome.out.splitlines()[0]
        assert outcome.status == (0 if line["verdict"] == "won" else 1)
        assert verdict.lower().startswith(line["verdict"])
        assert (f"at move {line['move_number']} (" in verdict) == bool(line["move_number"])


def test_replay_shows_the_board_before_the_fault():
    outcome = haru("replay", DAY, "-", input=b"d d r")
    assert outcome.out.startswith("cannot_recycle at move 3 (R): the waste turns over only")
    assert "Stock: 22   Waste: 2" in outcome.out


def test_replay_takes_what_deal_writes_but_not_for_another_deal():
    dealt = haru("deal", DAY, "--json").out.encode()
    assert haru("replay", DAY, "-", input=dealt).status == 0
    assert haru("replay", day(1), "-", input=dealt).refused(2, "2026-01-01, not for")
    assert haru("replay", DAY, "-", "--candidate=5", input=dealt).refused(2, "not for candidate 5")


def test_replay_says_why_it_cannot_read(tmp_path):
    assert haru("replay", DAY, tmp_path / "lost.txt").refused(2, "lost.txt", "No such file")
    assert haru("replay", DAY, tmp_path).refused(2, "Is a directory")
    assert haru("replay", DAY, "-", input=b"D 7X-3").refused(2, "move 2, '7X-3'")
    assert haru("replay", DAY, "-", input=b"D " * 2**21 + b"D").refused(2, "larger than 4 MiB")


def test_a_damaged_table_is_not_taken_for_a_fault(settings, tmp_path):
    use_table(settings, tmp_path, rows(0)[:-20])
    assert haru("replay", DAY, "-", input=WIN).refused(2, "days.txt is damaged at line 1")
    assert haru("verify_days").refused(1, "days.txt is damaged at line 1")


def test_verify_days_names_every_day_that_fails(settings, tmp_path):
    unfinished = rows(3).rsplit(" ", 1)[0]
    use_table(settings, tmp_path, f"{rows(0)}{day(1)} 0 D R\n{unfinished}\n{day(4)} -\n")
    outcome = haru("verify_days")
    assert outcome.status == 1
    assert outcome.err.splitlines() == [
        "2026-01-02: cannot_recycle at move 2",
        "2026-01-03: missing",
        "2026-01-04: not_finished",
        "CommandError: The table fails on 3 of its days.",
    ]


def test_every_released_proof_wins_and_no_released_day_has_changed_its_deal(settings, tmp_path):
    """New days are appended. The digest of these stays as it is, for ever."""
    pinned = (date(2036, 12, 31) - DAY).days + 1
    assert haru("verify_days").status == 0
    use_table(settings, tmp_path, rows(*range(pinned)))
    assert haru("verify_days").out.splitlines() == [
        "Verified 2026-01-01 through 2036-12-31. "
        "Proofs that replay to a win: 4,018. Days with no deal: 0.",
        "Digest of the deals: 12bd5019c0e51441",
    ]
