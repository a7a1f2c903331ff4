import re
from pathlib import Path


def peak_megabytes(pid: int | str = "self") -> float:
    """Linux only. `getrusage` would not do: a new process inherits its parent's peak."""
    (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6
