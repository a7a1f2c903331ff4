"""How operations are described in the OpenAPI schema."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema

from game.klondike.rules import Fault
from leaderboard.api.fields import ID_PATTERN
from leaderboard.api.player_serializers import (
    MeSerializer,
    OtherKeySerializer,
    RejectionsSerializer,
)
from leaderboard.api.serializers import (
    OutcomeSerializer,
    PostSerializer,
    RankingSerializer,
    RefusalSerializer,
    RenameSerializer,
    StandingSerializer,
)
from leaderboard.errors import HTTP_STATUS
from leaderboard.results.ranking import CURSOR_PATTERN, LARGEST_PAGE, PAGE_SIZE

Handler = TypeVar("Handler", bound=Callable[..., Any])


def in_path(name: str, schema: Any) -> OpenApiParameter:
    return OpenApiParameter(name, schema, OpenApiParameter.PATH)


KEY: list[Any] = [{"playerKey": []}]
OPTIONAL_KEY: list[Any] = [*KEY, {}]
DAY = in_path("day", OpenApiTypes.DATE)
LIMIT = OpenApiParameter(
    "limit",
    {"type": "integer", "minimum": 1, "default": PAGE_SIZE},
    description=f"Rows a page. More than {LARGEST_PAGE} is taken as {LARGEST_PAGE}, and a page of "
    "very long lines has fewer.",
)
RETRY_AFTER = OpenApiParameter(
    "Retry-After", int, OpenApiParameter.HEADER, required=True, response=[429, 503]
)
FROM_NEXT = "As given in `next`."
DELETED = {204: OpenApiResponse(description="Deleted, or there was nothing.")}
BAD_BODY = ("malformed", "too_large")
BAD_NAME = ("name_too_long", "name_not_allowed")


def operation(
    name: str,
    summary: str,
    *,
    answers: dict[int, Any],
    refusals: Sequence[str] = (),
    parameters: Sequence[OpenApiParameter] = (),
    request: Any = None,
    auth: list[Any] = KEY,
) -> Callable[[Handler], Handler]:
    """`refusals` are the codes beyond those that every route has."""
    codes = defaultdict(list)
    for code in ("bad_key", "key_replaced", *refusals, "too_many", "unavailable"):
        is_missing_day = code == "no_deal" and DAY in parameters
        codes[404 if is_missing_day else HTTP_STATUS[code]].append(f"`{code}`")
    refused = {
        status: OpenApiResponse(RefusalSerializer, ", ".join(codes[status])) for status in codes
    }
    return extend_schema(
        operation_id=name,
        summary=summary,
        auth=auth,
        request=request,
        parameters=[*parameters, RETRY_AFTER],
        responses=dict(sorted((answers | refused).items())),
    )


post_result = operation(
    "postResult",
    "Replay a line and rank it",
    request=PostSerializer,
    answers={
        200: OpenApiResponse(OutcomeSerializer, "`kept`: no shorter. `late`: the day is closed."),
        201: OpenApiResponse(OutcomeSerializer, "`ranked`: a first win, or a shorter one."),
    },
    refusals=[*BAD_BODY, *BAD_NAME, "blocked", "no_deal", *(fault.value for fault in Fault)],
)
read_ranking = operation(
    "readRanking",
    "A page of a day's ranking",
    auth=OPTIONAL_KEY,
    parameters=[
        DAY,
        LIMIT,
        OpenApiParameter("after", str, pattern=f"^{CURSOR_PATTERN}$", description=FROM_NEXT),
    ],
    answers={200: RankingSerializer},
    refusals=["malformed", "no_deal"],
)
read_result = operation(
    "readResult",
    "The key's result of a day, and where it stands",
    parameters=[DAY],
    answers={200: StandingSerializer},
    refusals=["not_found", "no_deal"],
)
rename_result = operation(
    "renameResult",
    "Rename the key's result of a day",
    parameters=[DAY],
    request=RenameSerializer,
    answers={200: StandingSerializer},
    refusals=[*BAD_BODY, *BAD_NAME, "blocked", "not_found", "no_deal"],
)
delete_result = operation(
    "deleteResult",
    "Delete the key's result of a day",
    parameters=[DAY],
    answers=DELETED,
    refusals=["no_deal"],
)
read_player = operation(
    "readPlayer",
    "The key's circles, and a page of its results",
    parameters=[LIMIT, OpenApiParameter("before", OpenApiTypes.DATE, description=FROM_NEXT)],
    answers={200: MeSerializer},
    refusals=["malformed"],
)
delete_player = operation(
    "deletePlayer", "Delete all that is stored about the player, keys too", answers=DELETED
)
link_players = operation(
    "linkPlayers",
    "Become one player with another key. Every key of either goes on working",
    request=OtherKeySerializer,
    answers={200: MeSerializer},
    refusals=[*BAD_BODY, "full"],
)
merge_players = operation(
    "mergePlayers",
    "Become one player with another key, and retire every key but this one",
    request=OtherKeySerializer,
    answers={200: MeSerializer},
    refusals=[*BAD_BODY, "full"],
)
read_rejections = operation(
    "readRejections",
    "A page of the key's lines that are kept for review",
    parameters=[
        LIMIT,
        OpenApiParameter("after", str, pattern=f"^{ID_PATTERN}$", description=FROM_NEXT),
    ],
    answers={200: RejectionsSerializer},
    refusals=["malformed"],
)
