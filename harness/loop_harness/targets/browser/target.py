"""A browser as a target. One browser serves the run, and programs take turns in its tab."""

import json
import re
import threading
import time
from pathlib import Path
from typing import Any

from loop_harness.errors import Unsupported, UserError
from loop_harness.suite import case, features
from loop_harness.support import process
from loop_harness.targets import runtimes
from loop_harness.targets.browser import site
from loop_harness.targets.browser.chromium import Chromium
from loop_harness.targets.browser.driver import Browser, BrowserError
from loop_harness.targets.browser.firefox import Firefox
from loop_harness.targets.targets import Target

BROWSERS: dict[str, type[Browser]] = {"chromium": Chromium, "firefox": Firefox}

_NODE_GLOBALS = re.compile(r"(?<![.\w])(?:require(?=\()|(?:process|global|module)(?=\.\w))")
_KILLED = -9


class BrowserTarget(Target):
    profile = "browser"

    def __init__(self, name: str) -> None:
        self.name = name
        self._kind = BROWSERS[name]
        self.command = self._kind.find()
        self._turn = threading.Lock()  # Programs share one tab, so none slows or hides another.
        self._browser: Browser | None = None
        self.version = f"{self._kind.name} {self._start().version}"

    def lacks(self, case: case.Case) -> str | None:
        if case.is_page:
            return None
        needed = case.features or features.used(case.text)
        missing = [feature for feature in needed if feature not in features.IN_BROWSERS]
        if not case.for_browser:
            missing += _NODE_GLOBALS.findall(features.without_comments(case.text))
        return f"a browser has no {missing[0]}" if missing else None

    def run(self, file: Path, timeout: float) -> process.Run:
        with self._turn:
            if process.stopping():
                raise KeyboardInterrupt
            visit = _Visit(self._browser or self._start())
            try:
                return visit.run(file, timeout)
            finally:
                if not visit.ended:
                    self.close()  # The page may be stuck, and would spoil the next run.

    def _start(self) -> Browser:
        observer = Path(__file__).with_name("observer.js").read_text("utf-8")
        self._browser = self._kind(self.command, observer)
        return self._browser

    def close(self) -> None:
        browser, self._browser = self._browser, None
        if browser:
            browser.close()


class _Visit:
    """One load of one program's page."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.console_calls: list[list[Any]] = []  # Each is a method's name and its arguments.
        self.unsupported = ""
        self.ended = False

    def run(self, file: Path, timeout: float) -> process.Run:
        address = self._publish(file)
        start = time.monotonic()
        killed, stderr = None, b""
        try:
            self.browser.navigate(address)
            killed = self._follow(start + timeout)
            exit_code = None if killed else 0
        except BrowserError as error:
            exit_code, stderr = _KILLED, str(error).encode()
        ms = (time.monotonic() - start) * 1000
        if self.browser.site.refused_script:
            self.unsupported = "a script outside the program's folder"
        if self.unsupported:
            raise Unsupported(f"the harness cannot follow {self.unsupported} in a browser")
        stdout = _printed(self.console_calls)[: process.OUTPUT_LIMIT]
        return process.Run(stdout, stderr, exit_code, ms, killed)

    def _publish(self, file: Path) -> str:
        program = case.load(file)
        if program.is_page:
            page = file.read_bytes()
        else:
            is_module = file.suffix == ".mjs" or "esm" in features.used(program.text)
            page = site.page_for(file, module=is_module)
        return self.browser.site.publish(page, file)

    def _follow(self, deadline: float) -> process.Killed | None:
        size = 0
        while not self.ended:
            report = self.browser.next_report(deadline)
            if report is None:
                return "timeout"
            size += len(report)
            if size > process.OUTPUT_LIMIT:
                return "output"
            match json.loads(report):
                case ["console", *call]:
                    self.console_calls.append(call)
                case ["click", x, y]:
                    self.browser.click(x, y)
                case ["unsupported", what]:
                    self.unsupported = self.unsupported or what
                case ["end"]:
                    self.ended = True
        return None


def _printed(calls: list[list[Any]]) -> bytes:
    """What Node's console prints for these calls. Plain lines need no Node."""
    lines = [f"{call[1]}\n" for call in calls if call[0] == "line"]
    if len(lines) == len(calls):
        return "".join(lines).encode()
    argv = [runtimes.find("node"), str(Path(__file__).with_name("console.cjs"))]
    run = process.run(argv, stdin=json.dumps(calls).encode())
    if run.exit_code != 0 and run.killed != "output":
        raise UserError(f"Node could not format a page's output: {run.stderr[-200:]!r}")
    return run.stdout
