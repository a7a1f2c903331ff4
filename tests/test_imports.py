"""Imports run one way, in Python and in JavaScript."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from tests.support.server import ROOT

SCRIPTS = ROOT / "static" / "js"
IMPORT = re.compile(r'(?:^(?:import|export|\}) (?:.* )?from |^import |\bimport\()"(.+?)"', re.M)

# Each package may import itself and those after it.
PACKAGES = ["tests", "benchmarks", "tools", "haru_site", "leaderboard", "game"]

# Within a package, each part may import itself and those after it.
PARTS = {
    "leaderboard": "migrations management apps admin urls templatetags desk pages api http "
    "players circles results names models db errors",
    "game": "apps urls management templatetags pages solver days klondike",
}

# Each folder may import itself and these.
FOLDERS = {
    "klondike": set(),
    "play": {"klondike"},
    "search": {"play", "klondike"},
    "player": {"play", "klondike"},
    "api": {"player", "play", "klondike"},
    "ui": {"api", "player", "search", "play", "klondike"},
    "pages": {"ui", "api", "player", "search", "play", "klondike"},
    "offline": set(),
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
    program = "import sys, haru_site.wsgi, haru_site.urls; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "game.pages.views" in loaded
    assert [name for name in loaded if is_within(name, "game.solver", "numba", "numpy")] == []


def script_imports():
    """Each script, with those that it loads. A type named in a comment loads nothing."""
    return {
        path.relative_to(SCRIPTS): {
            (path.parent / name).resolve().relative_to(SCRIPTS.resolve())
            for name in IMPORT.findall(path.read_text(encoding="utf-8"))
        }
        for path in SCRIPTS.rglob("*.js")
    }


def folder_of(script):
    return script.parts[0] if len(script.parts) > 1 else None


def test_scripts_import_only_from_the_layers_beneath():
    imports = script_imports()
    assert {folder_of(script) for script in imports} == set(FOLDERS)
    wrong = [
        (script, imported)
        for script, all_imported in imports.items()
        if (folder := folder_of(script))
        for imported in all_imported
        if folder_of(imported) not in {folder, *FOLDERS[folder]}
    ]
    assert wrong == []


def test_scripts_import_in_no_circle():
    """A collected script is named by its content, which holds the names of those it imports."""
    imports = script_imports()
    assert set(TopologicalSorter(imports).static_order()) == set(imports)


def test_the_page_reaches_the_searches_only_through_their_client():
    reached = {
        imported
        for script, all_imported in script_imports().items()
        if folder_of(script) != "search"
        for imported in all_imported
        if folder_of(imported) == "search"
    }
    client = Path("search/client.js")
    assert reached == {client}
    assert script_imports()[client] == set()


def test_one_module_touches_storage_and_only_the_entries_hand_it_out():
    store = Path("player/storage.js")
    touching = {
        script
        for script in script_imports()
        if re.search(r"\b(local|session)Storage\b", (SCRIPTS / script).read_text(encoding="utf-8"))
    }
    users = {folder_of(script) for script, used in script_imports().items() if store in used}
    assert (touching, users) == ({store}, {"pages"})


def test_no_module_but_an_entry_touches_the_document_on_import():
    """Node has no document, so one that did would throw."""
    entries = ("pages", "offline")
    modules = [
        (SCRIPTS / script).as_uri()
        for script in script_imports()
        if folder_of(script) not in entries and script.name != "worker.js"
    ]
    program = "for (const module of process.argv.slice(1)) await import(module)"
    subprocess.run(["node", "--input-type=module", "-e", program, *modules], check=True)
