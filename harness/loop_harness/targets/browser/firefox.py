"""Firefox, in WebDriver BiDi over a WebSocket on loopback. It needs no geckodriver."""

import json
import time
from pathlib import Path

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from loop_harness.targets.browser import driver
from loop_harness.targets.browser.driver import POLL_SECONDS, Browser, BrowserError, Message

# Remote control itself turns off updates, telemetry and the first-run pages.
_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # No DNS over HTTPS.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "media.peerconnection.enabled": False,
    "browser.sessionhistory.max_total_viewers": 0,  # A page that was left must not live on.
    "dom.ipc.processPrelaunch.enabled": False,
}


class Firefox(Browser):
    name = "Firefox"
    programs = ("firefox", "firefox-esr")
    how_to_install = "from mozilla.org or conda-forge"

    def _start(self, executable: str, observer: str) -> None:
        profile = self._write_profile()
        argv = [executable, "--headless", "--no-remote", "--profile", str(profile)]
        child = self._spawn([*argv, "--remote-debugging-port", "0"])

        announcement = profile / "WebDriverBiDiServer.json"
        deadline = time.monotonic() + driver.REPLY_SECONDS
        while not (announcement.exists() and announcement.read_text().endswith("}")):
            if driver.has_ended(child):
                raise self.death()
            if time.monotonic() > deadline:
                raise BrowserError(f"Firefox did not start within {driver.REPLY_SECONDS} s")
            time.sleep(POLL_SECONDS)
        port = json.loads(announcement.read_text())["ws_port"]
        self._socket = self._cleanup.enter_context(
            connect(
                f"ws://127.0.0.1:{port}/session",
                proxy=None,
                max_size=None,
                max_queue=None,
                ping_interval=None,
                open_timeout=driver.REPLY_SECONDS,
                close_timeout=0,
            )
        )

        wanted = {"alwaysMatch": {"unhandledPromptBehavior": {"default": "accept"}}}
        session = self.call("session.new", capabilities=wanted)
        self.version = session["capabilities"]["browserVersion"]
        self.tab = self.call("browsingContext.create", type="tab")["context"]
        self.call("session.subscribe", events=["script.message"])
        channel = {"type": "channel", "value": {"channel": "harness"}}
        self.call("script.addPreloadScript", functionDeclaration=observer, arguments=[channel])

    def _write_profile(self) -> Path:
        profile = self.home / "profile"
        profile.mkdir()
        ports = {f"network.proxy.{scheme}_port": self.site.port for scheme in ("http", "ssl")}
        lines = (
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in (_PREFERENCES | ports).items()
        )
        (profile / "user.js").write_text("".join(lines))
        return profile

    def _write(self, command: Message) -> None:
        try:
            self._socket.send(json.dumps(command))
        except WebSocketException as error:
            raise self.death() from error

    def _read(self) -> str | bytes | None:
        try:
            return self._socket.recv(POLL_SECONDS)
        except TimeoutError:
            return None
        except WebSocketException as error:
            raise self.death() from error

    def _on_event(self, method: str, params: Message) -> str | None:
        return params["data"]["value"] if method == "script.message" else None

    def navigate(self, url: str) -> None:
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="none")

    def click(self, x: int, y: int) -> None:
        actions: list[Message] = [{"type": "pointerMove", "x": x, "y": y}]
        actions += ({"type": action, "button": 0} for action in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[mouse])
