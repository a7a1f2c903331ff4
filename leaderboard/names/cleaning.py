"""A name as it is stored and shown: what was typed, less what cannot be seen."""

import unicodedata

import regex
from django.utils.translation import gettext as _

from leaderboard.errors import Refusal
from leaderboard.models import MAX_NAME_LENGTH
from leaderboard.names.judging import is_forbidden

_MOST_COMPOSED = 4  # code points that NFC makes into one

_INVISIBLE = regex.compile(
    r"""
    (?P<emoji>  # kept whole, with the joiners, selectors and tags that shape it
        \U0001F3F4 [\U000E0061-\U000E007A]{5} \U000E007F  # the flag of Scotland, say
      | [0-9\#*] \uFE0F \u20E3                            # a keycap
      | \p{Extended_Pictographic} [\uFE0E\uFE0F]? \p{Emoji_Modifier}?
        (?: \u200D (?= \p{Extended_Pictographic} ) )?
    )
    | [\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]  # and blank braille
    """,
    regex.VERBOSE,
)


def clean_name(typed: str) -> str:
    """The name to store, empty for none. Raises `Refusal`."""
    name = _INVISIBLE.sub(lambda found: found["emoji"] or "", typed).strip()
    # Normalising takes quadratic time on a pile of accents, so what cannot fit is spared it.
    if len(name) <= MAX_NAME_LENGTH * _MOST_COMPOSED:
        name = unicodedata.normalize("NFC", name)
    if len(name) > MAX_NAME_LENGTH:
        message = _("A name can have up to %(count)s characters. Please choose a shorter one.")
        raise Refusal("name_too_long", message % {"count": MAX_NAME_LENGTH})
    if is_forbidden(name):
        raise Refusal("name_not_allowed", _("That name cannot be used. Please choose another."))
    return name
