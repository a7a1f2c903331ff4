"""The solver in Python and the review's in JavaScript find the same lines, move for move."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from game.klondike.replay import replay
from game.klondike.rules import legal_moves, play
from game.solver.beam import new_beam, steps_to
from game.solver.estimate import outlook_of
from game.solver.line import spell_line
from game.solver.position import layout_of, pack
from game.solver.search import NOT_FOUND, search
from game.solver.solve import UNWON
from tests.support.vectors import PEER_LINES, deal_of

PORT = Path(__file__).parents[2] / "js" / "support" / "search.js"
WON_LINES = [line for line in PEER_LINES if line["moves"]]


def in_python(position, width, family_limit, to_beat):
    beam = new_beam(width)
    tables = pack(position), layout_of(position), outlook_of(position)
    node, _, had_room = search(*tables, beam, family_limit, to_beat)
    line = None if node == NOT_FOUND else list(spell_line(position, steps_to(beam, node)))
    return {"line": line, "hadRoom": had_room}


def as_json(position):
    return position._asdict() | {"columns": [column._asdict() for column in position.columns]}


def in_javascript(searches):
    question = [
        {
            "start": as_json(start),
            "position": as_json(position),
            "width": width,
            "familyLimit": family_limit,
            "toBeat": to_beat,
        }
        for start, position, width, family_limit, to_beat in searches
    ]
    answer = subprocess.check_output(["node", PORT], input=json.dumps(question), text=True)
    return [json.loads(row) for row in answer.splitlines()]


def agreed(searches):
    found = [in_python(*each) for _start, *each in searches]
    for each, ours, theirs in zip(searches, found, in_javascript(searches), strict=True):
        assert ours == theirs, each
    return found


def search_near_a_won_line(chance):
    """From some way along it and a few random moves off it. A narrow beam feels every score."""
    won_line = chance.choice(WON_LINES)
    moves = won_line["moves"].split()
    made = chance.randrange(len(moves) - 8)
    start = deal_of(won_line)
    position = replay(start, moves[:made]).position
    for _ in range(chance.randrange(8)):
        position = play(position, chance.choice(legal_moves(position)))
    to_beat = chance.choice([UNWON, len(moves) - made + chance.randrange(20)])
    width, family_limit = chance.choice([1, 5, 30, 200]), chance.choice([1, 2, 10, 1000])
    return start, position, width, family_limit, to_beat


def test_python_and_javascript_agree_from_all_over_the_game():
    chance = random.Random(1)
    found = agreed([search_near_a_won_line(chance) for _ in range(300)])

    outcomes = {(each["line"] is not None, each["hadRoom"]) for each in found}
    assert len(outcomes) == 4
    assert sum(takes_a_card_down(each["line"] or []) for each in found) >= 5


def takes_a_card_down(line):
    raised = [move for move in line if move.endswith("-F")]
    return len(set(raised)) < len(raised)


@pytest.mark.parametrize(("width", "family_limit", "deals"), [(3_000, 50, 3), (30_000, 1_500, 1)])
def test_python_and_javascript_agree_from_the_deal_with_wide_beams(width, family_limit, deals):
    starts = map(deal_of, WON_LINES[:deals])
    found = agreed([(start, start, width, family_limit, 140) for start in starts])
    assert any(each["line"] for each in found)
