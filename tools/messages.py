"""Brings the Korean catalogs up to date with the source: `python -m tools.messages [NAME...]`."""

import io
import sys
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
HEADER = "# Korean text of Haru Solitaire. `make messages` keeps it in step with the source."


@dataclass(frozen=True)
class Area:
    """A part of the site with a catalog of its own, and the files or folders that it covers."""

    home: str
    domain: str
    covers: tuple[str, ...]

    @property
    def path(self) -> Path:
        return ROOT / self.home / "locale" / "ko" / "LC_MESSAGES" / f"{self.domain}.po"


# A file belongs to the first area that covers it. The scripts have four catalogs, so that a
# page downloads only the words that it shows.
AREAS = {
    "review": Area("game", "djangojs-review", ("static/js/ui/review",)),
    "pages-js": Area(
        "leaderboard/pages",
        "djangojs-pages",
        ("static/js/ui/live", "static/js/ui/circles", "static/js/ui/me"),
    ),
    "result": Area(
        "game",
        "djangojs-result",
        (
            "static/js/ui/result",
            "static/js/ui/chrome/fork.js",
            "static/js/ui/chrome/hints.js",
            "static/js/ui/chrome/no-deal.js",
            "static/js/ui/chrome/share.js",
            "static/js/ui/chrome/shortcuts.js",
            "static/js/ui/chrome/switches.js",
        ),
    ),
    "board": Area("game", "djangojs-board", ("static/js",)),
    "desk": Area(
        "leaderboard/desk",
        "django",
        (
            "leaderboard/desk",
            "leaderboard/admin.py",
            "leaderboard/apps.py",
            "leaderboard/models.py",
            "leaderboard/desk/moderation.py",
            "haru_site/lockout.py",
            "templates/admin",
        ),
    ),
    "pages": Area(
        "leaderboard/pages",
        "django",
        (
            "leaderboard/pages",
            "leaderboard/pages/ranking.py",
            "leaderboard/results/histogram.py",
            "leaderboard/templatetags",
            "templates/leaderboard",
        ),
    ),
    "leaderboard": Area("leaderboard", "django", ("leaderboard",)),
    "haru_site": Area("haru_site", "django", ("haru_site", "templates/haru_site")),
    "game": Area("game", "django", ("game", "templates")),
}


def area_of(path: Path) -> Area | None:
    for area in AREAS.values():
        if any(path.is_relative_to(ROOT / covered) for covered in area.covers):
            return area
    return None


def sources(area: Area) -> list[Path]:
    tops = {Path(covered).parts[0] for covered in area.covers}
    found = (path for top in tops for path in (ROOT / top).rglob("*.*"))
    return sorted(
        path
        for path in found
        if path.suffix in (".py", ".js", ".html", ".txt") and area_of(path) == area
    )


def read_catalog(area: Area) -> Catalog:
    if not area.path.exists():
        return Catalog(locale="ko")
    with area.path.open("rb") as source:
        return read_po(source, locale="ko", abort_invalid=True)


def messages_in(path: Path) -> list[tuple[str | tuple[str, ...], str | None]]:
    """Each message of a file, with its context."""
    text = path.read_text(encoding="utf-8")
    if path.is_relative_to(ROOT / "templates"):
        text = "\n".join(line.strip() for line in templatize(text).splitlines())
    elif path.suffix == ".txt":
        return []
    language = "javascript" if path.suffix == ".js" else "python"
    options = {"parse_template_string": True}
    found = extract(language, io.BytesIO(text.encode()), KEYWORDS, options=options)
    return [(message, context) for _line, message, _comments, context in found]


def updated_catalog(area: Area) -> Catalog:
    """The messages that the area uses now, with the Korean that any catalog has for them."""
    catalogs = [read_catalog(each) for each in (area, *AREAS.values())]
    updated = Catalog(locale="ko", header_comment=HEADER, fuzzy=False)
    for path in sources(area):
        for message, context in messages_in(path):
            known = (catalog.get(message, context) for catalog in catalogs)
            korean = next((entry.string for entry in known if entry and entry.id == message), None)
            updated.add(message, korean, context=context)
    return updated


def write_catalog(area: Area, catalog: Catalog) -> None:
    body = io.BytesIO()
    write_po(body, catalog, width=100, omit_header=True)
    # Babel's own header carries dates and placeholders, which would change on every run.
    header = (
        f'{HEADER}\nmsgid ""\nmsgstr ""\n"Language: ko\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: nplurals=1; plural=0;\\n"\n\n'
    )
    area.path.parent.mkdir(parents=True, exist_ok=True)
    area.path.write_bytes((header.encode() + body.getvalue()).rstrip() + b"\n")


def untranslated(catalog: Catalog) -> list[str]:
    def is_blank(text: object) -> bool:
        return not (any(text) if isinstance(text, tuple | list) else text)

    return [str(message.id) for message in catalog if message.id and is_blank(message.string)]


if __name__ == "__main__":
    updates = {name: updated_catalog(AREAS[name]) for name in sys.argv[1:] or AREAS}
    for name, update in updates.items():
        write_catalog(AREAS[name], update)
        for missing in untranslated(update):
            print(f"{name}: no Korean for {missing!r}")
