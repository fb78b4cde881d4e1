"""Child processes: a clean environment, a timeout, capped output, and nothing left behind.

Output goes to files, because Node drops piped output at process.exit() and because a pipe that a
grandchild holds open never ends. Each child leads a process group, which is ended with it.
"""

import atexit
import contextlib
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Literal, TypeVar

from loop_harness.errors import UserError
from loop_harness.support import orphans

OUTPUT_LIMIT = 8 << 20
_WATCH_SECONDS = 0.05
_INHERITED = (
    *("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"),
    *("XDG_CACHE_HOME", "LOOP_LIBRARIES"),  # Where the oracle keeps Node's libraries.
)

T = TypeVar("T")
R = TypeVar("R")
Killed = Literal["timeout", "output"]


@dataclass(frozen=True)
class Run:
    stdout: bytes
    stderr: bytes
    exit_code: int | None  # None when we killed it; -N when it died of signal N.
    ms: float  # Wall time, never less than the child really took.
    killed: Killed | None = None

    @property
    def text(self) -> str:
        return self.stdout.decode(errors="replace")


@dataclass
class _Child:
    deadline: float
    outputs: tuple[IO[bytes], IO[bytes]]
    limit: int
    killed: Killed | None = None

    def flooded(self) -> bool:
        return any(os.fstat(file.fileno()).st_size > self.limit for file in self.outputs)


class _Watchdog:
    """One thread enforces every child's limits, so that callers can block in wait()."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.children: dict[int, _Child] = {}
        self.stopping = False
        threading.Thread(target=self._watch, daemon=True).start()
        orphans.adopt()
        atexit.register(self.stop)

    def _watch(self) -> None:
        while True:
            time.sleep(_WATCH_SECONDS)
            with self.lock:
                for pid, child in self.children.items():
                    if child.flooded() or time.monotonic() > child.deadline:
                        child.killed = "output" if child.flooded() else "timeout"
                        kill_group(pid)

    def stop(self) -> None:
        with self.lock:
            self.stopping = True
            for pid in self.children:
                kill_group(pid)


_watchdog = _Watchdog()


def cores() -> int:
    """How many this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def stopping() -> bool:
    """Whether parallel() is ending early. Work that waits on anything but run() must ask."""
    return _watchdog.stopping


def kill_group(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)


def clean_environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    # libuv 1.45 to 1.48 would send file calls past the thread pool that the oracle models.
    return {**inherited, "UV_USE_IO_URING": "0", **(extra or {})}


def run(
    argv: Sequence[str | Path],
    *,
    timeout: float = 60,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    stdin: bytes = b"",
    limit: int = OUTPUT_LIMIT,
    meanwhile: Callable[[int], None] | None = None,
) -> Run:
    """Run to the end or to a limit. `env` is added to the clean environment. Thread-safe.

    `meanwhile` is called with the child's pid, which stays the child's until it returns.
    """
    with _scratch(stdin) as source, _scratch() as out, _scratch() as err:
        start = time.monotonic()
        child = _Child(start + timeout, (out, err), limit)
        try:
            process = subprocess.Popen(
                argv,
                stdin=source,
                stdout=out,
                stderr=err,
                env=clean_environment(env),
                cwd=cwd,
                start_new_session=True,
            )
        except OSError as error:
            raise UserError(f"cannot start {argv[0]}: {error.strerror}") from error
        code = _wait(process, child, meanwhile)
        ms = (time.monotonic() - start) * 1000
        killed = "output" if child.flooded() else child.killed if code < 0 else None
        return Run(_head(out, limit), _head(err, limit), None if killed else code, ms, killed)


def has_ended(pid: int) -> bool:
    return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT | os.WNOHANG) is not None


def _wait(
    process: subprocess.Popen[bytes], child: _Child, meanwhile: Callable[[int], None] | None
) -> int:
    try:
        with _watchdog.lock:
            _watchdog.children[process.pid] = child
        if not _watchdog.stopping:
            if meanwhile:
                meanwhile(process.pid)
            # Left unreaped for now, so that its group's id cannot pass to another process.
            os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
    finally:
        with _watchdog.lock:
            kill_group(process.pid)
            _watchdog.children.pop(process.pid, None)
        process.wait()
        orphans.reap_group(process.pid)
    if _watchdog.stopping:
        raise KeyboardInterrupt
    return process.returncode


def _scratch(content: bytes = b"") -> IO[bytes]:
    file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - the caller closes it
    if content:
        file.write(content)
        file.seek(0)
    return file


def _head(file: IO[bytes], limit: int) -> bytes:
    return os.pread(file.fileno(), min(limit, os.fstat(file.fileno()).st_size), 0)


def parallel(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Yield work(item) as each finishes. Closing early, or an error, ends all running children.

    Wrap it in contextlib.closing() when the loop over it can end early.
    """
    pool = ThreadPoolExecutor(jobs)
    finished: queue.SimpleQueue[Future[R]] = queue.SimpleQueue()
    pending = 0

    def next_result() -> R:
        while True:  # A signal that comes just before the wait does not end it, so wake up.
            with contextlib.suppress(queue.Empty):
                return finished.get(timeout=_WATCH_SECONDS).result()

    try:
        for item in items:
            pool.submit(work, item).add_done_callback(finished.put)
            pending += 1
            if pending > 2 * jobs:  # Enough to keep the workers busy, however many items follow.
                pending -= 1
                yield next_result()
        for _ in range(pending):
            yield next_result()
    except BaseException:
        pool.shutdown(wait=False, cancel_futures=True)
        _watchdog.stop()
        raise
    finally:
        pool.shutdown()
        # Ctrl-C can come while the pool starts a thread, which it then does not wait for.
        _watchdog.stopping = isinstance(sys.exception(), KeyboardInterrupt)
