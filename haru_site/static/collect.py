"""Runs `collectstatic` into the data folder, when the sources have changed."""

import hashlib
import inspect
import os
import shutil
import time
from collections.abc import Iterable
from pathlib import Path

from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command

from haru_site.data_folder import locked
from haru_site.static.storage import MinifiedStorage

# No page of ours links to these, with debug off, in Korean or English.
UNUSED = [
    "rest_framework/*",
    "django_htmx/ext/*",
    "django_htmx/*-4.*",
    "django_htmx/htmx-2.js",
    "admin/img/gis/*",
    "admin/js/vendor/jquery/jquery.js",
    "admin/js/vendor/select2/select2.full.js",
    "admin/js/vendor/select2/i18n/[!ek]*",
    "admin/js/vendor/xregexp/xregexp.js",
    "admin/css/vendor/select2/select2.css",
]
# Pages in caches and open tabs still name an earlier release's files.
KEEP_RETIRED_SECONDS = 30 * 86400


def collect_static_files(root: Path) -> None:
    root.mkdir(exist_ok=True)
    stamp, current = root / ".sources", fingerprint()
    with locked(root / ".lock"):
        if stamp.exists() and stamp.read_text() == current:
            return
        set_times(hashed_files(root), time.time())
        collect(root)
        delete_long_retired(root)
        # WhiteNoise sends no ETag or date for a file with no time, and a hashed file needs none.
        set_times(hashed_files(root), 0)
        stamp.write_text(current)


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


def set_times(files: Iterable[Path], seconds: float) -> None:
    for file in files:
        os.utime(file, (seconds, seconds))


def delete_long_retired(root: Path) -> None:
    for file in root.rglob("[!.]*"):
        if file.is_file() and file.stat().st_mtime < time.time() - KEEP_RETIRED_SECONDS:
            file.unlink()
