"""What may be played, and what comes of it. There is no way to apply a move unchecked."""

from collections.abc import Iterator
from enum import StrEnum

from game.klondike.cards import KING, Card, card_of, is_red, rank_of, suit_of
from game.klondike.notation import DRAW, RECYCLE, Move, parse_card_move, to_column, to_foundation
from game.klondike.position import Column, Position, is_won

# No win is shorter: each card goes up, and each of the stock's is drawn.
FEWEST_MOVES = 52 + 24


class Fault(StrEnum):
    STOCK_EMPTY = "stock_empty"
    CANNOT_RECYCLE = "cannot_recycle"
    CARD_UNAVAILABLE = "card_unavailable"
    DOES_NOT_FIT = "does_not_fit"
    ALREADY_WON = "already_won"
    NOT_FINISHED = "not_finished"


class IllegalMove(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def fits_column(card: Card, column: Column) -> bool:
    if not column.up:
        return rank_of(card) == KING
    top = column.up[-1]
    return rank_of(top) == rank_of(card) + 1 and is_red(top) != is_red(card)


def fits_foundation(card: Card, position: Position) -> bool:
    return position.foundations[suit_of(card)] == rank_of(card) - 1


def play(position: Position, move: Move) -> Position:
    """The position after the move. Raises `IllegalMove`, or `NotationError` if it is no move."""
    if is_won(position):
        raise IllegalMove(Fault.ALREADY_WON)
    stock, waste, foundations, columns = position
    if move == DRAW:
        if not stock:
            raise IllegalMove(Fault.STOCK_EMPTY)
        return Position(stock[1:], waste + stock[:1], foundations, columns)
    if move == RECYCLE:
        if stock or not waste:
            raise IllegalMove(Fault.CANNOT_RECYCLE)
        return Position(waste, (), foundations, columns)
    return _move_card(position, *parse_card_move(move))


def legal_moves(position: Position) -> list[Move]:
    if is_won(position):
        return []
    moves = [DRAW] if position.stock else [RECYCLE] if position.waste else []
    for card, is_single in _available_cards(position):
        if is_single and fits_foundation(card, position):
            moves.append(to_foundation(card))
        moves += [
            to_column(card, index)
            for index, column in enumerate(position.columns)
            if fits_column(card, column)
        ]
    return moves


def _available_cards(position: Position) -> Iterator[tuple[Card, bool]]:
    """Each card that can be picked up, and whether nothing lies on it."""
    if position.waste:
        yield position.waste[-1], True
    for suit, rank in enumerate(position.foundations):
        if rank:
            yield card_of(rank, suit), True
    for column in position.columns:
        for card in column.up:
            yield card, card == column.up[-1]


def _move_card(position: Position, card: Card, target: int | None) -> Position:
    stock, waste = position.stock, position.waste
    foundations, columns = list(position.foundations), list(position.columns)

    run: tuple[Card, ...] = (card,)
    for index, (down, up) in enumerate(columns):
        if card in up:
            cut = up.index(card)
            run = up[cut:]
            columns[index] = Column(down, up[:cut]) if cut else Column(down[:-1], down[-1:])
            break
    else:
        if waste and waste[-1] == card:
            waste = waste[:-1]
        elif foundations[suit_of(card)] == rank_of(card):
            foundations[suit_of(card)] -= 1
        else:
            raise IllegalMove(Fault.CARD_UNAVAILABLE)

    # Judged with the card still in place, so that a move to its own pile does not fit.
    if target is None:
        if len(run) > 1 or not fits_foundation(card, position):
            raise IllegalMove(Fault.DOES_NOT_FIT)
        foundations[suit_of(card)] += 1
    else:
        landing = position.columns[target]
        if not fits_column(card, landing):
            raise IllegalMove(Fault.DOES_NOT_FIT)
        columns[target] = Column(landing.down, landing.up + run)
    return Position(stock, waste, tuple(foundations), tuple(columns))
