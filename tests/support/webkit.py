"""The machine's own WebKitGTK, which has Safari's engine, on a screen that nobody sees."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.remote.command import Command

MINI_BROWSER = ("lib/*/webkit*gtk*/MiniBrowser", "lib*/webkit*gtk*/MiniBrowser")


class WebKit:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return ({expression})")

    def perform(self, source):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [source]})


@contextmanager
def hidden_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    programs = [path for pattern in MINI_BROWSER for path in Path("/usr").glob(pattern)]
    assert programs, "WebKitGTK's MiniBrowser is missing: run `make system-packages`."
    options = WebKitGTKOptions()
    options.binary_location = str(programs[0])
    options.add_argument("--automation")
    # WebKit takes this for a wish for reduced motion.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with hidden_screen() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "XDG_CONFIG_HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # OpenGL in software is slow.
        }
        service = WebKitGTKService(env=environment)
        with WebKitGTK(options, service) as driver:
            driver.set_window_size(500, 900)
            yield WebKit(driver)
