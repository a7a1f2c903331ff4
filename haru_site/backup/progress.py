import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def progress(what: str, total: int, quiet: bool, rows: Iterable[Any] | None = None) -> "tqdm[Any]":
    """A bar on standard error. In a log, it is redrawn only now and then."""
    seconds = 0.1 if sys.stderr.isatty() else 10
    return tqdm(rows, what, total, unit=" rows", mininterval=seconds, disable=quiet)
