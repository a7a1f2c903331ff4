"""Finding rows by a name, a tag, or both as the desk shows them: `Mina #e045`."""

import re
import unicodedata
from typing import Any

from django.db.models import Q, QuerySet, Value
from django.db.models.functions import Lower

from leaderboard.models import TAG_LENGTH

NEWEST = 5000  # No index finds a part of a text, so that is looked for in so many rows.
MOST_FOUND = 1500  # more than one action takes, so that none acts on a list that was cut short

_TAG = f"[0-9a-f]{{{TAG_LENGTH},64}}"
_HASH_LENGTH = 64


def split_tag(term: str) -> tuple[str, str]:
    """The words, and the tag that follows them after a `#`. Either can be empty."""
    term = unicodedata.normalize("NFC", term).strip()
    found = re.fullmatch(rf"(.*)#\s*({_TAG})", term, re.IGNORECASE)
    return (found[1].strip(), found[2].lower()) if found else (term, "")


def as_tag(term: str) -> str:
    """The term, if it could be a tag without its `#`."""
    return term.lower() if re.fullmatch(_TAG, term, re.IGNORECASE) else ""


def with_tag(tag: str) -> Q:
    # As a range, since on SQLite no index serves `startswith`.
    return Q(player__range=(tag.ljust(_HASH_LENGTH, "0"), tag.ljust(_HASH_LENGTH, "f")))


def newest_matching(rows: QuerySet[Any], condition: Q) -> QuerySet[Any]:
    """Ids, from the newest rows. Theirs are the highest ids, so the rest are never read."""
    edge = rows.order_by("-pk").values_list("pk", flat=True)[NEWEST : NEWEST + 1].first()
    return rows.filter(condition, pk__gt=edge or 0).order_by("-pk").values("pk")[:MOST_FOUND]


def find_lines(rows: QuerySet[Any], term: str) -> QuerySet[Any]:
    """A tag or a whole name is found in any year, and a part of a name among the newest rows."""
    name, tag = split_tag(term)
    if not name:
        return rows.filter(with_tag(tag)) if tag else rows
    whole = unicodedata.normalize("NFC", term).strip()  # a name can itself end like a tag
    named = rows.alias(lower_name=Lower("name")).filter(lower_name=Lower(Value(whole)))
    found = [named.order_by("-day", "-id").values("pk")[:MOST_FOUND]]
    if tag:
        found.append(rows.filter(with_tag(tag), name__icontains=name).order_by().values("pk"))
    else:
        found.append(newest_matching(rows, Q(name__icontains=name)))
    if bare_tag := as_tag(whole):
        found.append(rows.filter(with_tag(bare_tag)).order_by().values("pk"))
    # One list of ids: given an OR of subqueries, PostgreSQL reads the whole table.
    return rows.filter(pk__in={row["pk"] for part in found for row in part})
