"""The manual's links and paths lead somewhere, and the README leads to all of it."""

import re

import pytest

from tests.support.server import ROOT

README = ROOT / "README.md"
MANUAL = [ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = r"\.ci|benchmarks|docs|game|haru_site|leaderboard|locale|static|templates|tests|tools"


def links(page):
    """(file, anchor) of each link within the project."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *MANUAL], ids=lambda page: page.name)
def test_every_link_has_its_file_and_heading(page):
    broken = [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@pytest.mark.parametrize("page", [README, *MANUAL], ids=lambda page: page.name)
def test_every_path_from_the_root_exists(page):
    """A word in capitals stands for a name that the reader chooses."""
    text = re.sub(r"\]\(.*?\)", "", page.read_text(encoding="utf-8"))
    paths = re.findall(rf"(?<![\w/.-])(?:{FOLDERS})/[\w/.@-]*", text)
    modules = re.findall(rf"-m ((?:{FOLDERS})\.[\w.]*\w)", text)
    paths += [f"{module.replace('.', '/')}.py" for module in modules]
    named = [path.rstrip(".") for path in paths if not re.search("[A-Z]{2}", path)]
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_readme_links_to_every_page():
    assert set(MANUAL) - {file for file, _ in links(README)} == set()
