import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome")
# The same engine with no browser around it, where a test's first page opens five times as fast.
SHELL = "chromium-headless-shell"


def launch_options(names=NAMES):
    """The machine's own Chromium, or else the one that Playwright installed."""
    return {
        "executable_path": next(filter(None, map(shutil.which, names)), None),
        "args": ["--disable-gpu", "--disable-quic"],
    }
