"""What is the same for every headless browser: its process, its commands and its events.

An adapter supplies the command line, the transport and the names of a few commands. One thread at
a time may use a Browser. It has one tab and a new profile, and its only way out is its Site.
"""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from loop_harness.errors import UserError
from loop_harness.support import orphans, process
from loop_harness.targets.browser.site import Site

Message = dict[str, Any]

REPLY_SECONDS = 60
POLL_SECONDS = 0.05


class BrowserError(UserError):
    """The browser died, or refused a command."""


class Browser(ABC):
    name: ClassVar[str]
    programs: ClassVar[tuple[str, ...]]  # Its usual names on PATH.
    how_to_install: ClassVar[str]
    version = ""

    @classmethod
    def find(cls) -> str:
        variable = f"LOOP_{cls.name.upper()}"
        setting = os.environ.get(variable)
        found = next(filter(None, map(shutil.which, [setting] if setting else cls.programs)), None)
        if not found:
            raise UserError(
                f"{setting or cls.programs[0]} was not found: install it ({cls.how_to_install}),"
                f" or set {variable} to its path"
            )
        return found

    def __init__(self, executable: str, observer: str) -> None:
        """`observer` is the source of a function that runs in each new page before its scripts.

        It gets one argument, a function that sends a string to next_report().
        """
        self._last_id = 0
        self._cleanup = contextlib.ExitStack()
        try:
            folder = tempfile.TemporaryDirectory(prefix="loop-", ignore_cleanup_errors=True)
            self.home = Path(self._cleanup.enter_context(folder))
            self.site = self._cleanup.enter_context(contextlib.closing(Site()))
            self._start(executable, observer)
        except BaseException:
            self.close()
            raise

    @abstractmethod
    def _start(self, executable: str, observer: str) -> None:
        """Call _spawn(), connect, open the tab, and set `version`."""

    @abstractmethod
    def _write(self, command: Message) -> None: ...

    @abstractmethod
    def _read(self) -> str | bytes | None:
        """The next message, or None if none comes within POLL_SECONDS."""

    @abstractmethod
    def _on_event(self, method: str, params: Message) -> str | None:
        """The observer's string, if this event brings one. Closes any dialog."""

    @abstractmethod
    def navigate(self, url: str) -> None:
        """Start to load a page. A page may be stuck, so this and click() wait for nothing."""

    @abstractmethod
    def click(self, x: int, y: int) -> None:
        """Press and release the mouse button at this point of the viewport."""

    def _spawn(self, argv: Sequence[str]) -> subprocess.Popen[bytes]:
        """All that it writes goes to our own folder, so it can simply be killed at the end."""
        home = str(self.home)
        with open(self.home / "log", "wb") as log:
            child = subprocess.Popen(
                argv,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=process.clean_environment({"HOME": home, "TMPDIR": home}),
                start_new_session=True,
            )
        self._cleanup.enter_context(contextlib.suppress(BrokenPipeError))
        self._cleanup.callback(orphans.reap_group, child.pid)
        self._cleanup.enter_context(child)
        self._cleanup.callback(process.kill_group, child.pid)
        return child

    def close(self) -> None:
        self._cleanup.close()

    def death(self) -> BrowserError:
        last = (self.home / "log").read_text(errors="replace").strip().rpartition("\n")[2]
        return BrowserError(f"{self.name} ended unexpectedly: {last or 'it gave no reason'}")

    def send(self, method: str, **params: object) -> int:
        """Send a command without waiting for its reply, and return its id."""
        self._last_id += 1
        self._write({"id": self._last_id, "method": method, "params": params})
        return self._last_id

    def call(self, method: str, **params: object) -> Message:
        """Send a command and return its result. Events that come first are dropped."""
        wanted = self.send(method, **params)
        deadline = time.monotonic() + REPLY_SECONDS
        while message := self._receive(deadline):
            if message.get("id") == wanted:
                if "error" in message:
                    reason = message.get("message") or message["error"]["message"]
                    raise BrowserError(f"{self.name} refused {method}: {reason}")
                return dict(message["result"])
        raise BrowserError(f"{self.name} did not answer {method} within {REPLY_SECONDS} s")

    def next_report(self, deadline: float) -> str | None:
        """The next string from the observer; None once the deadline has passed."""
        while message := self._receive(deadline):
            if report := self._on_event(message.get("method", ""), message.get("params", {})):
                return report
        return None

    def _receive(self, deadline: float) -> Message | None:
        while time.monotonic() < deadline:
            if process.stopping():
                raise KeyboardInterrupt
            if text := self._read():
                return dict(json.loads(text))
        return None


def has_ended(child: subprocess.Popen[bytes]) -> bool:
    """It stays a zombie, so that the id of its process group cannot be given to another."""
    return os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT | os.WNOHANG) is not None
