"""A request's key is all that there is to being a player."""

from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.views import APIView

from leaderboard.http.bearer import key_of
from leaderboard.keys import KeyHash


class PlayerKeyAuthentication(BaseAuthentication):
    """Makes the key's hash `request.auth`. There is no user, and the database is not asked."""

    def authenticate(self, request: Request) -> tuple[None, KeyHash] | None:
        return (None, key) if (key := key_of(request)) else None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasKey(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.auth is not None
