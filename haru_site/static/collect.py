"""Runs `collectstatic` into the data folder, when the sources have changed."""

import hashlib
import inspect
import shutil
import time
from collections.abc import Iterable
from pathlib import Path

from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command

from haru_site.data_folder import locked
from haru_site.static.storage import MinifiedStorage

# No page uses these. Hashing fails on htmx's extensions, and compressing the browsable API's files
# would keep the site down for seconds longer at each upgrade.
# Django takes this very package for the static folder of its app.
UNUSED = ["django_htmx/ext/*", "rest_framework/*", "*.py", "*.pyc"]
# Pages in caches and open tabs still name an earlier release's files.
KEEP_RETIRED_SECONDS = 30 * 86400
STAMP = ".sources"


def collect_static_files(root: Path) -> None:
    root.mkdir(exist_ok=True)
    with locked(root / ".lock"):
        if is_collected(root):
            return
        for file in hashed_files(root):
            file.touch()  # The outgoing release's files are retired as of now.
        collect(root)
        delete_long_retired(root)
        (root / STAMP).write_text(fingerprint())


def is_collected(root: Path) -> bool:
    return (root / STAMP).exists() and (root / STAMP).read_text() == fingerprint()


def fingerprint() -> str:
    """Changes with any source, and with the code that transforms them."""
    digest = hashlib.sha256(Path(inspect.getfile(MinifiedStorage)).read_bytes())
    sources = (
        (name, files.path(name)) for each in get_finders() for name, files in each.list(UNUSED)
    )
    for name, path in sorted(sources):
        digest.update(name.encode() + b"\0" + Path(path).read_bytes())
    return digest.hexdigest()


def collect(root: Path) -> None:
    """Each file is moved in whole, since another server may be running from the same folder."""
    staging = root / ".staging"
    shutil.rmtree(staging, ignore_errors=True)
    command = collectstatic.Command()
    command.storage = MinifiedStorage(location=staging)
    call_command(command, interactive=False, ignore_patterns=UNUSED, verbosity=0, skip_checks=True)
    for file in list(filter(Path.is_file, staging.rglob("*"))):
        served = root / file.relative_to(staging)
        served.parent.mkdir(parents=True, exist_ok=True)
        file.replace(served)
    shutil.rmtree(staging)


def hashed_files(root: Path) -> Iterable[Path]:
    """Those that the folder's manifest names, with their compressed copies."""
    names = MinifiedStorage(location=root).hashed_files.values()
    return filter(
        Path.exists, (root / (name + end) for name in names for end in ("", ".br", ".gz"))
    )


def delete_long_retired(root: Path) -> None:
    for file in root.rglob("[!.]*"):
        if file.is_file() and file.stat().st_mtime < time.time() - KEEP_RETIRED_SECONDS:
            file.unlink()
