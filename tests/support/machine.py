"""A scratch Debian machine: this one, seen through namespaces in which no change is kept."""

import os
import pty
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import PATIENCE, ROOT, is_site_setting

needs_debian_and_root = pytest.mark.skipif(
    not Path("/etc/debian_version").exists() or os.geteuid() != 0,
    reason="it makes users and mounts, as root on Debian",
)

# The root is a copy on write, on which only the machine's own processes run.
BOOT = """
cd {folder}
mkdir root changes work edits editing
mount -t overlay overlay -o lowerdir=/,upperdir=changes,workdir=work root
mount --rbind /dev root/dev
mount -t proc proc root/proc
mkdir root/checkout
mount -t overlay overlay -o lowerdir={checkout},upperdir=edits,workdir=editing root/checkout
cp --remove-destination /etc/hosts /etc/resolv.conf root/etc
mkdir root/netns; touch root/netns/own; mount --bind root/proc/self/ns/net root/netns/own
ip link set lo up
echo 0 > root/proc/sys/net/ipv4/ip_unprivileged_port_start
echo booted
exec sleep infinity
"""
STAND_INS = {
    "systemctl": 'exec nsenter --net=/netns/own python3 /checkout/tests/support/systemctl.py "$@"',
    "apt-get": '[ "$1" = update ] || { shift 2; dpkg --status "$@" > /dev/null; }',
}


class Machine:
    def __init__(self, holder, root):
        self.holder = holder
        self.root = root
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not is_site_setting(name) and not name.startswith(("DJANGO_", "PYTHON", "TMPDIR"))
        } | {"PATH": "/stand-ins:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin"}

    def file(self, path):
        return Path(f"/proc/{self.holder.pid}/root{self.root}{path}")

    def shell(self, script, online=False):
        """The command for a script. Only one that is `online` shares this machine's network."""
        spaces = f"/proc/{self.holder.pid}/ns"
        network = [] if online else [f"--net={spaces}/net"]
        enter = ["nsenter", f"--mount={spaces}/mnt", f"--pid={spaces}/pid_for_children", *network]
        return [*enter, "chroot", self.root, "bash", "-ec", f"cd /checkout\n{script}"]

    def run(self, script, online=False, env=None):
        done = subprocess.run(
            self.shell(script, online),
            env=self.env | (env or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=5 * PATIENCE,
        )
        assert done.returncode == 0, f"{script}\n{done.stdout}{done.stderr}"
        return done.stdout

    def make_read_only(self):
        self.run("mount -o remount,bind,ro /; ! touch /tmp/trial")

    def type_into(self, script, answers):
        """Runs it at a terminal, and gives each answer once its question has been asked."""
        terminal, far_end = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), far_end)
        command = self.shell(script)
        with subprocess.Popen(command, env=self.env, start_new_session=True, **streams) as process:
            os.close(far_end)
            for question, answer in answers.items():
                shown = b""
                while question.encode() not in shown:
                    shown += os.read(terminal, 1024)
                os.write(terminal, f"{answer}\n".encode())
            assert process.wait(PATIENCE) == 0
        os.close(terminal)


@contextmanager
def scratch_machine():
    with tempfile.TemporaryDirectory(prefix="haru-machine-") as folder:
        boot = f"mount -t tmpfs tmpfs {folder}" + BOOT.format(folder=folder, checkout=ROOT)
        command = ["unshare", "--mount", "--net", "--pid", "--kill-child", "sh", "-ec", boot]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as holder:
            try:
                assert holder.stdout.readline() == b"booted\n"
                machine = Machine(holder, f"{folder}/root")
                machine.file("/stand-ins").mkdir()
                for name, script in STAND_INS.items():
                    machine.file(f"/stand-ins/{name}").write_text(f"#!/bin/sh\n{script}\n")
                    machine.file(f"/stand-ins/{name}").chmod(0o755)
                yield machine
            finally:
                holder.kill()  # Every process of the machine ends with it.
