"""A circle is named after a team, a class or a chat, in words that are doubtful for a player."""

import re

from leaderboard.names.words import any_of

# Put in place of such a word, so that its neighbours do not meet.
_PLAIN_WORD = " group "

_ONE_PERSON = any_of("운영자 관리자 어드민 admin administrator moderator sysop webmaster")
_TITLE = any_of(r"""
    운영[자진팀] 관리[자팀] 어드민 고객\s*센터 스태프 스탭 공지사항
    (?<![a-z])(?:admin(?:istrator)?|moderator|sysop|webmaster|staff|game\W?master|official)s?
    (?<![a-z])(?:(?:support|help|dev|mod)\W?(?:team|desk)|(?:customer|tech)\W?(?:support|service))
""")
_SITE = any_of("haru solitaire (?<![a-z])site 하루 솔리테어 사이트")
# A title is the site's beside the site's name, or as one person's whole name.
_POSES = re.compile(
    rf"{_SITE}[\W_]*(?:의|'s|공식)?[\W_]*{_TITLE}|{_TITLE}[\W_]*(?:of)?[\W_]*{_SITE}"
    rf"|^[\W\d_]*(?:(?:the|official|공식)\W*)?(?:{_ONE_PERSON}님?|official(?:\W*account)?)[\W\d_]*$",
    re.IGNORECASE,
)
_TITLES = re.compile(_TITLE, re.IGNORECASE)

# A messenger before plain words is where the group chats. An id has a digit or a sign in it.
_MESSENGER = any_of("""
    whatsapp telegram wechat discord katalk 카톡 카카오톡 텔레그램 인스타(?:그램)? 위챗 디코
""")
_CHAT = re.compile(
    rf"(?:{_MESSENGER}(?=\s(?!id\b)[a-z]+(?:$|[\s'’!]))|오픈\s?(?:채팅|카톡)(?!\W*[a-z\d]))",
    re.IGNORECASE,
)

_YEAR = r"(?:19|20)\d\d"
_YEARS = re.compile(rf"(?<!\d){_YEAR}\s*[-~–/.]\s*(?:{_YEAR}|\d\d)(?![\d./-])|^\D*{_YEAR}(?=\s)")
_AREA_CODE = re.compile(rf"(?:(?<![\d-])0\d\d?|\+[\d\W]*\d)\W*{_YEAR}")


def without_group_words(name: str) -> str:
    """What is left is judged as a player's name is."""
    if not _POSES.search(name):
        name = _TITLES.sub(_PLAIN_WORD, name)
    if not _AREA_CODE.search(name):
        name = _YEARS.sub(lambda years: re.sub(r"\d+", _PLAIN_WORD, years[0]), name)
    return _CHAT.sub(_PLAIN_WORD, name)
