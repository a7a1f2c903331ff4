"""Each operation as the OpenAPI schema describes it."""

from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema

from leaderboard.api.serializers import (
    OutcomeSerializer,
    PostSerializer,
    RankingSerializer,
    RefusalSerializer,
)
from leaderboard.ranking import CURSOR_PATTERN, LARGEST_PAGE, PAGE_SIZE
from leaderboard.refusals import HTTP_STATUS

KEY: list[Any] = [{"playerKey": []}]
OPTIONAL_KEY: list[Any] = [*KEY, {}]
DAY = OpenApiParameter("day", OpenApiTypes.DATE, OpenApiParameter.PATH)
NO_DEAL = {404: OpenApiResponse(RefusalSerializer, "`no_deal`")}
DELETED = {204: OpenApiResponse(description="Deleted, or there was nothing.")}


def _refusals(*statuses: int) -> dict[int, OpenApiResponse]:
    return {
        status: OpenApiResponse(
            RefusalSerializer,
            ", ".join(f"`{code}`" for code in HTTP_STATUS if HTTP_STATUS[code] == status),
        )
        for status in statuses
    }


def _retry_after(*statuses: int) -> OpenApiParameter:
    return OpenApiParameter(
        "Retry-After", int, OpenApiParameter.HEADER, required=True, response=list(statuses)
    )


post_result = extend_schema(
    operation_id="postResult",
    summary="Replay a line and rank it",
    auth=KEY,
    request=PostSerializer,
    parameters=[_retry_after(429, 503)],
    responses={
        200: OpenApiResponse(OutcomeSerializer, "`kept`: no shorter. `late`: the day is closed."),
        201: OpenApiResponse(OutcomeSerializer, "`ranked`: a first win, or a shorter one."),
        **_refusals(400, 401, 403, 413, 422, 429, 503),
    },
)
read_ranking = extend_schema(
    operation_id="readRanking",
    summary="A page of a day's ranking",
    auth=OPTIONAL_KEY,
    parameters=[
        DAY,
        OpenApiParameter(
            "limit",
            {"type": "integer", "minimum": 1, "default": PAGE_SIZE},
            description=f"Rows a page. More than {LARGEST_PAGE} is taken as {LARGEST_PAGE}.",
        ),
        OpenApiParameter(
            "after", str, pattern=f"^{CURSOR_PATTERN}$", description="As given in `next`."
        ),
        _retry_after(429, 503),
    ],
    responses={200: RankingSerializer, **_refusals(400, 401, 429, 503), **NO_DEAL},
)
delete_result = extend_schema(
    operation_id="deleteResult",
    summary="Delete the key's result of a day",
    auth=KEY,
    parameters=[DAY, _retry_after(429, 503)],
    responses={**DELETED, **_refusals(401, 429, 503), **NO_DEAL},
)
delete_player = extend_schema(
    operation_id="deletePlayer",
    summary="Delete all that is stored about the key",
    auth=KEY,
    parameters=[_retry_after(429, 503)],
    responses={**DELETED, **_refusals(401, 429, 503)},
)
