"""Compiles the Korean catalogs with Babel, since a fresh machine may have no GNU gettext."""

from pathlib import Path

from babel.messages.frontend import CommandLineInterface

ROOT = Path(__file__).resolve().parent.parent


def compile_catalogs() -> None:
    for package in ("haru_site", "game", "leaderboard"):
        for source in (ROOT / package).rglob("*.po"):
            files = ["-i", str(source), "-o", str(source.with_suffix(".mo"))]
            CommandLineInterface().run(["pybabel", "-q", "compile", "-l", "ko", *files])  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    compile_catalogs()
