from datetime import date

import pytest

from game.klondike.deal import shuffle
from game.klondike.notation import NotationError, format_line, parse_line
from game.klondike.replay import replay
from game.klondike.rules import legal_moves, play
from tests.support.vectors import PEER_LINES, VECTORS, deal_of


def count_sequences(position, length):
    moves = legal_moves(position)
    if length == 1:
        return len(moves)
    return sum(count_sequences(play(position, move), length - 1) for move in moves)


@pytest.mark.parametrize("example", VECTORS["deals"])
def test_deal(example):
    cards = shuffle(date.fromisoformat(example["day"]), example["candidate"])
    assert cards == example["cards"].split()


@pytest.mark.parametrize("example", VECTORS["positions"])
def test_legal_moves_and_their_sequences(example):
    position = replay(deal_of(example), parse_line(example["moves"])).position
    assert sorted(legal_moves(position)) == example["legal"]
    counts = [count_sequences(position, length) for length in (1, 2, 3, 4)]
    assert counts == example["sequences_of_1_to_4_moves"]


@pytest.mark.parametrize("example", VECTORS["lines"])
def test_verdict(example):
    verdict = replay(deal_of(example), parse_line(example["moves"]))
    assert (verdict.fault or "won") == example["verdict"]
    assert verdict.move_number == example["move_number"]


def test_every_line_that_a_peer_won_wins():
    won = [example for example in PEER_LINES if example["moves"]]
    assert len(won) == 101
    for example in won:
        assert replay(deal_of(example), parse_line(example["moves"])).won


def test_a_line_survives_formatting():
    assert parse_line(format_line(["D", "7H-3", "R", "AS-F"])) == ["D", "7H-3", "R", "AS-F"]


@pytest.mark.parametrize("text", ["d", "7H-8", "7H-0", "10H-3", "7H", "7H-3x", "DD"])
def test_text_that_is_no_move_is_named_with_its_place(text):
    with pytest.raises(NotationError) as caught:
        parse_line(f"D {text} D")
    assert (caught.value.text, caught.value.move_number) == (text, 2)
