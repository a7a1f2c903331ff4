"""A name as it is stored and shown: what was typed, less what cannot be seen."""

import unicodedata

import regex
from django.utils.translation import gettext as _

from leaderboard.errors import Refusal
from leaderboard.models import MAX_CHARACTER_BYTES, MAX_NAME_BYTES, MAX_NAME_LENGTH
from leaderboard.names.judging import is_forbidden

_INVISIBLE = regex.compile(
    r"""
    (?P<kept>  # An emoji stays whole, with the joiners, selectors and tags that shape it.
        \U0001F3F4 [\U000E0061-\U000E007A]{5} \U000E007F  # the flag of Scotland, say
      | [0-9\#*] \uFE0F \u20E3                            # a keycap
      | \p{Extended_Pictographic} [\uFE0E\uFE0F]? \p{Emoji_Modifier}?
        (?: \u200D (?= \p{Extended_Pictographic} ) )?
        # A joiner stays where it spells: between joined letters, as in Persian, or to shape one,
      | [\u200C\u200D] (?<= [\p{jt=D}\p{jt=R}] \p{Mn}{0,3} . ) (?= [\p{jt=D}\p{jt=R}] )
      | \u200D (?<= \p{jt=D} \p{Mn}{0,3} . )
        # and in the scripts of India, after a virama or between a consonant and its sign.
      | [\u200C\u200D] (?<= \p{ccc=Virama} \p{Mn}{0,3} . )
      | [\u200C\u200D] (?<= \p{InSC=Consonant} \p{Mn}? . )
        (?= [\p{ccc=Virama}\p{InSC=Vowel_Dependent}] )
      | [\u180B-\u180F] (?<= [\u1820-\u18AA] . )            # Mongolian's forms of a letter
        # A selector picks the form of a Han character, as many a Japanese surname needs.
      | [\uFE00-\uFE02\U000E0100-\U000E01EF] (?<= \p{Unified_Ideograph} . )
    )
    | [\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]  # and blank braille
    """,
    regex.VERBOSE,
)
_CHARACTER = regex.compile(r"\X")  # a grapheme cluster


def clean_name(typed: str, *, of_circle: bool = False) -> str:
    """The name to store, empty for none. Raises `Refusal`."""
    name = _INVISIBLE.sub(lambda found: found["kept"] or "", typed).strip()
    # Normalising takes quadratic time on a pile of accents, so what cannot fit is spared it.
    if len(name) > MAX_NAME_BYTES or _is_too_long(name := unicodedata.normalize("NFC", name)):
        message = _("A name can have up to %(count)s characters. Please choose a shorter one.")
        raise Refusal("name_too_long", message % {"count": MAX_NAME_LENGTH})
    if is_forbidden(name, of_circle=of_circle):
        raise Refusal("name_not_allowed", _("That name cannot be used. Please choose another."))
    return name


def _is_too_long(name: str) -> bool:
    characters = _CHARACTER.findall(name)
    return len(characters) > MAX_NAME_LENGTH or any(
        len(character.encode()) > MAX_CHARACTER_BYTES for character in characters
    )
