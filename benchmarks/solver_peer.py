"""pyksolve, the C++ Klondike-Solver, on our deals and in our notation. Needs the `bench` extra."""

from datetime import date

from pyksolve.solver import Solitaire

from game.klondike.cards import SUITS, Card, card_of, rank_of
from game.klondike.deal import deal, shuffle
from game.klondike.notation import DRAW, RECYCLE, Move, to_column, to_foundation
from game.klondike.position import Position
from game.klondike.rules import play


def solve_minimal(day: date, states: int) -> list[Move] | None:
    game = _load(day)
    game.solve_minimal(states)
    return _winning_line(game, day)


def solve_fast(day: date, states: int) -> list[Move] | None:
    game = _load(day)
    game.solve_fast(0, 0, states)
    return _winning_line(game, day)


def _load(day: date) -> Solitaire:
    game = Solitaire()
    game.draw_count = 1
    game.load_solitaire(
        "".join(f"{rank_of(card):02}{'CDHS'.index(card[1]) + 1}" for card in shuffle(day, 0))
    )
    game.reset_game(1)  # without it, every deal is "impossible"
    return game


def _winning_line(game: Solitaire, day: date) -> list[Move] | None:
    if game.foundation_count != 52:
        return None
    position, line = deal(day, 0), []
    for word in game.moves_made().split():
        for move in _translate(word, position):
            position = play(position, move)
            line.append(move)
    return line


def _translate(word: str, position: Position) -> list[Move]:
    if word.startswith("DR"):
        return [DRAW] * int(word[2:])
    if word == "NEW":
        return [RECYCLE]
    if word.startswith("F"):  # a card turned up, which is no move of ours
        return []
    source, target, cards = word[0], word[1], int(word[3:] or 1)
    card = _lifted(position, source, cards)
    return [to_foundation(card) if target in SUITS else to_column(card, int(target) - 1)]


def _lifted(position: Position, pile: str, cards: int) -> Card:
    if pile == "W":
        return position.waste[-1]
    if pile in SUITS:
        suit = SUITS.index(pile)
        return card_of(position.foundations[suit], suit)
    return position.columns[int(pile) - 1].up[-cards]
