"""`haru`, with its clock ahead by the seconds in the file `clock` of its data folder."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from haru_site.cli import main


def now():
    ahead = float(Path(os.environ["HARU_DATA_DIR"], "clock").read_text())
    return datetime.now(UTC) + timedelta(seconds=ahead)


if __name__ == "__main__":
    timezone.now = now
    main()
