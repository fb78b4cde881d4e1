"""A headless Chromium, spoken to in the DevTools protocol over a pair of pipes.

One thread at a time may use a Browser. It resolves no host name or address, so it reaches no
network, and it ends by itself when the pipes close.
"""

import contextlib
import json
import os
import select
import shutil
import subprocess
import tempfile
import time
from collections import deque
from typing import Any

from loop_harness.errors import UserError
from loop_harness.support import process

Message = dict[str, Any]

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-startup-window",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    "--disable-breakpad",
    "--disable-background-timer-throttling",
    "--disable-renderer-backgrounding",
    "--disable-back-forward-cache",
    "--disable-dev-shm-usage",
)
# Chromium reads descriptor 3 and writes 4, and subprocess can place only 0 to 2.
_MOVE_PIPES = 'exec "$@" 3<&0 4>&1 </dev/null >&2'
_REPLY_SECONDS = 60
_POLL_SECONDS = 0.05


class BrowserError(UserError):
    """The browser died, or refused a command."""


def find() -> str:
    setting = os.environ.get("LOOP_CHROMIUM")
    found = next(filter(None, map(shutil.which, [setting] if setting else NAMES)), None)
    if not found:
        raise UserError(
            f"{setting or 'chromium'} was not found: install it (on Debian, apt install chromium),"
            " or set LOOP_CHROMIUM to its path"
        )
    return found


class Browser:
    def __init__(self, executable: str) -> None:
        self._home = tempfile.TemporaryDirectory(prefix="loop-", ignore_cleanup_errors=True)
        self._log = os.path.join(self._home.name, "log")
        flags = [*_FLAGS, f"--user-data-dir={self._home.name}/profile"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # As root, Chromium does not start with its sandbox.
        with open(self._log, "wb") as log:
            self._process = subprocess.Popen(
                ["/bin/sh", "-c", _MOVE_PIPES, "sh", executable, *flags],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=process.clean_environment({"HOME": self._home.name}),
                start_new_session=True,
            )
        assert self._process.stdin and self._process.stdout
        self._commands, self._replies = self._process.stdin, self._process.stdout
        self._unread = bytearray()
        self._messages: deque[Message] = deque()
        self._last_id = 0
        try:
            self.version = self.call("Browser.getVersion")["product"].partition("/")[2]
        except BaseException:
            self.close()
            raise

    def send(self, method: str, session: str | None = None, **params: object) -> int:
        """Send a command without waiting for its reply, and return its id."""
        self._last_id += 1
        command = {"id": self._last_id, "method": method, "params": params}
        if session:
            command["sessionId"] = session
        try:
            self._commands.write(json.dumps(command).encode() + b"\0")
            self._commands.flush()
        except BrokenPipeError as error:
            raise self._death() from error
        return self._last_id

    def call(self, method: str, session: str | None = None, **params: object) -> Message:
        """Send a command and return its result. Events that come first are dropped."""
        wanted = self.send(method, session, **params)
        deadline = time.monotonic() + _REPLY_SECONDS
        while message := self.receive(deadline):
            if message.get("id") == wanted:
                if "error" in message:
                    raise BrowserError(f"Chromium refused {method}: {message['error']['message']}")
                return dict(message["result"])
        raise BrowserError(f"Chromium did not answer {method} within {_REPLY_SECONDS} s")

    def receive(self, deadline: float) -> Message | None:
        """The next reply or event; None once the deadline has passed."""
        while time.monotonic() < deadline:
            if process.stopping():
                raise KeyboardInterrupt
            if self._messages:
                return self._messages.popleft()
            if select.select([self._replies], [], [], _POLL_SECONDS)[0]:
                self._read()
        return None

    def _read(self) -> None:
        chunk = os.read(self._replies.fileno(), 1 << 20)
        if not chunk:
            raise self._death()
        self._unread += chunk
        if b"\0" in chunk:
            *whole, self._unread = self._unread.split(b"\0")
            self._messages.extend(map(json.loads, whole))

    def _death(self) -> BrowserError:
        with open(self._log, errors="replace") as log:
            last = log.read().strip().rpartition("\n")[2]
        return BrowserError(f"Chromium ended unexpectedly: {last or 'it gave no reason'}")

    def open_tab(self) -> str:
        """A blank tab. Returns its session."""
        tab = self.call("Target.createTarget", url="about:blank")["targetId"]
        session: str = self.call("Target.attachToTarget", targetId=tab, flatten=True)["sessionId"]
        self.call("Page.enable", session)
        return session

    def close(self) -> None:
        """Ask it to quit, so that it removes its own temporary files; then make sure."""
        with contextlib.suppress(BrokenPipeError):
            self._commands.close()
        self._replies.close()
        deadline, flags = time.monotonic() + 3, os.WEXITED | os.WNOWAIT | os.WNOHANG
        while not os.waitid(os.P_PID, self._process.pid, flags) and time.monotonic() < deadline:
            time.sleep(0.01)
        process.kill_group(self._process.pid)
        self._process.wait()
        self._home.cleanup()
