"""Who may see a name, wherever it stands."""

from typing import Any, NamedTuple


class Name(NamedTuple):
    """All that `visible_name` reads of a row."""

    name: str
    name_held: bool
    name_hidden: bool


def visible_name(named: Any, *, is_own: bool = False) -> str:
    """Its author always sees it. Others see none while it is held, or a reviewer has hidden it."""
    return named.name if is_own or not (named.name_held or named.name_hidden) else ""
