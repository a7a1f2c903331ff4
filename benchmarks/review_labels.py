"""The review's labels, knowable or hindsight, against many more reshuffles by the Numba solver."""

import random
import statistics
from collections.abc import Iterable
from datetime import date
from functools import cache, reduce
from typing import Any, NamedTuple

from benchmarks.review_wins import Numba, reviewed_wins
from game.klondike.cards import Card
from game.klondike.deal import deal
from game.klondike.notation import RECYCLE
from game.klondike.position import Column
from game.klondike.rules import play
from game.solver.solve import UNWON

RESHUFFLES = 400
WIDTH, FAMILY_LIMIT = 300, 5
SOME, MUCH = 0.5, 3


class Checked(NamedTuple):
    is_knowable: bool
    unseen: int
    saving: float  # the mean, over the reshuffles that are won after both moves


def check(win: Any, moment: Any) -> Checked:
    made = moment["number"] - 1
    before = win["moves"][:made]
    position = reduce(play, before, deal(date.fromisoformat(win["day"]), win["candidate"]))
    unseen = [card for column in position.columns for card in column.down]
    unseen += [] if RECYCLE in before else position.stock

    @cache
    def saving(order: tuple[Card, ...]) -> int | None:
        swaps = dict(zip(unseen, order, strict=True))

        def redeal(cards: Iterable[Card]) -> tuple[Card, ...]:
            return tuple(swaps.get(card, card) for card in cards)

        columns = tuple(Column(redeal(down), up) for down, up in position.columns)
        start = position._replace(stock=redeal(position.stock), columns=columns)
        played, better = (
            Numba().solve(play(start, line[made]), WIDTH, FAMILY_LIMIT, UNWON)
            for line in (win["moves"], moment["line"])
        )
        return len(played) - len(better) if played and better else None

    chance = random.Random(f"{win['day']} {made}")
    savings = [saving(tuple(chance.sample(unseen, len(unseen)))) for _ in range(RESHUFFLES)]
    mean = statistics.fmean([each for each in savings if each is not None] or [0])
    return Checked(moment["kind"] == "knowable", len(unseen), mean)


def report(title: str, moments: list[Checked]) -> None:
    called = [each.saving >= SOME for each in moments if each.is_knowable]
    large = [each.is_knowable for each in moments if each.saving >= MUCH]
    print(f"{len(moments)} moments {title}")
    print(f"  Of {len(called)} called knowable, {sum(called)} save {SOME} or more")
    print(f"  Of {len(large)} that save {MUCH} or more, {sum(large)} are called knowable")


def main() -> None:
    runs = reviewed_wins(__doc__)
    moments = [check(run["win"], each) for run in runs for each in run["review"]["moments"]]
    report(f"of {len(runs)} wins", moments)
    report("with two or more cards unseen", [each for each in moments if each.unseen > 1])


if __name__ == "__main__":
    main()
