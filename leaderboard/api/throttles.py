"""The rate limits as DRF's throttles. They raise `Refusal`, which says what was too much."""

from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from leaderboard.http.rate_limits import count_change, count_post, count_read


class PostThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: APIView) -> bool:
        count_post(request)
        return True


class ReadOrChangeThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: APIView) -> bool:
        count = count_read if request.method in SAFE_METHODS else count_change
        count(request)
        return True
