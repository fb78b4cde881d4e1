"""Say whether cases can be judged on a runtime: what it has, what it lacks, and what to do.

Exits 1 if they cannot.

examples:
  loop-harness doctor --command './my-runtime {}'
  loop-harness doctor --command 'qjs --std {}' --prelude timers.js
"""

import argparse
import shlex
import tempfile
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from loop_harness import layout
from loop_harness.commands import options
from loop_harness.errors import FINDING, FINE, UserError
from loop_harness.gate import judge, runner
from loop_harness.suite import case, features, probes, stage
from loop_harness.suite.case import Case
from loop_harness.support import process
from loop_harness.support.terminal import printable
from loop_harness.targets import targets
from loop_harness.targets.targets import Target

_WIDTH = 100
_SHOWN_LACKS = 12
_TIMER_MS = 300  # Longer than a runtime takes to start.

# What nearly every case takes for granted: a program, its output, and what to say otherwise.
_BASICS = (
    (
        "console.log('a', 1);",
        "a 1\n",
        "stdout must get just what console.log is given, joined by spaces, and a newline:"
        " silence any banner, or give a --prelude",
    ),
    (
        "const f = (...a) => `${a}`; for (let [b] of [['c']]) console.log(f(b));",
        "c\n",
        "the cases are written in ES2015: put a transpiler in the command",
    ),
    (
        "Promise.resolve().then(() => console.log('job'));",
        "job\n",
        "it must run promise jobs after the script: make the command or a --prelude run its loop",
    ),
    (
        "setTimeout(() => console.log('timer'), 1);",
        "timer\n",
        "it must run until no timer is left, then exit: make the command or a --prelude do so",
    ),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    targets.add_arguments(parser)
    parser.add_argument(
        "--timeout", type=options.seconds, default=targets.DEFAULT_TIMEOUT, metavar="SECONDS"
    )


def main(args: argparse.Namespace) -> int:
    with targets.selected(args, ["node"]) as chosen:
        healthy = [_examine(target, args.timeout) for target in chosen]
    return FINE if all(healthy) else FINDING


def _say(label: str, text: str) -> None:
    first, rest = f"  {label:<9}", " " * 11
    lines = textwrap.wrap(
        printable(text),
        _WIDTH,
        initial_indent=first,
        subsequent_indent=rest,
        break_on_hyphens=False,
        break_long_words=False,
    )
    print("\n".join(lines))


def _examine(target: Target, timeout: float) -> bool:
    about = ", ".join(filter(None, (target.version, f"profile {target.profile}")))
    print(printable(f"{target.name}: {target.command} ({about})"))
    problem = target.trouble or next(_problems(target, timeout), "")
    if not problem and not _inventory(target):
        problem = "it lacks something for every case: give a --prelude that names its APIs"
    if problem:
        _say("problem", problem)
        print("Cases cannot be judged here.")
        return False
    for note in _notes(target, timeout):
        _say("note", note)
    command = shlex.join([layout.harness_command(), "run", *target.options()])
    print(printable(f"Ready: {command} --level spec,documented"))
    return True


def _try(target: Target, source: str, timeout: float) -> process.Run | None:
    """None if the target lacks what the program needs."""
    with tempfile.TemporaryDirectory() as folder:
        stage.put(Path(folder, "package.json"), "{}")
        stage.put(path := Path(folder, "check.js"), source)
        if target.lacks(program := case.load(path)):
            return None
        with stage.Stage(program) as place:
            return target.run_in(place.set(target.prelude), timeout)


def _problems(target: Target, timeout: float) -> Iterator[str]:
    try:
        judge.require_profile(target.profile)
    except UserError as error:
        yield f"no profile fits it ({error}): choose one with --profile"
    for source, expected, advice in _BASICS:
        run = _try(target, source, timeout)
        if run and run.killed and probes.printed(run) == expected:
            yield f"`{source}` never ends: it must exit when nothing is left to do"
        elif run and probes.printed(run) != expected:
            yield f"`{source}` printed {probes.printed(run)[:80]!r}; {advice}"
        elif run and run.exit_code:
            yield f"`{source}` ends with status {run.exit_code}: the command must give 0"


def _inventory(target: Target) -> int:
    """Say what it has and lacks, and give the number of the suite's cases that it can run."""
    runnable: list[Case] = []
    lacks: Counter[str] = Counter()
    for each in case.discover():
        if not runner.applies(each, target):
            continue
        if reason := target.lacks(each):
            lacks[probes.lack_in(reason)] += 1
        else:
            runnable.append(each)
    used = {name for each in runnable for name in probes.needs(each)}
    has = [name for name in features.LISTED if name in used]
    _say("has", ", ".join(has) if lacks else "everything that the cases need")
    if lacks:
        shown = [f"{name} ({count})" for name, count in lacks.most_common(_SHOWN_LACKS)]
        more = [f"and {len(lacks) - len(shown)} more"] * (len(lacks) > len(shown))
        _say("lacks", ", ".join(shown + more))
        _say("to do", "if it has one of these under another name, define it in a --prelude FILE")
    _say("cases", f"{len(runnable)} can run, and {lacks.total()} are skipped")
    return len(runnable)


def _notes(target: Target, timeout: float) -> Iterator[str]:
    thrown = _try(target, "throw new Error('boom');", timeout)
    if thrown and thrown.exit_code != 1 and target.profile != "browser":
        yield f"an uncaught exception gives status {thrown.exit_code}, where cases expect 1"
    if not target.fake_clock:
        waited = _try(target, f"setTimeout(() => {{}}, {_TIMER_MS});", timeout)
        if waited and waited.ms < _TIMER_MS - 1:
            yield "its timers take no real time: add --fake-clock if that is meant"
