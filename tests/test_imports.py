"""Imports run one way, in Python. ESLint checks the scripts': `tools/eslint-imports.js`."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT, Site

# Each package may import itself and those after it.
PACKAGES = ["tests", "benchmarks", "tools", "haru_site", "leaderboard", "game"]

# Within a package, each part may import itself and those after it.
PARTS = {
    "leaderboard": "migrations management apps admin urls templatetags desk pages api http "
    "players circles results names keys models db errors",
    "game": "apps urls management templatetags pages solver days klondike",
}


def python_imports(folder):
    """(file, dotted name) for everything imported anywhere in the folder, in functions too."""
    found = []
    for path in (ROOT / folder).rglob("*.py"):
        file = path.relative_to(ROOT)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found += [(file, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                parent = file.parts[: -node.level] if node.level else ()
                module = [*parent, *filter(None, [node.module])]
                found += [(file, ".".join([*module, alias.name])) for alias in node.names]
    assert found
    return found


def is_within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


@pytest.mark.parametrize("package", ["haru_site", "leaderboard", "game"])
def test_no_package_imports_one_above_it(package):
    above = PACKAGES[: PACKAGES.index(package)]
    assert [found for found in python_imports(package) if is_within(found[1], *above)] == []


@pytest.mark.parametrize("package", PARTS)
def test_no_part_of_a_package_imports_one_above_it(package):
    order = PARTS[package].split()
    upward = [
        (file, name)
        for file, name in python_imports(package)
        if is_within(name, package)
        and order.index(name.split(".")[1]) < order.index(Path(file.parts[1]).stem)
    ]
    assert upward == []


def test_the_rules_need_only_the_standard_library():
    allowed = ["game.klondike", *sys.stdlib_module_names]
    imports = python_imports("game/klondike")
    assert [found for found in imports if not is_within(found[1], *allowed)] == []


def test_only_commands_import_the_solver():
    importers = {
        file.parts[:2]
        for package in ("haru_site", "leaderboard", "game")
        for file, name in python_imports(package)
        if is_within(name, "game.solver", "numba", "numpy")
    }
    assert importers == {("game", "management"), ("game", "solver")}


def test_a_server_with_every_view_loaded_has_not_loaded_the_solver(tmp_path, monkeypatch):
    monkeypatch.setenv("HARU_DATA_DIR", str(tmp_path))
    Site(tmp_path).use_shared_static_files()
    program = "import sys, haru_site.wsgi, haru_site.urls; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "game.pages.views" in loaded
    assert [name for name in loaded if is_within(name, "game.solver", "numba", "numpy")] == []
