"""Tells a library from an executable, where the user names a file as a target."""

import sys
from pathlib import Path

from loop_harness.errors import UserError
from loop_harness.support import process

_LOAD = "import ctypes, sys; print(hasattr(ctypes.CDLL(sys.argv[1]), 'uv_run'))"


def is_libuv(path: Path) -> bool:
    """Whether it is a shared library with libuv's API. Any other library is an error."""
    with path.open("rb") as file:
        head = file.read(4096)
    if head.startswith((b"!<arch>", b"!<thin>")):
        raise UserError(
            f"{path} is an archive: make a shared library of it, with "
            f"cc -shared -o libmyloop.so -Wl,--whole-archive {path.name} -Wl,--no-whole-archive"
        )
    names_a_loader = b"/ld-" in head
    if not head.startswith(b"\x7fELF") or names_a_loader:
        return False
    loaded = process.run([sys.executable, "-c", _LOAD, path.absolute()])
    if loaded.text == "False\n":
        raise UserError(f"{path} is a shared library without libuv's uv_run; see docs/c-loop.md")
    if loaded.exit_code and ".so" in path.suffixes:
        cause = loaded.stderr.decode(errors="replace").strip().rpartition("OSError: ")[2]
        raise UserError(f"cannot load {path}: {cause}")
    return loaded.exit_code == 0
