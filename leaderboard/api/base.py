"""What all routes share: a key, a rate limit, JSON whatever was asked for, and no caching."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any, cast

from django.http import HttpRequest
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from leaderboard.api.authentication import HasKey, PlayerKeyAuthentication
from leaderboard.api.parsers import BoundedJsonParser
from leaderboard.api.serializers import shared
from leaderboard.api.throttles import ReadOrChangeThrottle
from leaderboard.http.rate_limits import weigh_answer
from leaderboard.keys import KeyHash, acting_as, player_of
from leaderboard.models import Player


class AlwaysJson(BaseContentNegotiation):
    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class ChunkedRequest(Request):
    """DRF takes a body without a length for empty, though the server says where it ends."""

    @property
    def stream(self) -> Any:
        return self.META["wsgi.input"]


class Route(APIView):
    authentication_classes = [PlayerKeyAuthentication]
    permission_classes = [HasKey]
    throttle_classes: Sequence[type[BaseThrottle]] = [ReadOrChangeThrottle]
    parser_classes = [BoundedJsonParser]
    content_negotiation_class = AlwaysJson
    http_method_names = ["get", "head", "post", "patch", "delete"]

    @property
    def key(self) -> KeyHash:
        return cast(KeyHash, self.request.auth)

    @cached_property
    def player(self) -> Player:
        return player_of(self.key)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Goes around a change, so that a join of two players comes wholly before or after it."""
        with acting_as(self.key) as self.player:
            yield

    def answer(
        self, shape: type[Serializer[Any]], content: object, status: int = 200, **context: object
    ) -> Response:
        origin = f"{self.request.scheme}://{self.request.get_host()}"
        return Response(shared(shape, origin=origin, **context).to_representation(content), status)

    def initialize_request(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Request:
        usual = super().initialize_request(request, *args, **kwargs)
        # Waitress gives a chunked body a length, but other servers do not.
        if request.META.get("CONTENT_LENGTH") or not request.META.get("wsgi.input_terminated"):
            return usual
        return ChunkedRequest(request, usual.parsers, self.get_authenticators(), usual.negotiator)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # DRF would ask for a key first, though no key could help.
        if request.method not in self.allowed_methods:
            raise MethodNotAllowed(str(request.method))
        super().initial(request, *args, **kwargs)

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        response["Cache-Control"] = "no-store"
        response.add_post_render_callback(partial(weigh_answer, request))
        return super().finalize_response(request, response, *args, **kwargs)
