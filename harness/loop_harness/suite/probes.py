"""Which features a target has. A probe asks only whether each exists, never whether it is right."""

import re
import threading
from collections.abc import Callable
from pathlib import Path

from loop_harness.suite import features, stage
from loop_harness.suite.case import Case
from loop_harness.suite.prelude import Prelude
from loop_harness.support import output, process

MAIN = "probe.js"

# In ES5, so that an engine without newer syntax can still answer.
_MAIN = """\
function timer() { var t = setTimeout(function () {}, 1); clearTimeout(t); return t; }
function has(name, test) {
  var found = false;
  try { found = test(); } catch (missing) {}
  if (!found) console.log('lacks ' + name);
}
if (typeof process === 'object' && process.versions) {
  var v = process.versions, runtime = v.bun ? 'bun' : v.deno ? 'deno' : 'node';
  console.log('versions ' + runtime + ' ' + v[runtime] + ' ' + v.uv);
}
%s
console.log('probed');
"""
_LACKS = re.compile(r"^lacks (.+)$", re.MULTILINE)
_VERSIONS = re.compile(r"^versions (\w+) ((\d+\.\d+\.\d+)\S*) (\d+\.\d+\.\d+)?", re.MULTILINE)
_CRASH_CODES_FROM = 128


def file_of(feature: str) -> str | None:
    """The name of the feature's own probe, if it needs one."""
    row = features.BY_NAME.get(feature)
    return f"probe-{feature}{row.program[0]}" if row and row.program else None


def write(folder: Path, name: str, prelude: Prelude | None) -> Path:
    """Put the probe that is called MAIN or file_of() something in the folder."""
    if name == MAIN:
        rows = (row for row in features.FEATURES if row.exists)
        text = _MAIN % "\n".join(
            f"has('{row.name}', function () {{ return {row.exists}; }});" for row in rows
        )
    else:
        program = next(row.program for row in features.FEATURES if file_of(row.name) == name)
        assert program
        text = f"{program[1]}\nconsole.log('parsed');\n"
    texts = prelude.joined(name, text) if prelude else {name: text}
    for each, content in {"package.json": "{}", "_empty.mjs": "", **texts}.items():
        stage.put(folder / each, content)
    return folder / name


def printed(run: process.Run) -> str:
    return output.as_printed(run.stdout).decode(errors="replace")


class Survey:
    """What the probes say of a target. ask(name) gives a probe's run, or None if there is none.

    A target that does not answer lacks nothing: a broken one must fail its cases, not skip them.
    """

    def __init__(self, ask: Callable[[str], process.Run | None]) -> None:
        self._ask, self._asking = ask, threading.Lock()
        run = ask(MAIN)
        answer = printed(run) if run else ""
        self._answered = "probed" in answer.splitlines()
        self._has = dict.fromkeys(_LACKS.findall(answer), False)
        self.trouble = "" if self._answered else _trouble(run)
        self.version = self.profile = ""  # Only Node names its own profile.
        if match := _VERSIONS.search(answer):
            runtime, version, release, uv = match.groups()
            self.version = f"{runtime} {version}"
            if runtime == "node" and uv:
                self.version, self.profile = f"{self.version}, libuv {uv}", f"{release}+uv{uv}"

    def lacks(self, case: Case, target: str) -> str | None:
        absent = (name for name in probed_for(case) if self._answered and not self._can(name))
        return next((f"needs {name}, which {target} lacks" for name in absent), None)

    def _can(self, feature: str) -> bool:
        with self._asking:
            if feature not in self._has:
                name = file_of(feature)
                run = self._ask(name) if name else None
                self._has[feature] = not run or not _shows_a_lack(run)
            return self._has[feature]


def _shows_a_lack(run: process.Run) -> bool:
    """A hang or a crash is no lack."""
    lines = printed(run).splitlines()
    refused = bool(run.exit_code) or not lines or "absent" in lines
    return refused and run.exit_code in range(_CRASH_CODES_FROM)


def _trouble(run: process.Run | None) -> str:
    """Why the main probe gave no answer, and what to do."""
    if not run:
        return f"there is no output of {MAIN}: run it as you run the cases"
    stderr = output.as_printed(run.stderr).decode(errors="replace")
    if re.search(r"\bprobed\W*$", stderr, re.MULTILINE) and "console.log(" not in stderr:
        return "its console.log goes to stderr: give a --prelude that makes it print to stdout"
    if line := next((line for line in printed(run).splitlines() if "probed" in line), ""):
        return f"it adds to what console.log prints, as in {line[:80]!r}: give a --prelude"
    if run.killed:
        return "it does not end: check that the command runs the file {}, and opens no prompt"
    said = next((line for line in f"{stderr}\n{printed(run)}".splitlines() if line.strip()), "")
    if re.search(r"(?:Reference|Type)Error.*\bconsole\b", stderr + printed(run)):
        return "it has no console.log: give a --prelude such as `var console = { log: print };`"
    if run.exit_code:
        return (
            f"it ends with status {run.exit_code} on a plain script: {said[:200] or 'no message'}"
        )
    return "nothing that console.log prints reaches stdout: check the command, or give a --prelude"


def needs(case: Case) -> list[str]:
    """What its front matter lists or, for a plain file, what its source shows."""
    return [*case.features] or features.used(case.text, module=case.path.suffix == ".mjs")


def probed_for(case: Case) -> list[str]:
    """What must exist for it to run."""
    return [*needs(case), *features.details(case.text)]


def lack_in(message: str) -> str:
    """What an expectations file calls the cause of a skip: the feature, or else the message."""
    feature = re.fullmatch(r"needs (\S+), which .* lacks", message)
    return feature[1] if feature else message
