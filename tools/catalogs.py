"""Compiles the catalogs with Babel, since a fresh machine may have no GNU gettext."""

from pathlib import Path

from babel.messages.frontend import CommandLineInterface

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "haru_site" / "locale"

if __name__ == "__main__":
    domains = " ".join({source.stem for source in LOCALE.rglob("*.po")})
    CommandLineInterface().run(["pybabel", "-q", "compile", "-d", str(LOCALE), "-D", domains])  # type: ignore[no-untyped-call]
