from datetime import date
from functools import cache
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponseBase
from django.urls import resolve, reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.response import Response

from leaderboard.api import schema
from leaderboard.api.base import Route
from leaderboard.api.player_serializers import (
    HistoryQuerySerializer,
    MeSerializer,
    OtherKeySerializer,
    RejectionsQuerySerializer,
    RejectionsSerializer,
)
from leaderboard.api.reading import (
    read_day,
    read_deal,
    validated,
)
from leaderboard.api.serializers import (
    OutcomeSerializer,
    PostSerializer,
    RankingQuerySerializer,
    RankingSerializer,
    RenameSerializer,
    StandingSerializer,
)
from leaderboard.api.throttles import PostThrottle
from leaderboard.circles.models import Member
from leaderboard.errors import Refusal
from leaderboard.http.addresses import client_address
from leaderboard.models import Player, Restriction, tag_of
from leaderboard.players import history
from leaderboard.players.erasing import forget_player, forget_result
from leaderboard.players.joining import link, merge
from leaderboard.results.ranking import PAGE_SIZE, Ranking
from leaderboard.results.submit import Post, rename, submit


class Results(Route):
    throttle_classes = [PostThrottle]

    @schema.post_result
    def post(self, request: Request) -> Response:
        posted = validated(PostSerializer, request.data)
        outcome = submit(Post(self.key, **posted, address=client_address(request)))
        return self.answer(OutcomeSerializer, outcome, 201 if outcome.status == "ranked" else 200)


class DayRanking(Route):
    permission_classes = []

    @schema.read_ranking
    def get(self, request: Request, day: str) -> Response:
        deal, query = read_deal(day), validated(RankingQuerySerializer, request.query_params.dict())
        ranking = Ranking(deal.day)
        page, limit = ranking.page(**query), query["limit"]
        answer = {
            "day": deal.day,
            "closed": ranking.closed,
            "par": deal.par,
            "players": ranking.players,
            "histogram": ranking.tally,
            "results": page.rows,
            "me": ranking.row(self.player, player=self.player) if request.auth else None,
            "next": page.next and _next_page(request, limit=limit, after=page.next.text),
            "par_line": deal.proof if ranking.closed else None,
        }
        return self.answer(RankingSerializer, answer)


class DayResult(Route):
    @schema.read_result
    def get(self, request: Request, day: str) -> Response:
        return self._standing(read_deal(day).day)

    @schema.rename_result
    def patch(self, request: Request, day: str) -> Response:
        renamed, asked = read_day(day), validated(RenameSerializer, request.data)
        with self.changing():
            has_result = rename(self.player, renamed, **asked)
        if not has_result:  # Any rejected lines have taken the name all the same.
            raise _no_result()
        return self._standing(renamed)

    @schema.delete_result
    def delete(self, request: Request, day: str) -> Response:
        with self.changing():
            forget_result(self.player, read_day(day))
        return Response(status=204)

    def _standing(self, day: date) -> Response:
        ranking = Ranking(day)
        standing = ranking.standing_of(self.player)
        if standing is None:
            raise _no_result()
        return self.answer(StandingSerializer, {"ranking": ranking, "own": standing})


class Me(Route):
    @schema.read_player
    def get(self, request: Request) -> Response:
        query = validated(HistoryQuerySerializer, request.query_params.dict())
        return self.answer(MeSerializer, _all_about(self.player, request, **query))

    @schema.delete_player
    def delete(self, request: Request) -> Response:
        with self.changing():
            forget_player(self.player)
        return Response(status=204)


class Link(Route):
    @schema.link_players
    def post(self, request: Request) -> Response:
        player = link(self.key, validated(OtherKeySerializer, request.data)["key"])
        return self.answer(MeSerializer, _all_about(player, request))


class Merge(Route):
    @schema.merge_players
    def post(self, request: Request) -> Response:
        player = merge(self.key, validated(OtherKeySerializer, request.data)["key"])
        return self.answer(MeSerializer, _all_about(player, request))


class Rejected(Route):
    @schema.read_rejections
    def get(self, request: Request) -> Response:
        query = validated(RejectionsQuerySerializer, request.query_params.dict())
        page = history.rejected_lines(self.player, **query)
        more = page.next and _next_page(request, limit=query["limit"], after=page.next)
        return self.answer(RejectionsSerializer, {"rejected": page.rejected, "next": more})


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


def _next_page(request: Request, path: str = "", **query: object) -> str:
    return request.build_absolute_uri(f"{path}?{urlencode(query)}")


def _no_result() -> Refusal:
    return Refusal("not_found", _("You have no result in that day’s ranking."))


def _all_about(
    player: Player, request: Request, before: date = date.max, limit: int = PAGE_SIZE
) -> dict[str, object]:
    page = history.history(player, before, limit)
    restriction = Restriction.objects.filter(player=player).values("blocked", "name_hidden")
    return {
        "tag": tag_of(player),
        "results": page.results,
        "circles": Member.objects.of(player),
        "next": page.next and _next_page(request, reverse("api-me"), limit=limit, before=page.next),
        **({"removed": page.removed} if page.removed else {}),
        **(next(iter(restriction), {})),
        **({"keys": keys} if (keys := history.count_keys(player)) else {}),
    }


@cache
def _openapi_document() -> object:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
