"""System checks of how the site is hosted."""

from django.conf import settings
from django.core import checks
from django.db import NotSupportedError, connection


def check_sqlite(**_: object) -> list[checks.CheckMessage]:
    if connection.vendor == "sqlite":
        try:
            connection.check_database_version_supported()
        except NotSupportedError as error:
            hint = "Use a Python with a later SQLite, or PostgreSQL through DATABASE_URL."
            return [checks.Error(str(error), hint=hint, id="haru_site.E001")]
    return []


def check_operator(**_: object) -> list[checks.CheckMessage]:
    needs = {
        "haru_site.W001": ("HARU_OPERATOR", "the privacy page cannot say who runs the site"),
        "haru_site.W002": ("HARU_CONTACT", "players have no e-mail or web address to turn to"),
    }
    return [
        checks.Warning(f"{name} is not set, so {effect}.", id=check_id)
        for check_id, (name, effect) in needs.items()
        if not getattr(settings, name)
    ]
