from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.urls import resolve
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.response import Response

from leaderboard.api import schema
from leaderboard.api.base import Route
from leaderboard.api.reading import read_cursor, read_day, read_deal, read_limit, read_post
from leaderboard.api.serializers import OutcomeSerializer, RankingSerializer
from leaderboard.api.throttles import PostThrottle
from leaderboard.forgetting import forget_player, forget_result, sweep_if_due
from leaderboard.ranking import Ranking
from leaderboard.refusals import Refusal
from leaderboard.submit import submit


class Results(Route):
    throttle_classes = [PostThrottle]

    @schema.post_result
    def post(self, request: Request) -> Response:
        sweep_if_due()
        outcome = submit(read_post(request, self.player))
        status = 201 if outcome.status == "ranked" else 200
        return Response(OutcomeSerializer(outcome).data, status=status)


class DayRanking(Route):
    permission_classes = []

    @schema.read_ranking
    def get(self, request: Request, day: str) -> Response:
        deal, limit, after = read_deal(day), read_limit(request), read_cursor(request)
        sweep_if_due()
        ranking = Ranking(deal.day)
        page = ranking.page(after, limit)
        answer = {
            "day": deal.day,
            "closed": ranking.closed,
            "par": deal.par,
            "players": ranking.players,
            "histogram": ranking.tally,
            "results": page.rows,
            "me": ranking.row_of(self.player) if request.auth else None,
            "next": page.next
            and request.build_absolute_uri(f"?limit={limit}&after={page.next.text}"),
            "par_line": deal.proof if ranking.closed else None,
        }
        return Response(RankingSerializer(answer).data)


class DayResult(Route):
    @schema.delete_result
    def delete(self, request: Request, day: str) -> Response:
        forget_result(self.player, read_day(day))
        return Response(status=204)


class Me(Route):
    @schema.delete_player
    def delete(self, request: Request) -> Response:
        forget_player(self.player)
        return Response(status=204)


class OpenApi(Route):
    authentication_classes = []
    permission_classes = []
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


@cache
def _openapi_document() -> object:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
