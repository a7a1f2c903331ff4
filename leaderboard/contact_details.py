"""Web addresses and phone numbers, which turn a name into an advertisement."""

import re
import unicodedata

_CONTACT = re.compile(r"\w\.(com|net|org|ly|kr|me|io)\b|://|kakao:|(\d\W*){9}")


def has_contact_details(name: str) -> bool:
    return bool(_CONTACT.search(unicodedata.normalize("NFKC", name).casefold()))
