from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.urls import resolve
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.response import Response

from game.days import offered_deal
from leaderboard.api import schema
from leaderboard.api.base import Route
from leaderboard.api.reading import read_cursor, read_day, read_limit, read_player, read_post
from leaderboard.forgetting import forget_player, forget_result, sweep_if_due
from leaderboard.ranking import Ranking, Row
from leaderboard.refusals import Refusal
from leaderboard.submit import submit
from leaderboard.throttle import count_post


class Results(Route):
    @schema.post_result
    def post(self, request: Request) -> Response:
        player = read_player(request)
        sweep_if_due()
        count_post(request)
        outcome = submit(read_post(request, player))
        return Response(outcome._asdict(), status=201 if outcome.status == "ranked" else 200)


class DayRanking(Route):
    @schema.read_ranking
    def get(self, request: Request, day: str) -> Response:
        player = read_player(request) if "HTTP_AUTHORIZATION" in request.META else None
        deal = offered_deal(read_day(day))
        if deal is None:
            raise Refusal("no_deal", _("There is no deal for that day."), status=404)
        limit, after = read_limit(request), read_cursor(request)
        sweep_if_due()
        ranking = Ranking(deal.day)
        page = ranking.page(after, limit)
        me = ranking.row_of(player) if player else None
        next_query = page.next and f"?limit={limit}&after={page.next.text}"
        return Response(
            {
                "day": deal.day,
                "closed": ranking.closed,
                "par": deal.par,
                "players": ranking.players,
                "histogram": [
                    {"move_count": move_count, "players": players}
                    for move_count, players in ranking.tally.items()
                ],
                "results": [_row_as_json(row) for row in page.rows],
                "me": _row_as_json(me) if me else None,
                "next": request.build_absolute_uri(next_query) if next_query else None,
            }
        )


class DayResult(Route):
    @schema.delete_result
    def delete(self, request: Request, day: str) -> Response:
        forget_result(read_player(request), read_day(day))
        return Response(status=204)


class Me(Route):
    @schema.delete_player
    def delete(self, request: Request) -> Response:
        forget_player(read_player(request))
        return Response(status=204)


class OpenApi(Route):
    schema = None

    def get(self, request: Request) -> Response:
        return Response(_openapi_document())


class NoSuchRoute(Route):
    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        raise Refusal("not_found", _("There is nothing at this address."))


@csrf_exempt
def unmatched(request: HttpRequest) -> HttpResponseBase:
    """An address without its last slash is served in place: a redirect would lose the body."""
    match = resolve(request.path_info + "/")
    if match.func is unmatched:
        return NoSuchRoute.as_view()(request)
    response: HttpResponseBase = match.func(request, *match.args, **match.kwargs)
    return response


def _row_as_json(row: Row) -> dict[str, object]:
    shown = {"rank": row.rank, "name": row.name, "tag": row.tag, "move_count": row.move_count}
    return {**shown, "moves": row.moves} if row.line else shown


@cache
def _openapi_document() -> object:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
