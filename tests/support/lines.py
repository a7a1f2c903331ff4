"""Lines of a chosen length or fault, made from a day's proof."""

from game.klondike.notation import DRAW, RECYCLE, to_column
from game.klondike.rules import Fault, IllegalMove, legal_moves, play


def win(deal, extra=0):
    """A win of par + `extra` moves."""
    position, proof = deal.position(), deal.proof
    # A pass through the stock changes nothing, and takes 25 moves at the deal.
    passes, extra = divmod(extra, 25)
    padding = ([DRAW] * 24 + [RECYCLE]) * passes
    if not extra:
        return padding + proof
    # Before the last move, the last king can wander between the empty columns.
    for move in proof[:-1]:
        position = play(position, move)
    king, detour = proof[-1][:2], []
    for _ in range(extra):
        ways = {to_column(king, column) for column in range(7)} & {*legal_moves(position)}
        detour.append(min(ways))
        position = play(position, detour[-1])
    return padding + proof[:-1] + detour + proof[-1:]


def another_win(deal, extra):
    """As long as `win(deal, extra)`, by other moves."""
    moves = win(deal, extra)
    taken = {move[-1] for move in moves[-3:-1]}
    position = deal.position()
    for move in moves[:-2]:
        position = play(position, move)
    ways = [way for way in legal_moves(position) if way[:2] == moves[-1][:2]]
    return [*moves[:-2], max(way for way in ways if way[-1] not in {"F", *taken}), moves[-1]]


def broken_play(position, move):
    """Off by one: a waste with the whole stock in it cannot be turned. `win` does so from 25 on."""
    if move == RECYCLE and len(position.waste) >= 24:
        raise IllegalMove(Fault.CANNOT_RECYCLE)
    return play(position, move)


def spoiled(deal, number):
    """The proof, with move `number` changed to a king sent up too early."""
    moves = deal.proof
    moves[number - 1] = "KS-F"
    return moves
