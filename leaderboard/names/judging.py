"""Names that are refused, and those that wait for a reviewer."""

from functools import lru_cache

from leaderboard.names import english, korean
from leaderboard.names.contact_details import has_contact_details
from leaderboard.names.groups import without_group_words
from leaderboard.names.words import Rating

_RUDE_EMOJI = "🖕"


def is_forbidden(name: str, *, of_circle: bool = False) -> bool:
    """Whether it poses as staff or is plainly abusive."""
    return _judge(without_group_words(name) if of_circle else name) is Rating.REFUSED


def is_held(name: str, *, of_circle: bool = False) -> bool:
    """True of a forbidden name too, which may have been stored before it was forbidden."""
    text = without_group_words(name) if of_circle else name
    return _judge(text) is not Rating.SHOWN or _RUDE_EMOJI in text or has_contact_details(text)


@lru_cache(maxsize=256)  # A post asks both questions.
def _judge(name: str) -> Rating:
    return max(english.judge(name), korean.judge(name))
