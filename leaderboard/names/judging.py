"""Names that pose as staff or are plainly abusive, and those that may be."""

from functools import lru_cache

from leaderboard.names import english, korean
from leaderboard.names.words import Verdict

_RUDE_EMOJI = "🖕"


def is_forbidden(name: str) -> bool:
    return _judge(name) is Verdict.REFUSED


def is_doubtful(name: str) -> bool:
    """True of a forbidden name too, which may have been stored before it was forbidden."""
    return _judge(name) is not Verdict.SHOWN or _RUDE_EMOJI in name


@lru_cache(maxsize=256)  # A post asks both questions.
def _judge(name: str) -> Verdict:
    return max(english.judge(name), korean.judge(name))
