"""Compiles the Korean catalogs with Babel, since a fresh machine may have no GNU gettext."""

import os
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parent.parent
APPS = ("haru_site", "game", "leaderboard")


def catalog_path(app: str) -> Path:
    return ROOT / app / "locale" / "ko" / "LC_MESSAGES" / "django.po"


def read_catalog(app: str) -> Catalog:
    if not catalog_path(app).exists():
        return Catalog(locale="ko")
    with catalog_path(app).open("rb") as source:
        return read_po(source, locale="ko", abort_invalid=True)


def compile_catalogs() -> None:
    for app in APPS:
        if catalog_path(app).exists():
            # Swapped in whole: another process may be reading the catalog.
            partial = catalog_path(app).with_suffix(f".{os.getpid()}.mo")
            with partial.open("wb") as target:
                write_mo(target, read_catalog(app))
            partial.replace(catalog_path(app).with_suffix(".mo"))


if __name__ == "__main__":
    compile_catalogs()
