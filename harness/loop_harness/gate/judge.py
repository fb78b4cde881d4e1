"""What one run of one case means. Whether an outcome is legal is the oracle's word alone."""

import os
import re
import shlex
import signal
import tempfile
from dataclasses import replace

from loop_harness import layout, oracle
from loop_harness.gate.record import Result, Status
from loop_harness.oracle import Json
from loop_harness.suite.case import Case, Outcome
from loop_harness.support import process
from loop_harness.targets.targets import Target

SLOW_MS = 200  # A legal outcome that needs more delay than this is suspect.

_NOT_MODELLED_CODE = 70
_NOT_MODELLED = re.compile(r"^loop-uv: .*:\d+: (.* not modelled.*)")
_KEPT_STDOUT = 64 << 10
_KEPT_STDERR = 2000
_SHELL_CRASH_CODES = {
    128 + n for n in (signal.SIGILL, signal.SIGABRT, signal.SIGBUS, signal.SIGSEGV)
}


def require_profile(profile: str) -> None:
    """Refuse a profile that the oracle does not know, before any work is done."""
    with tempfile.NamedTemporaryFile(suffix=".js") as empty:
        oracle.orders(empty.name, profile=profile)


def blank(case: Case, target: Target, status: Status, message: str = "") -> Result:
    path = os.path.join(".", case.path) if str(case.path).startswith("-") else str(case.path)
    reproduce = shlex.join([layout.harness_command(), "run", path, *target.options()])
    return Result(
        case.name, str(case.path), target.name, status, message=message, reproduce=reproduce
    )


def is_slow(result: Result) -> bool:
    return result.status in ("pass", "undecided") and (result.delay_ms or 0) > SLOW_MS


def judge(case: Case, target: Target, run: process.Run) -> Result:
    """A pass that is_slow() is not final: the runner tries it again alone."""
    result = replace(
        blank(case, target, "pass"),
        stdout=run.stdout[:_KEPT_STDOUT].decode(errors="backslashreplace"),
        exit_code=run.exit_code,
        ms=round(run.ms, 1),
    )
    if run.exit_code is not None and run.exit_code < 0:
        result.status, result.message = "crash", f"died of {_signal_name(-run.exit_code)}"
    else:
        _apply(_ask(case, target, run), case, run, result)
    if result.wrong:
        result.stderr = _stderr(run)
    return result


def _ask(case: Case, target: Target, run: process.Run) -> Json:
    if run.killed:
        return oracle.check(case.path, run.stdout, prefix=True, profile=target.profile)
    elapsed = None if target.fake_clock else run.ms
    return oracle.check(
        case.path, run.stdout, exit_code=run.exit_code, elapsed=elapsed, profile=target.profile
    )


def _apply(answer: Json, case: Case, run: process.Run, result: Result) -> None:
    if answer["legal"] is False and answer.get("got") is None and (lack := _lack(run)):
        result.status, result.message = "skip", lack
    elif answer["legal"] is False:
        result.status, result.first_bad_line = "fail", answer.get("first_bad_line")
        # The case's author knows which rule the outcome that it forbids breaks.
        targeted = case.forbid == Outcome(result.stdout, run.exit_code)
        result.rule = (targeted and case.rule) or answer.get("rule") or case.rule
        result.message = _fault(answer, run)
        if run.exit_code in _SHELL_CRASH_CODES:
            result.status, result.message = "crash", f"died of {_signal_name(run.exit_code - 128)}"
    elif run.killed:
        result.status, result.rule = "timeout", case.rule
        result.message = "still running at the time limit"
        if run.killed == "output":
            result.message = f"printed more than {process.OUTPUT_LIMIT >> 20} MiB"
    elif answer["legal"]:
        result.delay_ms = answer.get("delay_ms")
    else:
        cause = answer.get("cause") or {}
        line = f" (line {cause['line']})" if cause.get("line") else ""
        result.status, result.delay_ms = "undecided", answer.get("min_delay_ms")
        result.message = f"{cause.get('message', 'the oracle cannot say')}{line}"


def _lack(run: process.Run) -> str | None:
    """What a program built on loop-runner says when its loop has no such API."""
    said = _NOT_MODELLED.search(_stderr(run)) if run.exit_code == _NOT_MODELLED_CODE else None
    return said[1] if said else None


def _fault(answer: Json, run: process.Run) -> str:
    if answer.get("too_soon"):
        return "it ended sooner than its timers allow"
    got, line = answer.get("got"), answer.get("first_bad_line")
    legal = [each["text"] for each in answer.get("expected") or []]
    if got is None and (None in legal or not legal) and not run.killed:
        return f"exit code {run.exit_code} is not legal after this output"
    ending = f" (exit code {run.exit_code})" if run.exit_code else ""
    found = (
        f"the output ends{ending} at line {line}"
        if got is None
        else f"line {line} is {_quoted(got)}"
    )
    return f"{found}, where only {' or '.join(map(_quoted, legal[:4])) or 'nothing'} can come"


def _quoted(line: str | None) -> str:
    return "the end" if line is None else f'"{line[:80]}{"..." if len(line) > 80 else ""}"'


def _signal_name(number: int) -> str:
    return f"signal {number} ({signal.strsignal(number)})"


def _stderr(run: process.Run) -> str:
    text = run.stderr[-_KEPT_STDERR:].decode(errors="backslashreplace")
    return text.replace(os.getcwd().rstrip("/") + "/", "") if os.getcwd() != "/" else text


def nearest(stdout: str, legal: list[str]) -> str | None:
    """The legal output that follows `stdout` for the most lines; of equals, the first."""

    def shared_lines(other: str) -> int:
        return os.path.commonprefix([stdout, other]).count("\n")

    best = max(legal, key=shared_lines, default=None)
    return best and best[:_KEPT_STDOUT]
