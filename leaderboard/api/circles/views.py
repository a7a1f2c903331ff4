"""The circles' routes of the API."""

from typing import Any

from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from game.days.calendar import is_closed
from game.days.table import VerifiedDeal
from leaderboard.api.base import Route
from leaderboard.api.circles import serializers
from leaderboard.api.circles.serializers import CircleSerializer
from leaderboard.api.reading import read_deal, validated
from leaderboard.api.schema import BAD_BODY, BAD_NAME, DAY, in_path, operation
from leaderboard.circles.models import Circle, Member
from leaderboard.circles.tables import day_table, glances, seven_days
from leaderboard.players.erasing import lock_and_drop_leftovers

CIRCLE = in_path("circle", {"type": "integer", "minimum": 1})
MEMBER = in_path("member", {"type": "string", "pattern": "^(me|[0-9]+)$"})


class CircleRoute(Route):
    def member_of(self, circle: str) -> Member:
        return Member.objects.in_circle(self.player, int(circle))

    def answer_with_circle(self, member: Member, status: int = 200) -> Response:
        return self.answer(CircleSerializer, member, status)


class Circles(CircleRoute):
    @operation(
        "startCircle",
        "Start a circle",
        request=serializers.NewCircleSerializer,
        answers={201: CircleSerializer},
        refusals=[*BAD_BODY, *BAD_NAME, "blocked", "full"],
    )
    def post(self, request: Request) -> Response:
        names = validated(serializers.NewCircleSerializer, request.data)
        with self.changing():
            member = Circle.objects.start(player=self.player, **names)
        return self.answer_with_circle(member, 201)


class Join(CircleRoute):
    @operation(
        "joinCircle",
        "Join a circle, or change one's name in it",
        request=serializers.JoinSerializer,
        answers={
            200: OpenApiResponse(CircleSerializer, "The key was a member already."),
            201: CircleSerializer,
        },
        refusals=[*BAD_BODY, *BAD_NAME, "blocked", "not_found", "full", "name_taken"],
    )
    def post(self, request: Request) -> Response:
        asked = validated(serializers.JoinSerializer, request.data)
        with self.changing():
            member, is_new = Circle.objects.join(player=self.player, **asked)
        return self.answer_with_circle(member, 201 if is_new else 200)


class OneCircle(CircleRoute):
    @operation(
        "readCircle",
        "A circle",
        parameters=[CIRCLE],
        answers={200: CircleSerializer},
        refusals=["not_found"],
    )
    def get(self, request: Request, circle: str) -> Response:
        return self.answer_with_circle(self.member_of(circle))

    @operation(
        "renameCircle",
        "Rename a circle",
        parameters=[CIRCLE],
        request=serializers.CircleNameSerializer,
        answers={200: CircleSerializer},
        refusals=[*BAD_BODY, *BAD_NAME, "blocked", "not_keeper", "not_found"],
    )
    def patch(self, request: Request, circle: str) -> Response:
        self.member_of(circle)  # A stranger is told nothing else.
        asked = validated(serializers.CircleNameSerializer, request.data)
        with self.changing():
            member = self.member_of(circle)
            member.rename_circle(**asked)
        return self.answer_with_circle(member)


class Invite(CircleRoute):
    @operation(
        "renewInvite",
        "Give a circle a new link, which ends the old one",
        parameters=[CIRCLE],
        answers={200: CircleSerializer},
        refusals=["not_keeper", "not_found"],
    )
    def post(self, request: Request, circle: str) -> Response:
        with self.changing():
            member = self.member_of(circle)
            member.renew_invite()
        return self.answer_with_circle(member)


class OneMember(CircleRoute):
    @operation(
        "removeMember",
        "Remove a member, or leave",
        parameters=[CIRCLE, MEMBER],
        answers={204: OpenApiResponse(description="They are no longer a member.")},
        refusals=["not_keeper", "not_found"],
    )
    def delete(self, request: Request, circle: str, member: str) -> Response:
        with self.changing():
            own = self.member_of(circle)
            gone = own.remove(own.pk if member == "me" else int(member))
        # Only now, since no player may be locked after a circle.
        lock_and_drop_leftovers([gone])
        return Response(status=204)


class DayTable(CircleRoute):
    @operation(
        "readCircleDay",
        "Every member's best of a day",
        parameters=[CIRCLE, DAY],
        answers={200: serializers.TableSerializer},
        refusals=["not_found", "no_deal"],
    )
    def get(self, request: Request, circle: str, day: str) -> Response:
        member, deal = self.member_of(circle), read_deal(day)
        table = _heading(deal) | {"results": day_table(member, deal)}
        return self.answer(serializers.TableSerializer, table, day=deal.day)


class WeekTable(CircleRoute):
    @operation(
        "readCircleWeek",
        "Every member's moves over par, in the seven days that end with a day",
        parameters=[CIRCLE, DAY],
        answers={200: serializers.WeekSerializer},
        refusals=["not_found", "no_deal"],
    )
    def get(self, request: Request, circle: str, day: str) -> Response:
        week = seven_days(self.member_of(circle), read_deal(day).day)
        return self.answer(serializers.WeekSerializer, week)


class DayCircles(Route):
    @operation(
        "readDayCircles",
        "The leaders of a day in each of the key's circles",
        parameters=[DAY],
        answers={200: serializers.GlancesSerializer},
        refusals=["no_deal"],
    )
    def get(self, request: Request, day: str) -> Response:
        deal = read_deal(day)
        circles = _heading(deal) | {"circles": glances(self.player, deal)}
        return self.answer(serializers.GlancesSerializer, circles)


def _heading(deal: VerifiedDeal) -> dict[str, Any]:
    return {"day": deal.day, "closed": is_closed(deal.day), "par": deal.par}
