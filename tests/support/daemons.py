"""Other people's servers, run for the length of a test."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.server import PATIENCE, wait_until


def installed(name):
    program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, f"{name} is not installed; `make test` installs it."
    return program


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(name, *arguments, port, **options):
    with subprocess.Popen([installed(name), *arguments], **options) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port), name)
            assert process.poll() is None, f"{name} did not start"
            yield process
        finally:
            process.terminate()
            process.wait(PATIENCE)
