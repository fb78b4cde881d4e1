"""One run of a program under the forcer, and whether it gave the order that was asked for."""

import json
import os
import shlex
import tempfile
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from loop_harness import layout
from loop_harness.suite.stage import Place
from loop_harness.support import process
from loop_harness.targets.targets import CommandTarget

LIBRARY, PRELOAD = "loop-force.so", "loop-force.cjs"

_COSMETIC = ("NO_COLOR", "DENO_NO_UPDATE_CHECK")
_ENDLESS_SECONDS = 3  # Given to an order that ends in a wait for ever.


@dataclass(frozen=True)
class Replay:
    run: process.Run
    cause: str  # Why the order was not reproduced; empty when it was.


def _environment(target: CommandTarget, schedule: str) -> dict[str, str]:
    env = dict(target.env)

    def prepend(name: str, value: str, separator: str, inherited: str = "") -> None:
        env[name] = separator.join(filter(None, [value, env.get(name, inherited)]))

    library, preload = layout.built(LIBRARY), str(layout.built(PRELOAD))
    if " " in str(library):  # LD_PRELOAD has no way to quote a space.
        prepend("LD_LIBRARY_PATH", str(library.parent), ":", os.getenv("LD_LIBRARY_PATH", ""))
        library, preload = Path(LIBRARY), json.dumps(preload, ensure_ascii=False)
    prepend("LD_PRELOAD", str(library), ":")
    prepend("NODE_OPTIONS", f"--require {preload}", " ")
    return {**env, "LOOP_FORCE_SCHEDULE": schedule}


def shell_command(target: CommandTarget, file: Path, schedule: str) -> str:
    env = _environment(target, schedule)
    settings = (f"{name}={shlex.quote(env[name])}" for name in env if name not in _COSMETIC)
    return " ".join([*settings, shlex.join(target.argv_for(file))])


def replay(
    target: CommandTarget,
    place: Place,
    schedule: str,
    stdout: str | None,
    code: int | None,
    timeout: float,
) -> Replay:
    """A `stdout` of None stands for any output, and a `code` of None for a wait for ever."""
    with tempfile.TemporaryDirectory() as folder:
        steps, report = Path(folder, "schedule"), Path(folder, "report")
        steps.write_text(schedule + "\n")
        report.touch()
        run = target.start(
            place,
            env={**_environment(target, str(steps)), "LOOP_FORCE_REPORT": str(report)},
            timeout=min(timeout, _ENDLESS_SECONDS) if code is None else timeout,
        )
        return Replay(run, _cause(run, report.read_text().splitlines(), stdout, code))


def _cause(run: process.Run, report: list[str], stdout: str | None, code: int | None) -> str:
    if "engaged" not in report:
        return "the forcer cannot steer this command: it needs a dynamically linked libuv program"
    # A loop that an interval keeps alive never sleeps for good, but runs on past its schedule.
    difference = _difference(run, stdout, code, waits="asleep" in report or "outlasted" in report)
    divergences = [line for line in report if line not in ("engaged", "asleep", "outlasted")]
    return "; ".join([difference, *divergences[:1]]) if difference else ""


def _difference(run: process.Run, stdout: str | None, code: int | None, waits: bool) -> str:
    if run.killed and not (waits and code is None):
        return "it did not end in time" if run.killed == "timeout" else "it printed too much"
    pairs = zip_longest(
        run.text.splitlines(True), (run.text if stdout is None else stdout).splitlines(True)
    )
    for number, (got, expected) in enumerate(pairs, 1):
        if got != expected:
            return f"line {number} was {_shown(got)}, not {_shown(expected)}"
    if run.exit_code != code:
        ending = "a wait for ever" if code is None else code
        return f"the exit code was {run.exit_code}, not {ending}"
    return ""


def _shown(line: str | None) -> str:
    return "the end" if line is None else repr(line.removesuffix("\n")[:80])
