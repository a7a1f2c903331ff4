"""Runs in each Python that a test starts. Collecting garbage is a third of a short command."""

import atexit
import gc

gc.set_threshold(100_000)
atexit.register(gc.freeze)
