"""A real `haru serve` for tests."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HARU = (sys.executable, str(ROOT / "manage.py"))
# Collecting takes seconds, so every test server of this checkout uses the same files.
SHARED_STATIC_FILES = ROOT / ".pytest_cache" / "static"
# For servers that root runs as another user, who may be barred from root's own TMPDIR.
OPEN_TO_ALL = "/tmp" if os.geteuid() == 0 else None
ADMIN_PASSWORD = "a long way round"
PATIENCE = 120  # seconds; only a failing test waits this long


def is_site_setting(name):
    return name.startswith(("HARU_", "DATABASE_URL")) or name == "PORT"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return outcome


@cache
def migrated_database():
    """The bytes of an empty site's SQLite file, which save each server a second at its start."""
    with tempfile.TemporaryDirectory() as folder:
        done = Site(folder).haru("migrate", "--skip-checks")
        assert done.returncode == 0, done.stderr
        return Path(folder, "haru.sqlite3").read_bytes()


class Site:
    """`haru` on one data folder. As a context manager, it serves on a free loopback port."""

    def __init__(self, data_dir, env=None, workers=1, command=HARU, share_static_files=True):
        self.data_dir = Path(data_dir)
        self.env = {name: str(value) for name, value in (env or {}).items()}
        self.workers = workers
        self.command = command
        self.share_static_files = share_static_files
        self.port = 0
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        """With no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """What the server has written to standard error since it was last started."""
        return (self.data_dir / "stderr.log").read_text()

    def environment(self, extra=None):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not is_site_setting(name) and not name.startswith(("DJANGO_", "PYTHONDONTWRITE"))
        }
        return inherited | {"HARU_DATA_DIR": str(self.data_dir)} | self.env | (extra or {})

    def haru(self, *args, input=None, env=None):
        """Runs a command on the same data. Output is text, unless the input is bytes."""
        return subprocess.run(
            [*self.command, *map(str, args)],
            input=input or (b"" if isinstance(input, bytes) else ""),
            env=self.environment(env),
            capture_output=True,
            text=not isinstance(input, bytes),
            timeout=PATIENCE,
        )

    def create_admin(self, username):
        """A superuser whose password is ADMIN_PASSWORD."""
        account = ("--no-input", f"--username={username}", f"--email={username}@example.org")
        password = {"DJANGO_SUPERUSER_PASSWORD": ADMIN_PASSWORD}
        return self.haru("createsuperuser", *account, env=password)

    def start(self):
        """Starts serving; after a stop, on the same port. `launch` begins with no database."""
        file = self.data_dir / "haru.sqlite3"
        is_elsewhere = self.env.keys() & {"DATABASE_URL", "HARU_DATA_DIR", "HARU_ENV_FILE"}
        if self.share_static_files and not is_elsewhere and not file.exists():
            self.data_dir.mkdir(parents=True, exist_ok=True)
            file.write_bytes(migrated_database())
        self.launch()
        return self.wait_until_serving()

    def use_shared_static_files(self):
        if not (self.data_dir / "static").exists():
            SHARED_STATIC_FILES.mkdir(parents=True, exist_ok=True)
            (self.data_dir / "static").symlink_to(SHARED_STATIC_FILES)

    def launch(self):
        self.data_dir.mkdir(parents=True, exist_ok=True)
        if self.share_static_files:
            self.use_shared_static_files()
        with (self.data_dir / "stderr.log").open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", f"--port={self.port}", f"--workers={self.workers}"],
                env=self.environment(),
                cwd=self.data_dir,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                process_group=0,
            )

    def wait_until_serving(self):
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        if not address:
            self.kill()
            raise AssertionError(f"haru serve did not start:\n{self.log}")
        self.port = int(address[1])
        return self

    def stop(self):
        """Asks the server to end, and returns its exit status."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        """Ends the server and its workers at once, as a power cut would."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()
        self.process = None
