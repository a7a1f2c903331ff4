"""Brings the Korean catalogs up to date with the source: `python -m tools.messages [APP...]`."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import write_po
from django.utils.translation.template import templatize

from tools.catalogs import APPS, ROOT, catalog_path, compile_catalogs, read_catalog

KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
HEADER = "# Korean text of Haru Solitaire. `make messages` keeps it in step with the source."


def sources(app: str) -> Iterator[Path]:
    """An app's code and its templates: those under a folder of its name, or else the site's."""
    yield from sorted((ROOT / app).rglob("*.py"))
    for template in sorted((ROOT / "templates").rglob("*.*")):
        folders = template.relative_to(ROOT).parts
        if app == next((name for name in APPS if name in folders), "haru_site"):
            yield template


def as_python(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        return text
    return "\n".join(line.strip() for line in templatize(text).splitlines())


def updated_catalog(app: str) -> Catalog:
    """The messages that the app's source uses now, with the translations that exist for them."""
    old = read_catalog(app)
    new = Catalog(locale="ko", header_comment=HEADER, fuzzy=False)
    for path in sources(app):
        code = io.BytesIO(as_python(path).encode())
        for _line, text, _comments, context in extract("python", code, KEYWORDS):
            known = old.get(text, context)
            new.add(text, known.string if known else None, context=context)
    return new


def write_catalog(app: str, catalog: Catalog) -> None:
    body = io.BytesIO()
    write_po(body, catalog, width=100, omit_header=True)
    # Babel's own header carries dates and placeholders, which would change on every run.
    header = (
        f'{HEADER}\nmsgid ""\nmsgstr ""\n"Language: ko\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: nplurals=1; plural=0;\\n"\n\n'
    )
    catalog_path(app).parent.mkdir(parents=True, exist_ok=True)
    catalog_path(app).write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def untranslated(catalog: Catalog) -> list[str]:
    def is_blank(text: object) -> bool:
        return not (any(text) if isinstance(text, tuple | list) else text)

    return [str(message.id) for message in catalog if message.id and is_blank(message.string)]


if __name__ == "__main__":
    for name in sys.argv[1:] or APPS:
        updated = updated_catalog(name)
        write_catalog(name, updated)
        for missing in untranslated(updated):
            print(f"{name}: no Korean for {missing!r}")
    compile_catalogs()
