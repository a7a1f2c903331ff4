"""The site's settings for tests in this process, on a scratch data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["HARU_DATA_DIR"] = tempfile.mkdtemp(prefix="haru-tests-")
os.environ["HARU_SECRET_KEY"] = "only-for-tests"
atexit.register(shutil.rmtree, os.environ["HARU_DATA_DIR"], ignore_errors=True)

from haru_site.settings import *  # noqa: F403
