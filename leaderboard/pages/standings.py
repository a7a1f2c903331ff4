"""What a page of the ranking lists."""

from collections import Counter

from game.days import calendar
from game.days.table import VerifiedDeal
from leaderboard.models import Player
from leaderboard.names.namesakes import as_read
from leaderboard.results.histogram import draw_histogram
from leaderboard.results.ranking import TOP, Cursor, Ranking, Row

ROWS_IN_SIGHT = 5


def standings(deal: VerifiedDeal, after: Cursor, player: Player | None) -> dict[str, object]:
    """All at par or better are one group, with pages of its own above the first page of others."""
    ranking = Ranking(deal.day)
    context = {"ranking": ranking, "closes_at": calendar.closes_at(deal.day)}
    if not ranking.players:
        return context

    standing = ranking.standing_of(player) if player else None
    own_count = standing.row.move_count if standing else None
    has_group = after.move_count <= deal.par and ranking.at_par_or_better
    start = after if after.move_count > deal.par else ranking.below_par_group
    others = ranking.page(start, reader=player)
    group = ranking.page(after, up_to=deal.par, reader=player) if has_group else None
    rows = [*others.rows, *(group.rows if group else []), *(standing.around if standing else [])]
    return context | {
        "fewest": min(ranking.tally),
        "histogram": draw_histogram(ranking.tally, deal.par, own_count),
        "standing": standing,
        "is_own_row_in_sight": any(row.me for row in others.rows[:ROWS_IN_SIGHT]),
        "group": group,
        "namesakes": namesakes_among(rows),
        "page": others,
        "is_first_page": after == TOP,
    }


def namesakes_among(rows: list[Row]) -> set[int]:
    """The results that need their tag, as another of these has the same name."""
    names = {row.cursor.id: as_read(row.name) for row in rows}
    bearers = Counter(names.values())
    return {result for result, name in names.items() if bearers[name] > 1}
