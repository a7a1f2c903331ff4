"""Stands in for `systemctl` on a scratch machine: checks a unit, and runs its commands as its user.

A unit's output goes to /var/log/UNIT.log.
"""

import configparser
import fcntl
import os
import pwd
import shlex
import signal
import subprocess
import sys
from pathlib import Path


class Unit:
    def __init__(self, name):
        self.name = name if "." in name else f"{name}.service"
        prefix, at, rest = self.name.partition("@")
        self.instance = rest.partition(".")[0]
        file_name = f"{prefix}@.service" if at else self.name
        places = (Path(folder, "systemd/system", file_name) for folder in ("/etc", "/lib"))
        self.file = next(filter(Path.exists, places))
        self.config = configparser.RawConfigParser()
        self.config.read(self.file)
        self.pid_file = Path(f"/run/{self.name}.pid")

    def verify(self):
        command = ["systemd-analyze", "verify", self.file.with_name(self.name)]
        done = subprocess.run(command, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, ""), done.stderr

    def execute(self, key, **options):
        service = self.config["Service"]
        user = pwd.getpwnam(service["User"])
        line = service[key].replace("%i", self.instance).replace("%%", "%").replace("$$", "$")
        settings = dict(each.split("=", 1) for each in shlex.split(service.get("Environment", "")))
        with Path(f"/var/log/{self.name}.log").open("a") as log:
            return subprocess.Popen(
                shlex.split(line),
                user=user.pw_uid,
                group=user.pw_gid,
                extra_groups=[],
                env={"PATH": "/usr/bin", "HOME": user.pw_dir, **settings},
                cwd="/",
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )

    def start(self):
        if "Timer" in self.config:
            Unit(self.name.removesuffix(".timer")).verify()
        elif self.config["Service"].get("Type") == "oneshot":
            assert self.execute("ExecStart").wait() == 0
        else:
            # The service inherits the lock, which so tells when its last process has ended.
            with self.pid_file.open("w") as file:
                fcntl.flock(file, fcntl.LOCK_EX)
                file.write(str(self.execute("ExecStart", pass_fds=[file.fileno()]).pid))

    def stop(self):
        with self.pid_file.open() as file:
            os.kill(int(file.read()), signal.SIGTERM)
            fcntl.flock(file, fcntl.LOCK_EX)

    def restart(self):
        self.stop()
        self.start()

    def reload(self):
        assert self.execute("ExecReload").wait() == 0

    def enable(self):
        assert "Install" in self.config
        assert "--now" in sys.argv
        self.verify()
        self.start()


if __name__ == "__main__":
    action, *names = (word for word in sys.argv[1:] if not word.startswith("--"))
    for name in names:
        getattr(Unit(name), action)()
