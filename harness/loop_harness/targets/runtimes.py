"""The built-in targets that run as a command."""

import os
import re
import shutil
from pathlib import Path

from loop_harness import layout
from loop_harness.errors import UserError
from loop_harness.suite import features, probes
from loop_harness.suite.case import Case
from loop_harness.suite.prelude import Prelude
from loop_harness.support import process
from loop_harness.targets import libraries
from loop_harness.targets.targets import CommandTarget

_INSTALL = {
    "node": "from nodejs.org",
    "bun": "with `npm install bun`",
    "deno": "with `npm install deno`",
    "fake-timers": "with `npm install @sinonjs/fake-timers`",
    "qjs": "from your system's quickjs package",
    "gjs": "from your system's gjs package",
}

# Without the last option Deno runs a .js file as an ES module, where Node runs it as CommonJS.
DENO_OPTIONS = ("run", "--allow-all", "--quiet", "--no-lock", "--unstable-detect-cjs")

_BUSY_WAIT = re.compile(r"\b(while|for) ?\(.*(\bDate\b|\bnow\(|\bhrtime\b|\buptime\b)")


def _missing(name: str) -> UserError:
    from_checkout = "" if layout.INSTALLED or name == "node" else " or ./dev runtimes"
    return UserError(f"{name} was not found: install it {_INSTALL[name]}{from_checkout}")


def find(name: str) -> str:
    """A runtime named by LOOP_NODE or its like, else in this folder's npm packages or on PATH."""
    places = os.pathsep.join(["node_modules/.bin", os.environ.get("PATH", "")])
    found = shutil.which(os.environ.get(f"LOOP_{name.upper()}") or name, path=places)
    if not found:
        raise _missing(name)
    return os.path.abspath(found)


def runtime(name: str) -> CommandTarget:
    return executable(name, find(name))


def executable(name: str, path: str) -> CommandTarget:
    """Any build of a runtime, or a shared libuv for loop-uv to run on."""
    file = Path(path).name
    if Path(path).is_file() and libraries.is_libuv(Path(path)):
        # The loader splits LD_PRELOAD at spaces, but not the folders that it searches.
        env = {"LD_LIBRARY_PATH": os.path.dirname(os.path.abspath(path)), "LD_PRELOAD": file}
        return CommandTarget(name, [str(layout.built("loop-uv"))], env)
    return CommandTarget(name, [path, *(DENO_OPTIONS if file.startswith("deno") else ())])


def libuv(name: str) -> CommandTarget:
    return CommandTarget(name, [str(layout.built("loop-uv"))])


def _with_prelude(target: CommandTarget, version_option: str) -> CommandTarget:
    """A runtime that is not Node-like: it needs its prelude, and tells a probe no version."""
    target.prelude = Prelude.load(layout.PACKAGE / f"targets/preludes/{target.name}.js")
    banner = process.run([target.argv[0], version_option]).text
    target.version = banner.partition("\n")[0].replace(" version", "")
    return target


def qjs(name: str) -> CommandTarget:
    return _with_prelude(CommandTarget(name, [find(name), "--std"]), "--help")


class Gjs(CommandTarget):
    def __init__(self, name: str) -> None:
        super().__init__(name, [find(name)])
        _with_prelude(self, "--version")

    def argv_for(self, file: Path) -> list[str]:
        program, *rest = super().argv_for(file)
        return [program, *["--module"] * (file.suffix == ".mjs"), *rest]


class FakeTimers(CommandTarget):
    fake_clock = True

    def __init__(self, name: str) -> None:
        driver = [find("node"), str(layout.PACKAGE / "targets/fake_timers.cjs")]
        super().__init__(name, driver, {"NODE_PATH": os.environ.get("NODE_PATH", "")})
        self.command = "node fake_timers.cjs '{}'"
        asked = process.run(driver, env=self.env)
        if asked.exit_code != 0:
            raise _missing("fake-timers")
        self.version = f"fake-timers {asked.text.strip()}"

    def identify(self, timeout: float) -> None:
        """Judged as the Node that it runs in, whose loop it stands in for."""
        version = self.version
        super().identify(timeout)
        self.version = f"{version} in {self.version}"

    def lacks(self, case: Case) -> str | None:
        needed = probes.needs(case)
        if "atomics-wait" in needed or ("clock" in needed and _BUSY_WAIT.search(case.text)):
            return "blocks for a time, and a fake clock stands still while code runs"
        if features.REAL_IO.intersection(needed):
            return "needs real I/O, which a fake clock does not wait for"
        return super().lacks(case)
