"""Which wrong runs an entry of an expectations file excuses, and what it takes to believe it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from loop_harness.gate import judge
from loop_harness.gate.expectations import Entry, Lines, ending
from loop_harness.gate.record import Result, outcome_lines
from loop_harness.suite.case import Case

SECOND_LOOKS = 10  # Runs in which a known failure may show again, before it counts as changed.
FLAKY_LOOKS = 100  # Runs in which a flaky case must pass once. Some pass one time in ten.
_HANGS = 2  # Each costs the whole timeout.

_WORD = re.compile(r"[^\W\d]+")
_VALUES = "true false null undefined"


def is_wrong_order(run: Result, case: Case, entry: Entry, legal: Sequence[Lines]) -> bool:
    """Whether only the order is wrong. A crash, a hang, a panic or lost output is more than that.

    It ends as a legal or pinned outcome does, and holds no word that the case does not. It is as
    long as one of those or the forbidden one, unless it goes wrong just as a pinned one does.
    """
    expect = [outcome_lines(each.stdout, each.exit_code) for each in case.expect]
    forbid = [outcome_lines(case.forbid.stdout, case.forbid.exit_code)] if case.forbid else []
    known, head = [*legal, *expect, *entry.outcomes], slice(run.first_bad_line)
    words = _WORD.findall(" ".join([case.text, _VALUES, *map(" ".join, known)]))
    return (
        run.status == "fail"
        and run.exit_code is not None
        and run.outcome not in [*legal, *expect]  # It ended too soon.
        and ending(run.outcome) in map(ending, known)
        and set(words).issuperset(_WORD.findall(run.stdout))
        and (
            len(run.outcome) in map(len, known + forbid)
            or run.outcome[head] in (lines[head] for lines in entry.outcomes)
        )
    )


def passed(run: Result) -> bool:
    return run.status == "pass" and not judge.is_slow(run)


def look_again(
    entry: Entry,
    runs: list[Result],
    attempt: Callable[[], Result],
    excusable: Callable[[Result], bool],
) -> bool:
    """Whether the target still behaves as its entry says. Adds to `runs` any that this takes.

    A steady entry must show its outcome, and a flaky one must show a pass.
    """
    if not any(run.wrong or run.status == "pass" for run in runs):
        return True
    shows_it = passed if entry.flaky else entry.pins
    looks = FLAKY_LOOKS if entry.flaky and entry.outcomes else SECOND_LOOKS
    while all(excusable(run) for run in runs if run.wrong):
        if any(map(shows_it, runs)):
            return True
        if len(runs) > looks or sum(run.exit_code is None for run in runs) >= _HANGS + entry.flaky:
            break
        runs.append(again := attempt())
        if judge.is_slow(again) and entry.pins(known := replace(again, status="fail")):
            runs[-1] = replace(known, message="needs a long stall")
    return False
