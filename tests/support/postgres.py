"""A real PostgreSQL for tests, started on loopback from the machine's binaries."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
import psycopg

from tests.support.server import OPEN_TO_ALL, free_port

MEMORY = Path("/dev/shm")  # on a disk, deleting a cluster's thousands of files takes seconds


def has_room(folder):
    return folder.is_dir() and shutil.disk_usage(folder).free > 2**30


def binaries():
    """Debian keeps the server's programs off the PATH."""
    installed = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    initdb = shutil.which("initdb") or (installed and installed[-1])
    assert initdb, "PostgreSQL is not installed; `make test` installs it."
    return Path(initdb).resolve().parent


class Postgres:
    """A scratch cluster. As a context manager it runs, and is deleted afterwards."""

    def __init__(self, durable=False):
        self.durable = durable
        self.port = free_port()
        self.numbers = itertools.count(1)
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        place = MEMORY if not self.durable and has_room(MEMORY) else OPEN_TO_ALL
        self.folder = Path(tempfile.mkdtemp(prefix="haru-postgres-", dir=place))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "--username=haru", "--auth=trust", "-EUTF8", "--locale=C", "--no-sync")
        with (self.folder / "data" / "postgresql.conf").open("a") as conf:
            conf.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            conf.write(f"unix_socket_directories = ''\nfsync = {self.durable}\n")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def run(self, program, *args):
        done = subprocess.run(
            [binaries() / program, "--pgdata", self.folder / "data", *args],
            user=self.user,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        self.run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def stop(self, mode="fast"):
        """`immediate` is a crash: the next start recovers from the write-ahead log."""
        self.run("pg_ctl", "stop", "--wait", "--mode", mode)

    @contextmanager
    def frozen(self):
        """Its processes stand still, and their connections stay open."""
        pid = (self.folder / "data" / "postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        postmaster.suspend()
        processes = [postmaster, *postmaster.children()]
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                process.resume()

    def url(self, name):
        return f"postgres://haru@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        """The DATABASE_URL of an empty database."""
        name = f"haru_{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)
