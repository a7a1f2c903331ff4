"""Collects the static files into the data folder, when their sources have changed."""

import hashlib
import inspect
import shutil
import time
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path

from django.contrib.staticfiles.finders import get_finders
from django.core.files.storage import Storage

from haru_site.data_folder import locked
from haru_site.storage import MinifiedStorage

Sources = dict[str, tuple[Storage, str]]

# What no page of ours links to, with debug off, in Korean or English.
UNUSED = (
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
)
# Pages in caches and open tabs still name an earlier release's files.
KEEP_RETIRED_SECONDS = 30 * 86400


class StagingStorage(MinifiedStorage):
    """Builds a release beside the served files. Brotli is slow, so it is spent on new ones only."""

    def __init__(self, served: Path) -> None:
        super().__init__(location=served / ".staging")
        self.served = served

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        # One by one: with WhiteNoise's threads, the server would keep 20 MB more for good.
        compressor = self.create_compressor(quiet=True)
        for name in set(paths).intersection(self.hashed_files.values()):
            if compressor.should_compress(name) and not (self.served / name).exists():
                for compressed in compressor.compress(self.path(name)):
                    yield name, name + Path(compressed).suffix


def collect_static_files(root: Path) -> None:
    root.mkdir(exist_ok=True)
    stamp = root / ".sources"
    sources = find_sources()
    current = fingerprint(sources)
    with locked(root / ".lock"):
        if stamp.exists() and stamp.read_text() == current:
            return
        retiring = MinifiedStorage(location=root).hashed_files.values()
        staging = build(sources, root)
        publish(staging, root)
        prune(root, in_use=[*retiring, *staging.hashed_files.values()])
        stamp.write_text(current)


def find_sources() -> Sources:
    sources: Sources = {}
    for finder in get_finders():
        for path, storage in finder.list([".*", "*~"]):
            name = Path(path).as_posix()
            if not any(fnmatch(name, pattern) for pattern in UNUSED):
                sources.setdefault(name, (storage, path))
    return sources


def fingerprint(sources: Sources) -> str:
    """Changes with any source, and with the code that transforms them."""
    digest = hashlib.sha256(Path(inspect.getfile(MinifiedStorage)).read_bytes())
    for name, (storage, path) in sorted(sources.items()):
        digest.update(name.encode() + b"\0" + Path(storage.path(path)).read_bytes())
    return digest.hexdigest()


def build(sources: Sources, root: Path) -> StagingStorage:
    shutil.rmtree(root / ".staging", ignore_errors=True)
    staging = StagingStorage(root)
    for name, (storage, path) in sources.items():
        with storage.open(path) as source:
            staging.save(name, source)
    for _name, _hashed_name, outcome in staging.post_process(sources):
        if isinstance(outcome, Exception):
            raise outcome
    return staging


def publish(staging: StagingStorage, root: Path) -> None:
    """Moves each file in whole, since another server may be running from the same folder."""
    folder = Path(staging.location)
    hashed = set(staging.hashed_files.values())
    # Backwards, so that a file's compressed copies are in place before it is.
    for file in sorted(folder.rglob("*"), reverse=True):
        name = file.relative_to(folder).as_posix()
        if file.is_file() and not (name in hashed and (root / name).exists()):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            file.replace(root / name)
    shutil.rmtree(folder)


def prune(root: Path, in_use: list[str]) -> None:
    """A file's time is when it was last in use; those long out of use are deleted."""
    for name in in_use:
        for file in (root / name, root / f"{name}.br", root / f"{name}.gz"):
            if file.exists():
                file.touch()
    for file in root.rglob("[!.]*"):
        if file.is_file() and file.stat().st_mtime < time.time() - KEEP_RETIRED_SECONDS:
            file.unlink()
