"""The settings that the API needs of Django REST framework and its schema generator."""

from typing import Any

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "leaderboard.api.errors.exception_handler",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Haru Solitaire",
    "DESCRIPTION": "Post a won line of a day's deal, read its ranking, and compete in circles.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    # A PATCH here has one field, which is required.
    "COMPONENT_SPLIT_PATCH": False,
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "playerKey": {
                "type": "http",
                "scheme": "bearer",
                "description": "32 to 64 random characters from A-Za-z0-9_-, made by the client.",
            }
        }
    },
}
