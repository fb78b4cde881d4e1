"""The chromium target: each program is the only script of a page, in one browser for the run.

The page has no server. Its requests come here, and get only scripts from the program's folder.
"""

import base64
import json
import re
import threading
import time
from pathlib import Path
from urllib.parse import quote, unquote

from loop_harness import layout
from loop_harness.errors import Unsupported
from loop_harness.suite import case, features
from loop_harness.support import files, process
from loop_harness.targets.chromium import devtools
from loop_harness.targets.targets import Target

_ORIGIN = "https://loop.invalid/"
_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'"
_CONSOLE_MODULES = ("console", "console-rare", "format", "inspect", "layout", "table", "api")
_NODE_GLOBALS = re.compile(r"(?<![.\w])(?:require(?=\()|(?:process|global|module)(?=\.\w))")
_KILLED = -9


def _observer() -> str:
    """observer.js, applied to the modules that format the oracle's own console output."""
    modules = ",".join(
        f"{json.dumps(f'library/{name}')}(module, load, native) {{\n"
        + (layout.BUILT_IN_MODULES / f"library/{name}.js").read_text("utf-8")
        + "\n}"
        for name in _CONSOLE_MODULES
    )
    body = Path(__file__).with_name("observer.js").read_text("utf-8")
    return f"'use strict'; ((modules) => {{\n{body}\n}})({{{modules}}});"


def _is_module(file: Path) -> bool:
    text = files.read_text(file, case.SIZE_LIMIT, errors="replace")
    return file.suffix == ".mjs" or "esm" in features.used(text)


class Chromium(Target):
    profile = "browser"

    def __init__(self, name: str, executable: str | None = None) -> None:
        self.name = name
        self.command = executable or devtools.find()
        self._turn = threading.Lock()  # Programs share one tab, so none slows or hides another.
        self._browser: devtools.Browser | None = None
        self._session = ""
        self.version = f"Chromium {self._start().version}"

    def lacks(self, case: case.Case) -> str | None:
        needed = case.features or features.used(case.text)
        missing = [feature for feature in needed if feature not in features.IN_BROWSERS]
        if not case.for_browser:
            missing += _NODE_GLOBALS.findall(features.without_comments(case.text))
        return f"a browser has no {missing[0]}" if missing else None

    def run(self, file: Path, timeout: float) -> process.Run:
        with self._turn:
            if process.stopping():
                raise KeyboardInterrupt
            visit = _Visit(self._browser or self._start(), self._session, file.absolute())
            try:
                return visit.run(timeout)
            finally:
                if not visit.ended:
                    self.close()  # The page may be stuck, and would spoil the next run.

    def _start(self) -> devtools.Browser:
        self._browser = browser = devtools.Browser(self.command)
        try:
            self._session = session = browser.open_tab()
            browser.call("Runtime.enable", session)
            browser.call("Runtime.addBinding", session, name="tellHarness")
            browser.call("Page.addScriptToEvaluateOnNewDocument", session, source=_observer())
            browser.call("Fetch.enable", session)
        except BaseException:
            self.close()
            raise
        return browser

    def close(self) -> None:
        browser, self._browser = self._browser, None
        if browser:
            browser.close()


class _Visit:
    """One load of one program's page."""

    def __init__(self, browser: devtools.Browser, session: str, file: Path) -> None:
        self.browser, self.session, self.file = browser, session, file
        self.stdout, self.stderr = bytearray(), bytearray()
        self.ended = False

    def run(self, timeout: float) -> process.Run:
        start = time.monotonic()
        exit_code: int | None = None
        killed: process.Killed | None = None
        try:
            self.browser.send("Page.navigate", self.session, url=_ORIGIN)
            while not self.ended and not killed:
                if message := self.browser.receive(start + timeout):
                    self._handle(message.get("method", ""), message.get("params", {}))
                else:
                    killed = "timeout"
                if len(self.stdout) > process.OUTPUT_LIMIT:
                    killed = "output"
            exit_code = None if killed else 0
        except devtools.BrowserError as error:
            exit_code = _KILLED
            self.stderr += str(error).encode()
        ms = (time.monotonic() - start) * 1000
        stdout = bytes(self.stdout[: process.OUTPUT_LIMIT])
        return process.Run(stdout, bytes(self.stderr), exit_code, ms, killed)

    def _handle(self, event: str, params: devtools.Message) -> None:
        if event == "Fetch.requestPaused":
            self._serve(params["requestId"], params["request"]["url"])
        elif event == "Page.javascriptDialogOpening":
            self.browser.send("Page.handleJavaScriptDialog", self.session, accept=True)
        elif event == "Inspector.targetCrashed":
            raise devtools.BrowserError("the page crashed")
        elif event == "Runtime.bindingCalled":
            kind, _, text = params["payload"].partition(" ")
            if kind == "unsupported":
                raise Unsupported(f"the harness cannot follow {text} in a browser")
            self.stdout += text.encode(errors="replace")
            self.ended = kind == "end"

    def _serve(self, request: str, url: str) -> None:
        folder = self.file.parent
        wanted = folder / unquote(url.removeprefix(_ORIGIN), errors="surrogateescape")
        allowed = wanted == self.file or (
            wanted.suffix in case.SUFFIXES and wanted.resolve().is_relative_to(folder.resolve())
        )
        if url == _ORIGIN:
            kind = "module" if _is_module(self.file) else "text/javascript"
            source = quote(self.file.name, errors="surrogateescape")
            page = f'<!doctype html><body><script type="{kind}" src="/{source}"></script>'
            self._answer(request, "text/html", page.encode())
        elif url.startswith(_ORIGIN) and allowed and wanted.is_file():
            self._answer(request, "text/javascript", wanted.read_bytes())
        else:
            self.browser.send(
                "Fetch.failRequest", self.session, requestId=request, errorReason="BlockedByClient"
            )

    def _answer(self, request: str, content_type: str, body: bytes) -> None:
        headers = {
            "Content-Type": f"{content_type}; charset=utf-8",
            "Content-Security-Policy": _POLICY,
            "Cache-Control": "no-store",
        }
        self.browser.send(
            "Fetch.fulfillRequest",
            self.session,
            requestId=request,
            responseCode=200,
            responseHeaders=[{"name": name, "value": value} for name, value in headers.items()],
            body=base64.b64encode(body).decode(),
        )
