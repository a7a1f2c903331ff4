"""The machine's own Firefox, over WebDriver BiDi.

Firefox speaks that itself, whereas Selenium needs geckodriver, which Debian does not package.
"""

import itertools
import json
import shutil
import subprocess
from contextlib import closing, contextmanager

import websocket

from tests.support.server import PATIENCE, wait_until

# With no name lookups and no proxy, Firefox's own services stay on this machine.
PREFERENCES = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("app.normandy.enabled", false);
user_pref("nimbus.rollouts.enabled", false);
user_pref("ui.prefersReducedMotion", 1);
user_pref("dom.ipc.processPrelaunch.enabled", false);
"""


class Firefox:
    def __init__(self, connection):
        self.connection = connection
        self.ids = itertools.count()
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        phone = {"width": 390, "height": 844}
        self.send("browsingContext.setViewport", context=self.tab, viewport=phone)

    def send(self, method, **params):
        self.connection.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        message = json.loads(self.connection.recv())
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        outcome = self.send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self.tab},
            awaitPromise=False,
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def perform(self, source):
        self.send("input.performActions", context=self.tab, actions=[source])


@contextmanager
def firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is missing: run `make system-packages`."
    (profile / "user.js").write_text(PREFERENCES)
    announcement = profile / "WebDriverBiDiServer.json"
    options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
    with subprocess.Popen([program, *options]) as process:
        try:
            wait_until(lambda: announcement.exists() and announcement.read_text(), "Firefox")
            address = "ws://{ws_host}:{ws_port}/session".format(
                **json.loads(announcement.read_text())
            )
            connection = websocket.create_connection(
                address, timeout=PATIENCE, suppress_origin=True, http_no_proxy=["*"]
            )
            with closing(connection):
                yield Firefox(connection)
        finally:
            process.terminate()
