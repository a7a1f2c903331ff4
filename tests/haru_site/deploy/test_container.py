"""The Dockerfile's instructions and the compose file's settings, carried out with no engine."""

import json
import re
import shlex
import subprocess
from collections import defaultdict
from string import Template

import psutil
import yaml

from tests.support.api import ask, get, post, ranking, win
from tests.support.machine import needs_debian_and_root, scratch_machine
from tests.support.server import PATIENCE, ROOT, free_port

COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text())


def build(machine):
    """Runs COPY and RUN, and returns what the other instructions say."""
    image = {}
    for line in (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines():
        instruction, _, text = line.partition(" ")
        if instruction == "COPY":
            machine.run(f"mkdir -p /src; cp -r {text}")
        elif instruction == "RUN":
            machine.run(text, online=True)
        elif instruction:
            assert instruction not in image
            image[instruction] = text
    return image


def in_container(machine, image, command, settings):
    """As the image's user, with nothing writable but its volume, and in the image's environment."""
    user, group = image["USER"].split(":")
    variables = shlex.split(Template(image["ENV"]).substitute(PATH="/usr/bin"))
    variables += [f"{name}={value}" for name, value in settings.items()]
    run = ["setpriv", f"--reuid={user}", f"--regid={group}", "--clear-groups", "env", "-i"]
    script = f"cd {image['WORKDIR']}; exec {shlex.join([*run, *variables, *command])}"
    return machine.shell(script, online=True)


def compose_settings(**chosen):
    """The site's environment, with these values in `.env`."""
    given = defaultdict(str, chosen)
    return {
        name: re.sub(r"\$\{(\w+):[-?].*\}", lambda variable: given[variable[1]], value)
        for name, value in COMPOSE["services"]["site"]["environment"].items()
    }


@needs_debian_and_root
def test_the_image_serves_read_only_and_not_as_root_on_either_database(postgres, today):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    on_postgresql = compose_settings(POSTGRES_PASSWORD="p&ss/word", HARU_CONTACT="me@example.org")
    on_postgresql["DATABASE_URL"] = postgres.new_database()

    with scratch_machine() as machine:
        image = build(machine)
        assert image["USER"].split(":")[0] != "0"
        assert "VOLUME" not in image  # Some platforms refuse it, and others discard it.
        serve = json.loads(image["CMD"])
        for mount in ("true", "mount -t tmpfs tmpfs /data"):
            machine.run(mount)
            command = in_container(machine, image, serve, {"PORT": port})
            done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
            assert (done.returncode, "No lasting volume" in done.stderr) == (1, True)
        machine.run("umount /data; mount --bind /data /data")
        machine.make_read_only()
        solve = in_container(machine, image, ["haru", "solve", str(today)], {})
        assert "solver" in subprocess.run(solve, capture_output=True, text=True).stderr  # no extra
        check = json.loads(image["HEALTHCHECK"].partition(" CMD ")[2])

        def is_healthy():
            command = in_container(machine, image, check, {"PORT": port})
            return subprocess.run(command, capture_output=True).returncode == 0

        for settings in ({}, on_postgresql):
            assert not is_healthy()
            command = in_container(machine, image, serve, settings | {"PORT": port})
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as container:
                assert url in container.stdout.readline()
                [server] = psutil.Process(container.pid).children()
                try:
                    assert is_healthy()
                    assert post(url, "봄이", today, win(today), "봄이").status_code == 201
                    assert ranking(url, today)["players"] == 1
                    assert get(url + re.search(r'/static/[^"]+\.js', get(url).text)[0]).ok
                    # A body of this size waits in a temporary file.
                    body = {"day": str(today), "moves": win(today), "padding": " " * 100_000}
                    assert (
                        ask("POST", f"{url}/api/v1/results/", "long", json=body).status_code == 201
                    )
                finally:
                    server.terminate()
                assert container.wait(PATIENCE) == 0
