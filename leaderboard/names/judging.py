"""Names that are refused, and those that wait for a reviewer."""

from functools import lru_cache

from leaderboard.names import english, korean
from leaderboard.names.contact_details import has_contact_details
from leaderboard.names.words import Verdict

_RUDE_EMOJI = "🖕"


def is_forbidden(name: str) -> bool:
    """Whether it poses as staff or is plainly abusive."""
    return _judge(name) is Verdict.REFUSED


def is_held(name: str) -> bool:
    """True of a forbidden name too, which may have been stored before it was forbidden."""
    return _judge(name) is not Verdict.SHOWN or _RUDE_EMOJI in name or has_contact_details(name)


@lru_cache(maxsize=256)  # A post asks both questions.
def _judge(name: str) -> Verdict:
    return max(english.judge(name), korean.judge(name))
