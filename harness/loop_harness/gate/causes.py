"""Sorts the failures of a run into causes.

A plain symptom, such as a crash or a missing API, is a cause by itself and has no rule. The wrong
orders go to grouping.diagnose(), and what that leaves is unexplained.
"""

import re
import signal
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from loop_harness.errors import UserError
from loop_harness.gate import deaths, diagnoses, grouping, judge
from loop_harness.gate.diagnoses import Diagnosis
from loop_harness.gate.record import CaseInfo, Cause, Record, Result
from loop_harness.gate.suspects import Names, Observation
from loop_harness.suite import apis, case
from loop_harness.suite.case import Outcome

MANY = 50  # A target that fails so many cases, and passes under a tenth as many, has a basic fault.

_UNEXPLAINED = "These failures are unexplained."
_WITH_CLAIM = re.compile(
    r'It (?:breaks the rule|goes wrong in) .*, and fails the case that claims ".*"'
)


def explain(record: Record) -> None:
    """Give the record its causes, and each wrong result the rule that the evidence supports.

    New failures are sorted apart from expected ones, which would otherwise swallow them.
    """
    record.causes = []
    for target in dict.fromkeys(result.target for result in record.results):
        own = [result for result in record.results if result.target == target]
        right = [result for result in own if result.right]
        for expected in (False, True):
            wrong = [r for r in own if r.wrong and (r.status == "expected-fail") == expected]
            record.causes += of(wrong, right, record.cases)


def of(wrong: Sequence[Result], right: Sequence[Result], cases: Sequence[CaseInfo]) -> list[Cause]:
    """The causes of some failures of one target, largest first. Sets the rule of each failure."""
    if not wrong:
        return []
    infos = {r.case: CaseInfo(r.case, r.file) for r in (*wrong, *right)}
    infos |= {info.name: info for info in cases}
    overall = _overall_symptom(wrong, right)
    by_symptom = defaultdict(list)
    for result in wrong:
        by_symptom[_symptom(result, infos[result.case]) or overall].append(result)
    orders = by_symptom.pop("", [])
    seen = [observe(result, infos[result.case]) for result in (*orders, *right)] if orders else []
    found = [
        grouping.cause_of("symptom", s, s, Names(r.case for r in rs))
        for s, rs in by_symptom.items()
    ]
    found += grouping.diagnose(seen, _library()) if seen else []
    found.sort(key=lambda cause: (-len(cause.cases), cause.cases))
    if rest := Names(r.case for r in wrong).difference(*(cause.cases for cause in found)):
        found.append(grouping.cause_of("unexplained", "", _UNEXPLAINED, rest))
    results, forbidden = {r.case: r for r in wrong}, {each.name for each in seen if each.forbidden}
    for cause in found:
        cause.target = wrong[0].target
        _pick_smallest(cause, infos, forbidden)
        for name in cause.cases:
            blamed = cause.kind == "fault" or infos[name].rule == cause.rule
            results[name].rule = cause.rule if blamed else ""
    return found


def is_summary(text: str) -> bool:
    """Whether it is the sentence of some cause of wrong orders, with nothing added by a user."""
    as_if = text.removeprefix("It behaves as if ").removesuffix(".")
    return bool(_WITH_CLAIM.fullmatch(text)) or (
        as_if != text and any(each.as_if == as_if for each in _library())
    )


@cache
def _library() -> list[Diagnosis]:
    return diagnoses.load().faults


def _pick_smallest(cause: Cause, infos: Mapping[str, CaseInfo], forbidden: set[str]) -> None:
    """The shortest of those that show the cause most directly. Its claim ends a vague summary."""

    def rank(name: str) -> tuple[bool, bool, int]:
        info = infos[name]
        off_rule = bool(cause.rule) and info.rule != cause.rule
        return off_rule, name not in forbidden, len(case.without_front_matter(info.text))

    cause.smallest = min(cause.cases, key=rank)
    claim = infos[cause.smallest].claim
    if cause.kind in ("rule", "api", "topic") and claim:
        cause.summary = (
            f'{cause.summary.removesuffix(".")}, and fails the case that claims "{claim}"'
        )


def _symptom(result: Result, info: CaseInfo) -> str:
    """What is plainly the matter, if it is not the order of callbacks."""
    if result.lacks:
        return f"It now skips the cases that need {result.lacks}."
    if result.status == "skip":
        return f"It now skips cases: {result.message}."
    if result.status == "crash" and not _died_of_its_own_signal(result, info):
        return f"It crashes: {result.message}." if result.message else "It crashes."
    if result.exit_code and (error := deaths.misfit(info.text, result.stderr)):
        return f"It dies of {error.rstrip('.')}."
    if result.message.startswith(judge.CUT_SHORT):
        return "Its output is cut short, as by a pipe that was not drained."
    return ""


def _died_of_its_own_signal(result: Result, info: CaseInfo) -> bool:
    """A program that sends itself a signal dies of it if its listener is missed."""
    return any(-each == result.exit_code and each.name in info.text for each in signal.Signals)


def _overall_symptom(wrong: Sequence[Result], right: Sequence[Result]) -> str:
    if len(wrong) > grouping.FEW and not any(result.stdout for result in (*wrong, *right)):
        return "It prints nothing to stdout in any case: see loop-harness doctor."
    if len(wrong) >= MANY and 10 * len(right) < len(wrong):
        return "It fails nearly every case, so the fault is a basic one: see loop-harness doctor."
    return ""


def observe(result: Result, info: CaseInfo) -> Observation:
    key, used = diagnoses.case_key(info.file, info.text), apis.of(info.text, tuple(info.features))
    if not result.wrong:
        return Observation(result.case, key, info.rule, used)
    try:
        forbid = case.parse(Path(info.file), info.text).forbid
    except UserError:
        forbid = None  # The record is of a later release, whose front matter has new keys.
    outcome = diagnoses.outcome_key(result.stdout, result.exit_code)
    forbidden = bool(info.rule) and forbid == Outcome(result.stdout, result.exit_code)
    return Observation(result.case, key, info.rule, used, outcome, forbidden)
