"""Names that pose as staff or are plainly abusive. Subtler ones are for a reviewer to hide."""

import re
import unicodedata

# Refused inside a longer word too.
STAFF = """
    admin moderator sysop webmaster harusolitaire haruteam harustaff haruofficial
    운영자 운영진 운영팀 관리자 관리팀 어드민 하루솔리테어 공식계정 고객센터
"""
ABUSE = """
    fuck shit bitch cunt asshole nigger nigga faggot whore motherf cocksuck dickhead hitler
    씨발 시발 씨팔 씨빨 병신 븅신 개새끼 개새기 개색기 좆
    지랄 니애미 니애비 느금마 미친년 미친놈 창녀 엠창
"""
# Refused only by themselves, since harmless words contain them.
WHOLE_WORDS = "staff official slut retard nazi rapist pussy 스태프 ㅅㅂ ㅆㅂ ㅂㅅ ㅈㄹ"
HARMLESS = """
    badminton padmini scunthorpe shitake shiitake ashita ishita oshita ushita oshito sashit snigger
    시발점 시발역 시발택시 병신년생
"""

# Digits, signs, and Cyrillic or Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans("013457@$!аеіоѕсрмтԁαιο", "oieastasiaeioscpmtdaio")
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W\d_]+")


def _fold(text: str) -> str:
    """Without case, accents, or wide and ornate letter forms."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    return unicodedata.normalize("NFC", bare)


_ANYWHERE = re.compile("|".join(_fold(STAFF + ABUSE).split()))
_ALONE = frozenset(_fold(WHOLE_WORDS).split())
_HARMLESS = re.compile("|".join(_fold(HARMLESS).split()))


def is_forbidden(name: str) -> bool:
    folded = _HARMLESS.sub(" ", _fold(name))
    readings = {folded, folded.translate(_LOOKALIKES)}
    return any(_has_forbidden_word(_WORD.findall(reading)) for reading in readings)


def _has_forbidden_word(words: list[str]) -> bool:
    if "".join(words) in _ALONE or any(word in _ALONE or _ANYWHERE.search(word) for word in words):
        return True
    # Spaced out, it must begin where a word does: "ad min", but not "Brad Minor" or "다시 발견".
    return any(_ANYWHERE.match("".join(words[start:])) for start in range(len(words)))
