"""What the filter's languages share."""

import re
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path

_MOST_PIECES = 13  # "a d m i n i s t r a t o r"


class Rating(IntEnum):
    """In order, so that `max` picks the strictest."""

    SHOWN = 0
    HELD = 1
    REFUSED = 2


def any_of(patterns: str) -> str:
    """One pattern that matches any of these, which have spaces between them."""
    return f"(?:{'|'.join(patterns.split())})"


def compile_any(patterns: str) -> re.Pattern[str]:
    return re.compile(any_of(patterns))


def listed_words(language: str, except_for: str) -> frozenset[str]:
    """The public list of that language (see `ldnoobw/README.md`), with phrases closed up."""
    text = (Path(__file__).parent / "ldnoobw" / f"{language}.txt").read_text(encoding="utf-8")
    entries = {re.sub("[ -]", "", entry) for entry in text.splitlines()}
    return frozenset(entries - set(except_for.split()))


def runs_of(words: list[str]) -> Iterator[list[str]]:
    """Each word, and each run of neighbours, which may be one word that was spaced out.

    A run begins and ends where words do, so "Shi Tao" and "다시 발견" spell nothing.
    """
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_PIECES, len(words)) + 1):
            yield words[start:end]
