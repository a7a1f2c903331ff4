"""What a member sees of a circle. The tables read the public results, so one post counts in all."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Any, NamedTuple, TypeAlias

from django.db.models import Count, F, OuterRef, QuerySet, Sum

from game.days.calendar import is_closed, offered_deal
from game.days.table import VerifiedDeal, days_from
from game.klondike.notation import Move
from leaderboard.circles.models import Member
from leaderboard.models import RANKING_ORDER, Player, Result, has_hidden_name
from leaderboard.names.namesakes import number_namesakes
from leaderboard.names.visibility import visible_name
from leaderboard.results.ranking import lines_that_fit

MOVES_A_TABLE = 60_000  # in all its lines, which is 300 for each member of a full circle
DAYS_A_WEEK = 7
LEADERS = 5  # rows of a circle at a glance

OverPar: TypeAlias = dict[tuple[Player, date], int]


class TableRow(NamedTuple):
    member: int
    player: Player
    me: bool
    name: str  # empty to others while it is held or hidden
    name_held: bool  # Only its player is told.
    public_name: str
    number: str  # after a name that another member has too
    first_week: date | None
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


class SevenDays(NamedTuple):
    days: list[WeekDay]
    results: list[WeekRow]


def day_rows(member: Member, day: date) -> list[TableRow]:
    """Every member, best first."""
    return _tables([member.circle_id], day, member.player)[member.circle_id]


def day_table(member: Member, deal: VerifiedDeal) -> list[TableRow]:
    """With a closed day's lines, from the top, for as long as there is room."""
    rows = day_rows(member, deal.day)
    if not is_closed(deal.day):
        return rows
    move_counts = {row.result_id: row.move_count or 0 for row in rows if row.result_id}
    ids = list(move_counts)[: lines_that_fit(move_counts.values(), MOVES_A_TABLE)]
    lines = dict(Result.objects.filter(pk__in=ids).values_list("pk", "line"))
    return [row._replace(moves=lines.get(row.result_id or 0, "").split()) for row in rows]


def glances(player: Player, deal: VerifiedDeal) -> list[Glance]:
    """Each of the player's circles, with its leaders and the player's own row."""
    members = list(Member.objects.of(player))
    tables = _tables([member.circle_id for member in members], deal.day, player)
    return [_glance(member, tables[member.circle_id]) for member in members]


def _glance(member: Member, rows: list[TableRow]) -> Glance:
    posted = sum(row.rank is not None for row in rows)
    return Glance(member, posted, rows[:LEADERS] + [row for row in rows[LEADERS:] if row.me])


def seven_days(member: Member, day: date) -> SevenDays:
    """Those that end with this one, oldest first, in the order of this day's table."""
    first = day - timedelta(days=DAYS_A_WEEK - 1)
    deals = {each: offered_deal(each) for each in days_from(first, day)}
    over_par = read_over_par(member, first, day)
    return SevenDays(
        [WeekDay(each, deal.par if deal else None) for each, deal in deals.items()],
        [
            WeekRow(row.member, row.me, row.name, [over_par.get((row.player, d)) for d in deals])
            for row in day_rows(member, day)
        ],
    )


def read_over_par(member: Member, first: date, last: date) -> OverPar:
    """All the members' results of the offered days among these."""
    pars = {day: deal.par for day in days_from(first, last) if (deal := offered_deal(day))}
    results = _results(member, first, last).values_list("player", "day", "move_count")
    return {(player, day): moves - pars[day] for player, day, moves in results if day in pars}


def checksum(member: Member, first: date, last: date) -> object:
    """Changes with any result of these days, and is far less work than reading them."""
    results = _results(member, first, last)
    return results.aggregate(count=Count("id"), ids=Sum("id"), moves=Sum(F("id") * F("move_count")))


def _results(member: Member, first: date, last: date) -> QuerySet[Result]:
    players = Member.objects.filter(circle=member.circle_id).values("player")
    return Result.objects.ranked().filter(player__in=players, day__range=(first, last)).order_by()


def _tables(circles: list[int], day: date, reader: Player) -> dict[int, list[TableRow]]:
    """By circle: the members with a result in the ranking's order, then the rest as they joined."""
    result = Result.objects.ranked().filter(player=OuterRef("player"), day=day).order_by()
    of_result = {f"result_{name}": result.values(name) for name in (*RANKING_ORDER, "line_hash")}
    members: Any = (
        Member.objects.filter(circle__in=circles)
        .annotate(name_hidden=has_hidden_name(), **of_result)
        .order_by(*(F(f"result_{name}").asc(nulls_last=True) for name in RANKING_ORDER), "pk")
        .values_list(named=True)  # lighter than models, for thousands of members
    )
    can_watch, numbers = is_closed(day), _numbers(members)
    tables: dict[int, list[TableRow]] = defaultdict(list)
    for member in members:
        rows, me = tables[member.circle_id], member.player == reader
        move_count = member.result_move_count
        is_tied = rows and rows[-1].move_count == move_count
        row = TableRow(
            member=member.id,
            player=member.player,
            me=me,
            name=visible_name(member, is_own=me),
            name_held=me and member.name_held,
            public_name=visible_name(member),
            number=numbers[member.id],
            first_week=member.first_week,
            rank=rows[-1].rank if is_tied else move_count and len(rows) + 1,
            move_count=move_count,
            result_id=member.result_id if can_watch and member.result_line_hash else None,
        )
        rows.append(row)
    return tables


def _numbers(members: list[Any]) -> dict[int, str]:
    """By member. Namesakes are numbered as they joined, the same for every reader."""
    circles: dict[int, dict[int, str]] = defaultdict(dict)
    for member in sorted(members, key=lambda member: member.id):
        circles[member.circle_id][member.id] = visible_name(member)
    return {
        member: number
        for names in circles.values()
        for member, number in zip(names, number_namesakes(list(names.values())), strict=True)
    }
