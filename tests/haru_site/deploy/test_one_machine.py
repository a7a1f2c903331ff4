"""docs/one-machine.md, block by block, on a scratch machine."""

import json
import re
import shlex

from tests.support.api import key_of, win
from tests.support.machine import needs_debian_and_root, scratch_machine
from tests.support.server import ADMIN_PASSWORD, ROOT

PAGE = ROOT / "docs" / "one-machine.md"
SITE = "haru.localhost"  # Caddy signs such a name itself.
CADDYS_AUTHORITY = "/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt"
VISITOR = "127.0.0.77"
PATIENTLY = ("--fail", "--retry", "99", "--retry-delay", "1", "--retry-all-errors")
NEW_ADMIN = {
    "Username": "keeper",
    "Email address": "",
    "Password:": ADMIN_PASSWORD,
    "Password (again):": ADMIN_PASSWORD,
}


class Operator:
    """Follows the page from top to bottom, and leaves no block out."""

    def __init__(self, machine):
        self.machine = machine
        self.trust = {"CURL_CA_BUNDLE": CADDYS_AUTHORITY}
        self.blocks = re.findall(r"```sh\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
        assert self.blocks.pop(0).startswith("SITE=")
        machine.env |= {"SITE": SITE, "no_proxy": SITE}

    def runs_the_block_with(self, words):
        block = self.blocks.pop(0)
        assert words in block
        if "createsuperuser" in block:
            return self.machine.type_into(block, NEW_ADMIN)
        online = "pip install" in block
        return self.machine.run(block, online, {} if online else self.trust)

    def curl(self, path, *options):
        command = ["curl", "--silent", "--show-error", *options, f"https://{SITE}{path}"]
        return self.machine.run(shlex.join(command), env=self.trust)

    def posts(self, player, day):
        body = json.dumps({"day": str(day), "name": player, "moves": win(day)})
        bearer = f"Authorization: Bearer {key_of(player)}"
        return self.curl("/api/v1/results/", "--header", bearer, "--json", body)

    def ranked_names(self, day):
        ranking = json.loads(self.curl(f"/api/v1/days/{day}/ranking/", *PATIENTLY))
        return [row["name"] for row in ranking["results"]]

    def logs_in(self):
        jar = ("--cookie", "/root/cookies", "--cookie-jar", "/root/cookies")
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', self.curl("/admin/login/", *jar))[1]
        form = f"username=keeper&password={ADMIN_PASSWORD}&csrfmiddlewaretoken={token}&next=/admin/"
        origin = f"Origin: https://{SITE}"
        page = self.curl("/admin/login/", *jar, "--location", "--header", origin, "--data", form)
        return "/admin/logout/" in page


@needs_debian_and_root
def test_the_page_as_it_is_written(today):
    with scratch_machine() as machine:
        operator = Operator(machine)
        operator.runs_the_block_with("pip install")
        # Debian starts Caddy as it installs it.
        machine.run(f"systemctl start caddy; curl {shlex.join(PATIENTLY)} localhost:2019/config/")
        operator.runs_the_block_with("haru.env")
        assert "no issues" in operator.runs_the_block_with("check --deploy")
        operator.runs_the_block_with("haru.service")
        assert operator.runs_the_block_with("Caddyfile") == "ok\n"
        operator.runs_the_block_with("createsuperuser")

        assert json.loads(operator.posts("봄이", today))["status"] == "ranked"
        assert operator.logs_in()
        assert "mailto:you@example.org" in operator.curl("/privacy/")

        operator.runs_the_block_with("haru-backup.timer")
        journal = machine.file("/var/log/haru-backup.service.log").read_text()
        assert "from SQLite at /var/lib/haru/haru.sqlite3" in journal
        assert "/var/lib/haru/trial" in operator.runs_the_block_with("trial")

        operator.posts("after the backup", today)
        # A restore that fails, pasted into a shell that goes on after an error, changes nothing.
        machine.run("cd /var/backups/haru; head -c 900 *.backup > /tmp/cut; mv /tmp/cut cut.backup")
        machine.run(f"set +e\n{operator.blocks[0]}rm /var/backups/haru/cut.backup")
        assert operator.ranked_names(today) == ["봄이", "after the backup"]

        operator.runs_the_block_with("systemctl stop")
        assert operator.ranked_names(today) == ["봄이"]
        assert operator.logs_in()
        machine.run("systemctl start haru-backup; truncate -s 99M /var/lib/haru/static/large.bin")

        # pip goes by what is recorded, and takes this for an early patch release.
        django = "/opt/haru/lib/*/site-packages/[dD]jango-5*-info"
        machine.run(f"sed -i 's/^Version: .*/Version: 5.2/' {django}/METADATA")
        machine.run(f"cd {django}/..; mv [dD]jango-5*-info django-5.2.dist-info")
        operator.runs_the_block_with("before-upgrade")
        assert "Version: 5.2." in machine.run(f"grep ^Version {django}/METADATA")
        assert operator.ranked_names(today) == ["봄이"]
        dropping = f"curl -s --http1.1 -4 --interface {VISITOR} https://{SITE}/static/large.bin"
        assert machine.run(f"{dropping} | head -c 9 | wc -c", env=operator.trust) == "9\n"
        assert operator.blocks == []

        machine.run("systemctl stop haru")
        secrets = (
            "--header",
            f"Authorization: Bearer {key_of('봄이')}",
            "--referer",
            "/join/SECRET",
        )
        assert operator.curl("/join/SECRET/", *secrets, "--write-out", "%{http_code}") == "502"
        machine.run("systemctl stop caddy")
        log = machine.file("/var/log/caddy.service.log").read_text()
        assert '"status":502' in log
        assert not [word for word in ("SECRET", key_of("봄이"), VISITOR) if word in log]
        log = machine.file("/var/log/haru.service.log").read_text()
        assert not re.search("WARNING|ERROR", log)
