"""What one run of one case means. Whether an outcome is legal is the oracle's word alone."""

import os
import re
import shlex
import signal
import tempfile
from dataclasses import replace
from typing import Any

from loop_harness import layout, oracle
from loop_harness.gate import deaths
from loop_harness.gate.record import Result, Status
from loop_harness.oracle import Json
from loop_harness.suite.case import Case, Outcome
from loop_harness.suite.stage import Place
from loop_harness.support import output, process
from loop_harness.targets.targets import Target

SLOW_MS = 200  # A legal outcome that needs more delay than this is suspect.
CUT_SHORT = "the output is right, but cut short"

_EXIT_CODES = 256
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
    if layout.INSTALLED and case.path.absolute().is_relative_to(layout.CASES):
        path = case.name + case.path.suffix  # This holds wherever the wheel is installed.
    reproduce = shlex.join([layout.harness_command(), "run", path, *target.options()])
    return Result(
        case.name, str(case.path), target.name, status, message=message, reproduce=reproduce
    )


def is_slow(result: Result) -> bool:
    return result.status in ("pass", "undecided") and (result.delay_ms or 0) > SLOW_MS


def judge(case: Case, target: Target, run: process.Run, place: Place) -> Result:
    """`place` has the files that the run began with. A pass that is_slow() is not final."""
    printed = replace(run, stdout=output.as_printed(run.stdout))
    result = _judge(case, target, printed, place)
    if printed.stdout != run.stdout and result.status != "pass":
        literal = _judge(case, target, run, place)  # The program may print a BOM or CRLF itself.
        result = literal if literal.status == "pass" else result
    elif printed.stdout != run.stdout:
        result.message = "read without its CRLF, byte order mark or UTF-16"
    if result.wrong:
        result.stderr = _stderr(run, place)
    result.stdout, result.message = map(place.as_at_home, (result.stdout, result.message))
    return result


def _judge(case: Case, target: Target, run: process.Run, place: Place) -> Result:
    def check(stdout: bytes, profile: str = target.profile, **options: Any) -> Json:
        return oracle.check(place.file, stdout, cwd=place.cwd, profile=profile or None, **options)

    def may_be(outcome: Outcome, profile: str) -> bool:
        answer = check(outcome.stdout.encode(), profile, exit_code=outcome.exit_code)
        return answer["legal"] is not False

    stdout = run.stdout[:_KEPT_STDOUT].decode(errors="backslashreplace")
    result = replace(
        blank(case, target, "pass"), stdout=stdout, exit_code=run.exit_code, ms=round(run.ms, 1)
    )
    if run.killed:
        _apply(check(run.stdout, prefix=True), case, run, result)
    elif run.exit_code in range(_EXIT_CODES):
        elapsed = None if target.fake_clock else run.ms
        _apply(check(run.stdout, exit_code=run.exit_code, elapsed=elapsed), case, run, result)
    else:
        result.status, result.message = "crash", _death(run.exit_code)
    if result.status in ("fail", "undecided") and run.exit_code in _SHELL_CRASH_CODES:
        result.status, result.message = "crash", _death(128 - run.exit_code)
    elif result.status == "pass":
        outcome, stderr = Outcome(stdout, run.exit_code), _stderr(run, place)
        if verdict := deaths.unplanned(case, outcome, stderr, target.profile, may_be):
            result.status, result.message = verdict
    elif (
        (result.first_bad_line or run.exit_code in output.BROKEN_PIPE)
        and not run.killed
        and output.looks_cut(run.stdout, run.exit_code)
        and check(run.stdout, prefix=True)["legal"]
        and check(run.stdout)["legal"] is False
    ):
        result.status, result.rule = "fail", ""
        result.message = (
            f"{CUT_SHORT} after {len(run.stdout):,} bytes, as by a pipe"
            " that was not drained: send stdout straight to a file"
        )
    return result


def _death(code: int | None) -> str:
    """Windows gives a crash a vast exit code, or its negative."""
    assert code is not None
    if -code in signal.valid_signals():
        return f"died of signal {-code} ({signal.strsignal(-code)})"
    return f"died with status {code & 0xFFFFFFFF:#x}"


def _apply(answer: Json, case: Case, run: process.Run, result: Result) -> None:
    if answer["legal"] is False and answer.get("got") is None and (lack := _lack(run)):
        result.status, result.message = "skip", lack
    elif answer["legal"] is False:
        result.status, result.first_bad_line = "fail", answer.get("first_bad_line")
        # The case's author knows which rule the outcome that it forbids breaks.
        targeted = case.forbid == Outcome(result.stdout, run.exit_code)
        result.rule = (targeted and case.rule) or answer.get("rule") or case.rule
        result.message = _fault(answer, run)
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
    said = _NOT_MODELLED.search(run.stderr.decode(errors="replace"))
    return said[1] if said and run.exit_code == _NOT_MODELLED_CODE else None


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


def _stderr(run: process.Run, place: Place) -> str:
    text = place.as_at_home(run.stderr[-_KEPT_STDERR:].decode(errors="backslashreplace"))
    return text.replace(os.getcwd().rstrip("/") + "/", "") if os.getcwd() != "/" else text


def nearest(stdout: str, legal: list[str]) -> str | None:
    """The legal output that follows `stdout` for the most lines; of equals, the first."""

    def shared_lines(other: str) -> int:
        return os.path.commonprefix([stdout, other]).count("\n")

    best = max(legal, key=shared_lines, default=None)
    return best and best[:_KEPT_STDOUT]
