"""Brings every language's catalogs up to date with the source: `make messages`."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

from haru_site.middleware.language import SOURCE_LANGUAGE
from tools.catalogs import LOCALE, ROOT

KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
HEADER = "# `make messages` keeps this in step with the source."
DOMAINS = ("django", "djangojs-game", "djangojs-more")
# A game is played without these folders of `static/js/ui`, so it does not download their words.
MORE = {"calendar", "fork", "viewer", "review", "live", "circles", "me"}


def locales() -> list[str]:
    return [to_locale(code) for code, _ in settings.LANGUAGES if code != SOURCE_LANGUAGE]


def sources(domain: str) -> list[Path]:
    if domain == "django":
        packages = (ROOT / name for name in ("haru_site", "leaderboard", "game"))
        python = (path for package in packages for path in package.rglob("*.py"))
        return sorted(
            [*python, *ROOT.glob("templates/**/*.html"), *ROOT.glob("templates/**/*.txt")]
        )
    scripts = sorted(ROOT.glob("static/js/**/*.js"))
    return [path for path in scripts if (path.parent.name in MORE) == (domain == "djangojs-more")]


def catalog_file(locale: str, domain: str) -> Path:
    return LOCALE / locale / "LC_MESSAGES" / f"{domain}.po"


def read_catalog(locale: str, domain: str) -> Catalog:
    if not catalog_file(locale, domain).exists():
        return Catalog(locale=locale)
    with catalog_file(locale, domain).open("rb") as source:
        return read_po(source, locale=locale, abort_invalid=True)


def messages_in(path: Path) -> list[tuple[str | tuple[str, ...], str | None]]:
    """Each message of a file, with its context."""
    text = path.read_text(encoding="utf-8")
    if path.is_relative_to(ROOT / "templates"):
        text = "\n".join(line.strip() for line in templatize(text).splitlines())
    language = "javascript" if path.suffix == ".js" else "python"
    options = {"parse_template_string": True}
    found = extract(language, io.BytesIO(text.encode()), KEYWORDS, options=options)
    return [(message, context) for _line, message, _comments, context in found]


def updated_catalog(locale: str, domain: str) -> Catalog:
    """The messages in use now. One that has moved from another catalog keeps its translation."""
    catalogs = [read_catalog(locale, each) for each in (domain, *DOMAINS)]
    updated = Catalog(locale=locale, fuzzy=False)
    for path in sources(domain):
        for message, context in messages_in(path):
            known = (catalog.get(message, context) for catalog in catalogs)
            text = next((entry.string for entry in known if entry and entry.id == message), None)
            updated.add(message, text, context=context)
    return updated


def write_catalog(locale: str, domain: str, catalog: Catalog) -> None:
    body = io.BytesIO()
    write_po(body, catalog, width=100, omit_header=True)
    # Babel's own header carries dates and placeholders, which would change on every run.
    header = (
        f'{HEADER}\nmsgid ""\nmsgstr ""\n"Language: {locale}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    )
    file = catalog_file(locale, domain)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes((header.encode() + body.getvalue()).rstrip() + b"\n")


def untranslated(catalog: Catalog) -> list[str]:
    def is_blank(text: object) -> bool:
        return not (any(text) if isinstance(text, tuple | list) else text)

    return [str(message.id) for message in catalog if message.id and is_blank(message.string)]


if __name__ == "__main__":
    for locale in locales():
        updates = {domain: updated_catalog(locale, domain) for domain in DOMAINS}
        for domain, update in updates.items():
            write_catalog(locale, domain, update)
            for missing in untranslated(update):
                print(f"{locale}/{domain}: no translation of {missing!r}")
