"""How the kernel is compiled, and where the result is kept."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., object])

# The kernel allocates nothing, so it can do without Numba's reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "nogil": True}


def inlined(function: Function) -> Function:
    """Compiles a part of the kernel into its callers."""
    return cast(Function, numba.njit(function, forceinline=True, **_OPTIONS))


def entry_point(function: Function) -> Function:
    """Compiles a function that Python calls, once per machine if there is a place to keep it."""
    folder = _cache_folder()
    config: Any = numba.config  # its settings are made at run time
    usual_folder, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return cast(Function, numba.njit(function, cache=_can_write_to(folder), **_OPTIONS))
    finally:
        config.CACHE_DIR = usual_folder


def _cache_folder() -> Path:
    """Outside the package, which may be read-only, and named for the kernel's source and weights.

    Numba alone would not notice a change to a function that is called from another file.
    """
    files = (path for path in Path(__file__).parent.iterdir() if path.suffix in (".py", ".js"))
    source = b"".join(path.read_bytes() for path in sorted(files))
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("haru-solitaire")
    return Path(root, f"solver-{hashlib.sha256(source).hexdigest()[:16]}")


def _can_write_to(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)
