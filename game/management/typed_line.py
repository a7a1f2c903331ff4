"""Reads a line as people type and save it. The API takes only the strict notation."""

import json
import re
import unicodedata
from typing import NamedTuple

import webencodings

from game.klondike.notation import ALL_MOVES, Move

_SPELLINGS = str.maketrans(
    dict(zip("♠♤♥♡♦♢◆◇♣♧", "SSHHDDDDCC", strict=True))
    | dict.fromkeys("‐‒–—−→", "-")
    | dict.fromkeys(",;、\"'‘’“”[]\x1a", " ")  # 1A ends a file that DOS's `copy` has joined
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060", "")  # invisible
)
_COMMENT = re.compile(r"#.*")
_NOTE_OR_FENCE = re.compile(r"^[ \t]*(?:#|//).*|```(?:[a-z]+$)?", re.MULTILINE)
_DASH = re.compile(r" ?->? ?")
_NUMBERING = re.compile(r"(?<!\S)[0-9]+[.)]")


class UnreadableLine(ValueError):
    pass


class TypedLine(NamedTuple):
    moves: list[Move]
    # What a JSON object, such as a browser's save, says that its moves are for.
    day: object = None
    candidate: object = None


def read_line(data: bytes) -> TypedLine:
    text = _NOTE_OR_FENCE.sub("", _decode(data).replace("\r", "\n")).strip("\ufeff\x1a \t\n")
    if not text.startswith("{"):
        return TypedLine(_read_array(text) if text.startswith("[") else _read_moves(text))
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnreadableLine(f"it is not one JSON object ({error})") from None
    moves = _read_items(saved.get("moves", saved.get("proof")))
    return TypedLine(moves, saved.get("day"), saved.get("candidate"))


def _decode(data: bytes) -> str:
    text: str = webencodings.decode(data, "utf-8")[0]
    # What cannot be decoded becomes U+FFFD. UTF-32, and UTF-16 without its mark, leave zeros.
    if "\ufffd" in text or "\0" in text:
        raise UnreadableLine("it is not text in UTF-8, or in UTF-16 with a byte order mark")
    return text


def _read_array(text: str) -> list[Move]:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        if not _COMMENT.sub("", text).rstrip().endswith("]"):
            raise UnreadableLine("the list does not end with ]") from None
        return _read_moves(text)  # not JSON, but still a list: [D, D, 7H-3]
    return _read_items(items)


def _read_items(items: object) -> list[Move]:
    if isinstance(items, str):
        return _read_moves(items)
    if not isinstance(items, list):
        raise UnreadableLine('it has no list of "moves"')
    return _checked([_respell(item) if isinstance(item, str) else _kind_of(item) for item in items])


def _kind_of(item: object) -> str:
    return (
        "[…]" if isinstance(item, list) else "{…}" if isinstance(item, dict) else json.dumps(item)
    )


def _read_moves(text: str) -> list[Move]:
    return _checked(_respell(_COMMENT.sub("", text)).split())


def _respell(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).upper().translate(_SPELLINGS)
    text = _NUMBERING.sub("", text)
    return re.sub(r"\b10(?=[SHDC])", "T", _DASH.sub("-", " ".join(text.split())))


def _checked(moves: list[str]) -> list[Move]:
    for number, move in enumerate(moves, start=1):
        if move not in ALL_MOVES:
            raise UnreadableLine(
                f"move {number}, {move[:20]!r}, is not written like D, R, 7H-3 or AS-F"
            )
    return moves
