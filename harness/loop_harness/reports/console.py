"""A run as people read it in a terminal: progress, each cause, and a line per target."""

import contextlib
import sys
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TextIO, get_args

from loop_harness.gate.record import FAILS_THE_GATE, Cause, Record, Result, Status
from loop_harness.reports.results import stated
from loop_harness.support.terminal import counted, paint, printable

FEW = 5  # So many findings are each shown in full. Of more, only the smallest of each cause is.

_DIFF_LINES = 40
_STDERR_LINES = 8
_BAR_WIDTH = 20
_WIDTH = 200
_PROSE_WIDTH = 88


@contextlib.contextmanager
def progress(total: int) -> Iterator[Callable[[], None]]:
    """Gives a function that counts one step. The bar shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("running", total=total)
        yield lambda: bar.advance(task)


def show(record: Record, out: TextIO, *, verbose: bool = False, histograms: bool = False) -> None:
    claims = {case.name: case.claim for case in record.cases}
    findings = {(r.case, r.target): r for r in record.results if r.status in FAILS_THE_GATE}
    in_full = verbose or histograms or len(findings) <= FEW

    def finding(result: Result, rule_shown: str = "") -> None:
        rule = "" if result.rule == rule_shown else stated(result.rule, record.rules)
        _failure(result, claims.get(result.case, ""), rule, out)
        if result.seen:
            _histogram(result, out)

    _opening(record, out)
    for cause in record.causes:
        names = dict.fromkeys([cause.smallest, *cause.cases])
        new = [result for name in names if (result := findings.pop((name, cause.target), None))]
        if new or verbose:
            show_cause(cause, record.rules, out)
        for result in new if in_full else new[:1]:
            finding(result, cause.rule)
    fixed = [r for r in findings.values() if r.status == "unexpected-pass" and not in_full]
    _fixed(fixed, out)
    for result in findings.values():
        if in_full or result.status != "unexpected-pass":
            finding(result)
    for result in record.results:
        if result.status not in FAILS_THE_GATE:
            if verbose or result.status == "undecided" or (histograms and result.seen):
                _heading(result, out)
            if result.seen and histograms:
                _histogram(result, out)
        _excused(result, out)
    _skips(record, out)
    width = max((len(target.name) for target in record.targets), default=0)
    for target in record.targets:
        counts = Counter(r.status for r in record.results if r.target == target.name)
        tally = ", ".join(f"{counts[s]} {s}" for s in get_args(Status) if counts[s]) or "no cases"
        colour = (
            "red" if counts.keys() & FAILS_THE_GATE else "green" if counts["pass"] else "yellow"
        )
        about = "; ".join(filter(None, (target.version, f"profile {target.profile}")))
        name = printable(target.name.ljust(width))
        print(f"{name}  {paint(tally, colour, out)}  ({printable(about)})", file=out)
    if not record.complete:
        print("stopped at the first failure", file=out)
    for name in record.unjudged():
        print(paint(printable(f"error: nothing was judged on {name}"), "red", out), file=out)


def _opening(record: Record, out: TextIO) -> None:
    if not record.causes:
        return
    failures = sum(len(cause.cases) for cause in record.causes)
    known = sum(result.status == "expected-fail" for result in record.results)
    headline = f"{counted(failures, 'failure')}, {counted(len(record.causes), 'cause')}"
    remark = f" ({known:,} of the failures expected)" if known else ""
    print(paint(headline, "bold", out), remark, "\n", sep="", file=out)


def show_cause(cause: Cause, rules: dict[str, str], out: TextIO, word: str = "CAUSE") -> None:
    title = printable(f"{counted(len(cause.cases), 'case')} on {cause.target}: {cause.summary}")
    print(paint(word, "bold", out), title, file=out)
    _prose("evidence", cause.evidence, out)
    _prose("rule", stated(cause.rule, rules), out)
    if len(cause.cases) > 1:
        _prose("cases", " ".join(cause.cases), out)


def _prose(label: str, text: str, out: TextIO) -> None:
    rows = textwrap.wrap(
        printable(text), _PROSE_WIDTH, break_long_words=False, break_on_hyphens=False
    )
    for number, row in enumerate(rows):
        print(f"  {'' if number else label:<10}{row}", file=out)


def _fixed(results: list[Result], out: TextIO) -> None:
    """Entries that the expectations file lists for one reason tend to be fixed together."""
    groups: dict[tuple[str, str, str], list[str]] = {}
    for result in results:
        groups.setdefault((result.target, result.message, result.reason), []).append(result.case)
    for (target, message, reason), names in groups.items():
        title = printable(f"{counted(len(names), 'case')} on {target}: {message}")
        print(paint("UNEXPECTED-PASS", "red", out), title, file=out)
        _prose("listed as", reason, out)
        _prose("cases", " ".join(names), out)
        print(file=out)


def _heading(result: Result, out: TextIO) -> None:
    bad = result.status in FAILS_THE_GATE
    colour = "red" if bad else "green" if result.status == "pass" else "yellow"
    why = f": {result.message}" if result.message and not bad else ""
    title = printable(f"{result.case} on {result.target}{why}")
    print(paint(result.status.upper(), colour, out), title, file=out)


def _failure(result: Result, claim: str, rule: str, out: TextIO) -> None:
    def line(label: str, text: str, colour: str | None = None) -> None:
        if text:
            shown = printable(text)
            print(f"  {label:<10}{paint(shown, colour, out) if colour else shown}", file=out)

    _heading(result, out)
    line("claim", claim)
    line("problem", result.message)
    line("rule", rule)
    line("listed as", result.reason)
    diff = result.diff()
    if diff:
        line("diff", "- a legal order, + what came out", "dim")
    for row in diff[:_DIFF_LINES]:
        line("", row[0] + " " + row[1:_WIDTH], {"-": "green", "+": "red"}.get(row[0]))
    if len(diff) > _DIFF_LINES:
        line("", f"... {len(diff) - _DIFF_LINES} more lines", "dim")
    for number, row in enumerate(result.stderr.strip().splitlines()[:_STDERR_LINES]):
        line("" if number else "stderr", row[:_WIDTH])
    line("reproduce", result.reproduce)
    print(file=out)


def _histogram(result: Result, out: TextIO) -> None:
    total = sum(bar.count for bar in result.seen)
    for bar in result.seen:
        verdict = {True: f"legal ({bar.delay_ms} ms)", False: "WRONG", None: "undecided"}[bar.legal]
        length = -(-bar.count * _BAR_WIDTH // total)
        order = printable(" | ".join(bar.outcome)[:_WIDTH])
        print(f"  {bar.count:>5} {'#' * length:<{_BAR_WIDTH}} {verdict:<14} {order}", file=out)
    print(file=out)


def _excused(result: Result, out: TextIO) -> None:
    runs = sum(bar.count for bar in result.seen) or 1
    for bar in result.excused:
        order = " | ".join(bar.outcome)[:_WIDTH]
        what = f"{result.case} on {result.target}, {bar.count} of {runs} runs: {order}"
        print(paint("EXCUSED", "yellow", out), printable(what), file=out)


def _skips(record: Record, out: TextIO) -> None:
    reasons = Counter((r.target, r.message) for r in record.results if r.status == "skip")
    for (target, reason), count in sorted(reasons.items()):
        print(paint("SKIP", "yellow", out), printable(f"{count} on {target}: {reason}"), file=out)
