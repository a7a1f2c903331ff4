"""What a page of the ranking lists."""

from game.days import calendar
from game.days.table import VerifiedDeal
from leaderboard.models import Player
from leaderboard.players.erasing import sweep_if_due
from leaderboard.results.histogram import draw_histogram
from leaderboard.results.ranking import TOP, Cursor, Page, Ranking, Row, Standing

ROWS_IN_SIGHT = 5


def standings(deal: VerifiedDeal, after: Cursor, player: Player | None) -> dict[str, object]:
    """All at par or better are one group, with pages of its own above the first page of others."""
    sweep_if_due()
    ranking = Ranking(deal.day)
    context = {"ranking": ranking, "closes_at": calendar.closes_at(deal.day)}
    if not ranking.players:
        return context

    standing = _standing(ranking, player) if player else None
    own = standing.row if standing else None
    has_group = after.move_count <= deal.par and ranking.at_par_or_better
    start = after if after.move_count > deal.par else ranking.below_par_group
    others = _marked(ranking.page(start), own)
    return context | {
        "fewest": min(ranking.tally),
        "histogram": draw_histogram(ranking.tally, deal.par, own.move_count if own else None),
        "standing": standing,
        "is_own_row_in_sight": any(row.me for row in others.rows[:ROWS_IN_SIGHT]),
        "group": _marked(ranking.page(after, up_to=deal.par), own) if has_group else None,
        "page": others,
        "is_first_page": after == TOP,
    }


def _standing(ranking: Ranking, player: Player) -> Standing | None:
    """On a closed day its rows get their lines, so that they can be watched as any row can."""
    standing = ranking.standing_of(player)
    if not (standing and ranking.closed):
        return standing

    def with_line(row: Row) -> Row:
        return row._replace(line=(ranking.row_by_id(row.cursor.id) or row).line)

    around = list(map(with_line, standing.around))
    return standing._replace(row=next(row for row in around if row.me), around=around)


def _marked(page: Page, own: Row | None) -> Page:
    def as_seen(row: Row) -> Row:
        return own if own and own.cursor == row.cursor else row

    return page._replace(rows=list(map(as_seen, page.rows)))
