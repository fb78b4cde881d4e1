"""Ends what a target left behind in a session of its own, out of reach of its process group.

Linux only: elsewhere an orphan goes to init, and nothing says whose it was.
"""

import atexit
import contextlib
import ctypes
import os
import signal
import sys
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


def adopt() -> None:
    """From now on our descendants' orphans become our children, and are killed when we exit."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
        atexit.register(_end_all_but, _detached_children())  # A shell's exec leaves us its own.


def reap_group(group: int) -> None:
    """Wait for the adopted members of a process group that has been killed."""
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitpid(-group, 0)


def _detached_children() -> set[int]:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return set()
    found = set()
    for status in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, ValueError):
            _, parent, _, session = status.read_bytes().rpartition(b")")[2].split()[:4]
            if int(parent) == os.getpid() and int(session) != os.getsid(0):
                found.add(int(status.parent.name))
    return found


def _end_all_but(spared: set[int]) -> None:
    while doomed := _detached_children() - spared:
        for pid in doomed:
            try:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
            except OSError:
                spared.add(pid)
