"""Whether a folder in a container will outlast it."""

import re
from pathlib import Path

IN_MEMORY = {"tmpfs", "ramfs"}


def is_on_a_volume(folder: Path) -> bool:
    """`Path.is_mount` would miss a folder that is bound from the same disk."""
    place, is_volume = folder.resolve(), False
    deepest = Path("/")
    for line in Path("/proc/self/mountinfo").read_text(errors="surrogateescape").splitlines():
        fields = line.split(" ")
        source, kind = fields[3], fields[fields.index("-") + 1]
        point = Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), fields[4]))
        if place.is_relative_to(point) and point.is_relative_to(deepest):
            deepest = point
            is_volume = point != Path("/") and not (kind in IN_MEMORY and source == "/")
    return is_volume
