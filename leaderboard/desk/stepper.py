"""One step of a line, laid out for the desk's board."""

from collections.abc import Iterable
from typing import NamedTuple

from game.days.table import VerifiedDeal
from game.klondike.cards import SUITS, Card, card_of, rank_of, suit_of
from game.klondike.notation import DRAW, RECYCLE, Move, parse_card_move
from game.klondike.position import Position
from game.klondike.replay import replay
from leaderboard.errors import explain_fault

MOVES_IN_SIGHT = 200  # each way: all of any ordinary line


class Face(NamedTuple):
    card: Card
    is_moving: bool

    @property
    def rank(self) -> str:
        return self.card[0].replace("T", "10")

    @property
    def suit(self) -> str:
        return self.card[1]


class Pile(NamedTuple):
    name: str  # as in `data-pile`
    face_down: range
    faces: list[Face]
    is_target: bool


class ListedMove(NamedTuple):
    step: int  # the one just before it
    text: Move


class Stepper(NamedTuple):
    step: int  # how many moves have been played
    last_step: int  # no step lies past a move that fails
    move_count: int
    next_move: Move | None
    failure: str | None  # in words, under today's rules
    top_row: list[Pile]
    columns: list[Pile]
    moves: list[ListedMove]

    @property
    def is_at_failure(self) -> bool:
        return bool(self.failure) and self.step == self.last_step

    @property
    def previous_step(self) -> int:
        return max(self.step - 1, 0)

    @property
    def next_step(self) -> int:
        return min(self.step + 1, self.last_step)


def step_through(deal: VerifiedDeal, moves: list[Move], step: int) -> Stepper:
    verdict = replay(deal.position(), moves)
    last_step = verdict.move_number - 1 if verdict.move_number else len(moves)
    step = min(step, last_step)
    next_move = moves[step] if step < len(moves) else None
    top_row, columns = _lay_out(replay(deal.position(), moves[:step]).position, next_move)
    in_sight = range(max(0, step - MOVES_IN_SIGHT), min(len(moves), step + MOVES_IN_SIGHT))
    return Stepper(
        step=step,
        last_step=last_step,
        move_count=len(moves),
        next_move=next_move,
        failure=verdict.fault and explain_fault(verdict.fault, verdict.move_number),
        top_row=top_row,
        columns=columns,
        moves=[ListedMove(index, moves[index]) for index in in_sight],
    )


def _lay_out(position: Position, next_move: Move | None) -> tuple[list[Pile], list[Pile]]:
    moving, target = _ends_of(next_move)
    if moving and not _is_in_sight(moving, position):
        moving = target = None  # any ring would be taken for this card's

    def pile(name: str, face_down: int = 0, cards: Iterable[Card] = ()) -> Pile:
        faces = [Face(card, card == moving) for card in cards]
        return Pile(name, range(face_down), faces, name == target)

    foundations = [
        pile(SUITS[suit], cards=[card_of(rank + 1, suit) for rank in range(top)])
        for suit, top in enumerate(position.foundations)
    ]
    return (
        [*foundations, pile("waste", cards=position.waste), pile("stock", len(position.stock))],
        [pile(str(n), len(down), up) for n, (down, up) in enumerate(position.columns, start=1)],
    )


def _is_in_sight(card: Card, position: Position) -> bool:
    return (
        card in position.waste[-1:]
        or position.foundations[suit_of(card)] == rank_of(card)
        or any(card in column.up for column in position.columns)
    )


def _ends_of(move: Move | None) -> tuple[Card | None, str | None]:
    """The card that the move names, and the pile that it taps last."""
    if move is None:
        return None, None
    if move in (DRAW, RECYCLE):
        return None, "stock"
    card, column = parse_card_move(move)
    return card, card[1] if column is None else str(column + 1)
