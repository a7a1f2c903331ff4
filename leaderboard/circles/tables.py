"""What a member sees of a circle. The tables read the public results, so one post counts in all."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Any, NamedTuple

from game.days.calendar import is_closed, offered_deal
from game.days.table import VerifiedDeal, days_from
from game.klondike.notation import Move
from leaderboard.circles.models import Member
from leaderboard.db import fetch_all
from leaderboard.models import Player, Result
from leaderboard.results.ranking import lines_that_fit

MOVES_A_TABLE = 60_000  # in all its lines, which is 300 for each member of a full circle
DAYS_A_WEEK = 7
LEADERS = 5  # rows of a circle at a glance

_MEMBERS = """
    SELECT circle_id, member.id, member.player = %(player)s, member.name, member.name_held,
           name_hidden, move_count, CASE WHEN line_hash <> 0 THEN result.id END
    FROM circles_member member
    LEFT JOIN leaderboard_restriction restriction ON restriction.player = member.player
    LEFT JOIN leaderboard_result result
        ON result.player = member.player AND day = %(day)s AND NOT removed
    WHERE {circles}
    ORDER BY move_count NULLS LAST, reached_at, result.id, member.id
"""
_OF_ONE_CIRCLE = _MEMBERS.format(circles="circle_id = %(circle)s")
_OF_ALL_CIRCLES = _MEMBERS.format(
    circles="circle_id IN (SELECT circle_id FROM circles_member WHERE player = %(player)s)"
)
_WEEK = """
    SELECT member.id, day, move_count
    FROM circles_member member JOIN leaderboard_result result USING (player)
    WHERE circle_id = %(circle)s AND day BETWEEN %(first)s AND %(last)s AND NOT removed
"""


class TableRow(NamedTuple):
    member: int
    me: bool
    name: str  # empty to others while it is held or hidden
    name_held: bool  # Only its player is told.
    rank: int | None
    move_count: int | None
    # These two are a secret until the day has closed.
    result_id: int | None = None  # of a line that can be watched
    moves: list[Move] | None = None


class Glance(NamedTuple):
    member: Member
    posted: int
    results: list[TableRow]


class WeekDay(NamedTuple):
    day: date
    par: int | None  # None where the day is not offered


class WeekRow(NamedTuple):
    member: int
    me: bool
    name: str
    over_par: list[int | None]


class Week(NamedTuple):
    days: list[WeekDay]
    results: list[WeekRow]


def day_table(member: Member, deal: VerifiedDeal, with_lines: bool = False) -> list[TableRow]:
    """Every member, best first. Lines are given from the top, for as long as there is room."""
    is_over = is_closed(deal.day)
    found = fetch_all(_OF_ONE_CIRCLE, circle=member.circle_id, player=member.player, day=deal.day)
    rows = _ranked(found, is_over)
    if not (with_lines and is_over):
        return rows
    move_counts = {row.result_id: row.move_count or 0 for row in rows if row.result_id}
    ids = list(move_counts)[: lines_that_fit(move_counts.values(), MOVES_A_TABLE)]
    lines = dict(Result.objects.filter(pk__in=ids).values_list("pk", "line"))
    return [row._replace(moves=lines.get(row.result_id or 0, "").split()) for row in rows]


def glances(player: Player, deal: VerifiedDeal) -> list[Glance]:
    """Each of the player's circles, with its leaders and the player's own row."""
    members = list(Member.objects.of(player))
    if not members:
        return []
    by_circle = defaultdict(list)
    for found in fetch_all(_OF_ALL_CIRCLES, player=player, day=deal.day):
        by_circle[found[0]].append(found)
    tables = ((member, _ranked(by_circle[member.circle_id], False)) for member in members)
    return [
        Glance(
            member,
            posted=sum(row.rank is not None for row in rows),
            results=rows[:LEADERS] + [row for row in rows[LEADERS:] if row.me],
        )
        for member, rows in tables
    ]


def week_table(member: Member, day: date) -> Week:
    """The seven days that end with this one, oldest first, in the order of this day's table."""
    first = day - timedelta(days=DAYS_A_WEEK - 1)
    deals = {each: offered_deal(each) for each in days_from(first, day)}
    pars = {each: deal.par for each, deal in deals.items() if deal}
    results = fetch_all(_WEEK, circle=member.circle_id, first=first, last=day)
    over_par = {(who, when): count - pars[when] for who, when, count in results if when in pars}
    found = fetch_all(_OF_ONE_CIRCLE, circle=member.circle_id, player=member.player, day=day)
    return Week(
        [WeekDay(each, pars.get(each)) for each in deals],
        [
            WeekRow(row.member, row.me, row.name, [over_par.get((row.member, d)) for d in deals])
            for row in _ranked(found, False)
        ],
    )


def _ranked(found: list[tuple[Any, ...]], with_result_ids: bool) -> list[TableRow]:
    rows: list[TableRow] = []
    ranks: dict[int, int] = {}  # by move count, so that ties share the first of their places
    for _circle, member, me, name, name_held, name_hidden, move_count, result_id in found:
        rows.append(
            TableRow(
                member=member,
                me=bool(me),
                name=name if me or not (name_held or name_hidden) else "",
                name_held=bool(me and name_held),
                rank=move_count and ranks.setdefault(move_count, len(rows) + 1),
                move_count=move_count,
                result_id=result_id if with_result_ids else None,
            )
        )
    return rows
