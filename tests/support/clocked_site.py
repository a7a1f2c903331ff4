import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import Site


class ClockedSite(Site):
    """A site whose clock can be set while it runs."""

    def __init__(self, data_dir, moment, python=sys.executable, **options):
        script = Path(__file__).with_name("haru_with_clock.py")
        super().__init__(data_dir, command=(str(python), "-P", str(script)), **options)
        self.set_clock(moment)

    def set_clock(self, moment):
        # Replaced in one step, since the server may be reading it.
        draft = self.data_dir / "clock.new"
        draft.write_text(str(moment.timestamp() - time.time()))
        draft.replace(self.data_dir / "clock")

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()
