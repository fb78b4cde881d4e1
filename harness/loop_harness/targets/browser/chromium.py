"""Chromium, in the DevTools protocol over a pair of pipes. It ends when they close."""

import json
import os
import select
from collections import deque

from loop_harness.targets.browser.driver import POLL_SECONDS, Browser, BrowserError, Message

_FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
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
_BINDING = "tellHarness"


class Chromium(Browser):
    name = "Chromium"
    programs = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    how_to_install = "on Debian, apt install chromium"

    def _start(self, executable: str, observer: str) -> None:
        flags = [*_FLAGS, f"--user-data-dir={self.home}/profile"]
        flags.append(f"--proxy-server=127.0.0.1:{self.site.port}")
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # As root, Chromium does not start with its sandbox.
        child = self._spawn(["/bin/sh", "-c", _MOVE_PIPES, "sh", executable, *flags])
        assert child.stdin and child.stdout
        self._commands, self._replies = child.stdin, child.stdout
        self._unread = bytearray()
        self._messages: deque[bytes] = deque()
        self._session: Message = {}

        self.version = self.call("Browser.getVersion")["product"].partition("/")[2]
        tab = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=tab, flatten=True)
        self.call("Page.enable")
        self.call("Runtime.enable")
        self.call("Runtime.addBinding", name=_BINDING)
        source = f"({observer})({_BINDING}, delete globalThis.{_BINDING})"
        self.call("Page.addScriptToEvaluateOnNewDocument", source=source)

    def _write(self, command: Message) -> None:
        try:
            self._commands.write(json.dumps(command | self._session).encode() + b"\0")
            self._commands.flush()
        except BrokenPipeError as error:
            raise self.death() from error

    def _read(self) -> bytes | None:
        if not self._messages and select.select([self._replies], [], [], POLL_SECONDS)[0]:
            chunk = os.read(self._replies.fileno(), 1 << 20)
            if not chunk:
                raise self.death()
            self._unread += chunk
            if b"\0" in chunk:
                *whole, self._unread = self._unread.split(b"\0")
                self._messages.extend(map(bytes, whole))
        return self._messages.popleft() if self._messages else None

    def _on_event(self, method: str, params: Message) -> str | None:
        if method == "Page.javascriptDialogOpening":
            self.send("Page.handleJavaScriptDialog", accept=True)
        elif method == "Inspector.targetCrashed":
            raise BrowserError("the page crashed")
        return params["payload"] if method == "Runtime.bindingCalled" else None

    def navigate(self, url: str) -> None:
        self.send("Page.navigate", url=url)

    def click(self, x: int, y: int) -> None:
        for action in ("mousePressed", "mouseReleased"):
            self.send(
                "Input.dispatchMouseEvent", type=action, x=x, y=y, button="left", clickCount=1
            )
