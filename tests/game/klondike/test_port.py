"""The rules in Python and in JavaScript agree at every step of seeded random walks."""

import json
import random
import subprocess
from pathlib import Path

from game.klondike.notation import ALL_MOVES
from game.klondike.replay import replay
from game.klondike.rules import Fault, legal_moves, play
from tests.support.vectors import PEER_LINES, deal_of

OBSERVER = Path(__file__).parents[2] / "js" / "support" / "observe.js"
EVERY_MOVE = sorted(ALL_MOVES)
STEPS = 40


def random_walk(chance, won_line, share):
    """Sets out from along a won line, since chance alone gets nowhere near a win."""
    moves = won_line["moves"].split()
    skip = round(share * len(moves))
    del moves[skip:]
    positions = [replay(deal_of(won_line), moves).position]
    while len(positions) <= STEPS and (legal := legal_moves(positions[-1])):
        moves.append(chance.choice(legal))
        positions.append(play(positions[-1], moves[-1]))
    return won_line | {"moves": moves, "skip": skip}, positions


def fault_of(position, move):
    verdict = replay(position, [move])
    return verdict.fault if verdict.move_number else None


def observe(position):
    cards = position._asdict() | {"columns": [column._asdict() for column in position.columns]}
    return {
        "position": json.loads(json.dumps(cards)),
        "legal": sorted(legal_moves(position)),
        "faults": [fault_of(position, move) for move in EVERY_MOVE],
    }


def observe_in_javascript(walks):
    question = json.dumps({"walks": walks, "everyMove": EVERY_MOVE})
    answer = subprocess.check_output(["node", OBSERVER], input=question, text=True)
    return [json.loads(row) for row in answer.splitlines()]


def test_python_and_javascript_agree_on_positions_legal_moves_and_faults():
    chance = random.Random(1)
    won_lines = chance.sample([line for line in PEER_LINES if line["moves"]], 21)
    walks = [random_walk(chance, line, index / 20) for index, line in enumerate(won_lines)]

    in_python = [observe(position) for _, positions in walks for position in positions]
    in_javascript = observe_in_javascript([walk for walk, _ in walks])

    for ours, theirs in zip(in_python, in_javascript, strict=True):
        assert ours == theirs
        allowed = [
            move for move, fault in zip(EVERY_MOVE, ours["faults"], strict=True) if not fault
        ]
        assert allowed == ours["legal"]
    met = {fault for step in in_python for fault in step["faults"] if fault}
    assert met == set(Fault) - {Fault.NOT_FINISHED}
