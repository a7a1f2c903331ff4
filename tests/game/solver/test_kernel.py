"""The compiled kernel against the plain rules."""

import random
from datetime import date

import numpy as np
import pytest

from game.klondike.cards import DECK, KING, card_of, rank_of, suit_of
from game.klondike.deal import deal
from game.klondike.notation import DRAW, RECYCLE, parse_card_move, to_foundation
from game.klondike.position import COLUMNS, Column, Position, is_won
from game.klondike.rules import fits_column, fits_foundation, legal_moves, play
from game.solver import bits, bound, moves
from game.solver.line import spell_step
from game.solver.position import fingerprint, layout_of, pack, talon_of
from game.solver.solve import Pass, solve


def members(cards):
    return {card for number, card in enumerate(bits.CARDS) if cards >> number & 1}


def test_fitting_by_bits_is_the_rules_fitting():
    for card in DECK:
        fitting = {other for other in DECK if fits_column(other, Column((), (card,)))}
        places = {other for other in DECK if fits_column(card, Column((), (other,)))}
        assert members(bits.fitting_on(bits.set_of([card]))) == fitting
        assert members(bits.landing_places(bits.set_of([card]))) == places


def steps_of(packed, layout):
    steps = np.zeros(moves.MAX_STEPS + 10, np.int64)
    total = moves.list_steps(packed, layout, steps)
    assert total <= moves.MAX_STEPS
    return steps[:total].tolist()


def walks(deals):
    """Random steps from deals, taken both by the kernel and by the rules."""
    for seed in range(deals):
        chance = random.Random(seed)
        start = position = deal(date(2026, 1, 1 + seed % 28), seed // 28)
        packed, layout = pack(start), layout_of(start)
        for _ in range(100):
            steps = steps_of(packed, layout)
            yield start, position, packed, steps
            if not steps:
                break
            code = chance.choice(steps)
            line, position = spell_step(position, code)
            assert moves.take_step(packed, layout, code)[0] == len(line)


def test_a_step_leads_where_its_moves_lead():
    for start, position, packed, _ in walks(60):
        expected, talon = pack(position), talon_of(start)
        assert packed["columns"].tolist() == expected["columns"].tolist()
        assert packed["foundations"] == expected["foundations"]
        for pile in ("stock", "waste"):
            cards = tuple(card for place, card in enumerate(talon) if packed[pile] >> place & 1)
            assert cards == getattr(position, pile)


def card_moves(position):
    """Every legal move of a card, those of the talon's cards once drawn included."""
    found = set()
    for _ in range(len(talon_of(position)) + 1):
        found.update(legal_moves(position))
        if talon_of(position):
            position = play(position, DRAW if position.stock else RECYCLE)
    return found - {DRAW, RECYCLE}


def is_idle(position, move):
    """Whether the move is of a kind that the search may pass over."""
    card, target = parse_card_move(move)
    if target is None:
        return False
    empty = [index for index, column in enumerate(position.columns) if not column.up]
    if target in empty[1:] or rank_of(card) <= position.foundations[suit_of(card)]:
        return True
    for down, up in position.columns:
        if card in up[1:]:
            return not fits_foundation(up[up.index(card) - 1], position)
        if card in up:
            return rank_of(card) == KING and not down
    return False


def is_safe(position, card):
    """The usual rule for playing a card up unasked."""
    if not fits_foundation(card, position):
        return False
    foundations, suit = position.foundations, suit_of(card)
    opposite = min(foundations[other] for other in ((1, 2) if suit in (0, 3) else (0, 3)))
    rank, twin = rank_of(card), foundations[3 - suit]
    return opposite >= rank - 1 or (opposite >= rank - 2 and twin >= rank - 3)


def test_the_steps_are_the_legal_moves_but_for_idle_ones():
    kinds = set()
    for _, position, packed, steps in walks(60):
        offered = set()
        for card, source, target in map(moves.decode, steps):
            offered.add(f"{bits.CARDS[card]}-{'F' if target == moves.FOUNDATION else target + 1}")
            kinds.add((max(source, COLUMNS - 1), max(target, COLUMNS - 1)))
        legal = card_moves(position)
        assert offered <= legal
        assert len(offered) == len(steps)

        free = [*position.waste[-1:], *(up[-1] for _, up in position.columns if up)]
        safe = {to_foundation(card) for card in free if is_safe(position, card)}
        useful = {move for move in legal if not is_idle(position, move)}
        if packed["borrowed"]:
            (borrowed,) = members(packed["borrowed"])
            tops = {str(i + 1) for i, c in enumerate(position.columns) if borrowed in c.up}
            assert {move for move in useful if move[-1] in tops} <= offered
        elif safe:
            assert len(offered) == 1
            assert offered <= safe
        else:
            assert useful <= offered
    assert len(kinds) == 5  # from a column, the talon or a foundation, to a column or a foundation


def endgame(seed):
    """Seven to ten cards, scattered over two columns and the talon."""
    chance = random.Random(seed)
    foundations = [KING] * 4
    for _ in range(chance.randint(7, 10)):
        foundations[chance.randrange(4)] -= 1
    cards = [card_of(r + 1, s) for s, top in enumerate(foundations) for r in range(top, KING)]
    chance.shuffle(cards)
    cuts = [0, *sorted(chance.choices(range(len(cards) + 1), k=3)), len(cards)]
    stock, waste, *piles = (tuple(cards[cuts[i] : cuts[i + 1]]) for i in range(4))
    columns = [Column(pile[:-1], pile[-1:]) for pile in piles]
    return Position(stock, waste, tuple(foundations), (*columns, *[Column((), ())] * 5))


def shortest_win(start):
    """By trying every legal move. It drops only lines too long to take all their cards up."""

    def cards_left(position):
        return len(DECK) - sum(position.foundations)

    fewest = cards_left(start) + len(start.stock)
    for length in range(fewest, fewest + 7):
        level, seen = [start], set()
        for made in range(1, length + 1):
            reached = [play(here, move) for here in level for move in legal_moves(here)]
            level = []
            for position in reached:
                key = position._replace(columns=tuple(sorted(position.columns)))
                if is_won(position):
                    return made
                if made + cards_left(position) + len(position.stock) <= length and key not in seen:
                    seen.add(key)
                    level.append(position)
    return None


@pytest.fixture(scope="module")
def endgames():
    solved = [(position, shortest_win(position)) for position in map(endgame, range(150))]
    return [(position, length) for position, length in solved if length]


def test_the_bound_is_never_above_the_shortest_win(endgames):
    exact_with_blockers = 0
    for position, length in endgames:
        at_least = bound.moves_left_at_least(pack(position), bound.blocking_of(position))
        assert at_least <= length, position
        plain = len(DECK) - sum(position.foundations) + len(position.stock)
        exact_with_blockers += plain < at_least == length
    assert exact_with_blockers > 30


def test_a_beam_with_room_for_all_finds_the_shortest_win(endgames):
    assert len(endgames) > 100
    for position, length in endgames:
        assert len(solve(position, [Pass(1000, 1000)])) == length, position


def test_the_order_of_face_up_columns_makes_no_difference():
    position = endgame(0)._replace(columns=tuple(Column((), (card,)) for card in DECK[:COLUMNS]))
    mirrored = position._replace(columns=position.columns[::-1])
    changed = position._replace(columns=(Column((), ("KH",)), *position.columns[1:]))
    assert fingerprint(pack(position)) == fingerprint(pack(mirrored)) != fingerprint(pack(changed))
