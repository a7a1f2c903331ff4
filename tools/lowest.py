"""Prints, as constraints for pip, the lowest version of each package that the project allows."""

import re
import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"


def lowest_versions() -> list[str]:
    config = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))
    requirements = [
        *config["build-system"]["requires"],
        *config["project"]["dependencies"],
        *config["project"]["optional-dependencies"]["solver"],
    ]
    return [at_lower_bound(requirement) for requirement in requirements]


def at_lower_bound(requirement: str) -> str:
    match = re.match(r"([\w.-]+)(\[.*\])?>=([\d.]+)", requirement)
    if not match:
        raise SystemExit(f"{requirement} has no lower bound.")
    return f"{match[1]}=={match[3]}"


if __name__ == "__main__":
    print(*lowest_versions(), sep="\n")
