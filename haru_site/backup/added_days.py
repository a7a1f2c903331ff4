"""The days that an operator added to the table. Results of those days need their deals."""

from game.days.calendar import extension_path
from haru_site.backup.format import BackupError


def read() -> str:
    """Whole rows only: `extend_days` may be in the middle of one."""
    path = extension_path()
    text = path.read_text("utf-8-sig", errors="replace") if path.exists() else ""
    return text[: text.rfind("\n") + 1]


def restore(saved: str) -> None:
    path, present = extension_path(), read()
    if present.startswith(saved):
        return
    if not saved.startswith(present):
        raise BackupError(f"Its added days differ from those in {path}; move that file away.")
    partial = path.with_suffix(".partial")
    partial.write_text(saved, "utf-8")
    partial.replace(path)
