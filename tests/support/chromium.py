import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome")


def launch_options():
    """The machine's own Chromium, or else the one that Playwright installed."""
    return {
        "executable_path": next(filter(None, map(shutil.which, NAMES)), None),
        "args": ["--disable-gpu", "--disable-quic"],
    }
