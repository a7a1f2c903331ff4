"""Which database this is, so that a backup of one never takes the place of another's."""

import secrets
from typing import NamedTuple

from django.apps import apps
from django.db import connection


class Lineage(NamedTuple):
    token: str
    origin: str  # one of `Identity.Origin`


def read() -> Lineage | None:
    """None for a database that has not been upgraded yet."""
    model = apps.get_model("haru_site", "Identity")
    if model._meta.db_table not in connection.introspection.table_names():
        return None
    row = model.objects.values_list("token", "origin").first()
    return Lineage(*row) if row else None


def ensure(origin: str, token: str = "") -> None:
    """Gives the database an identity, if it has the table and none yet."""
    model = apps.get_model("haru_site", "Identity")
    if model._meta.db_table in connection.introspection.table_names() and not read():
        model.objects.create(token=token or secrets.token_hex(16), origin=origin)


def may_be_same(one: Lineage | None, other: Lineage | None) -> bool:
    """What had no identity may be any database that is as old, but none that was made since."""
    origins = {each.origin for each in (one, other) if each}
    if one and other:
        return one.token == other.token or origins == {"upgraded", "restored"}
    return "new" not in origins
