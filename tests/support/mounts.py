"""`haru` with mounts that only it can see: a small disk, or a machine that is read-only."""

import sys
from pathlib import Path

import pytest

from tests.support.server import HARU

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="mount namespaces are Linux's")


def after_mounting(script, command=HARU):
    return (
        "unshare",
        "--map-root-user",
        "--mount",
        "sh",
        "-ec",
        f'{script}; exec "$@"',
        "-",
        *command,
    )


def as_seen_by(site, path):
    return Path(f"/proc/{site.process.pid}/root{path}")
