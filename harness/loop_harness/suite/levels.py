"""Holds cases to their levels: a fault in a rule may fail no case of a stronger level.

A loop that breaks only an observed rule keeps every documented promise. If it fails a documented
case, that case needs more than its level says, or the fault is filed under too weak a rule.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from loop_harness import oracle
from loop_harness.gate import diagnoses, judge
from loop_harness.suite import faults, lint
from loop_harness.suite.case import LEVELS, Case, Outcome
from loop_harness.targets.targets import Target

# What a preload patches: a name that it quotes, as in patch(fs, 'stat'), or assigns to.
_PATCHED = re.compile(r"(?!'function')'(\w+)'|\.(\w+)\]? = ")
# The helpers of faults/prelude.js that patch something without being told its name.
_PATCHED_BY = {"delays(": ("setTimeout", "setInterval"), "changeImports(": ("import",)}
# A patch to one of these modules also reaches the cases that use it only through another.
_BUILT_ON = {
    "stream": ("net", "http", "zlib", "readline", "createReadStream", "createWriteStream"),
    "net": ("http",),
}
_LOADED = re.compile(r"require\('(?:node:)?(\w+)")


@dataclass(frozen=True)
class Breach:
    case: Case
    message: str


def stronger_cases(level: str, cases: Sequence[Case]) -> list[Case]:
    return [each for each in cases if each.level in LEVELS[: LEVELS.index(level)]]


def within_reach(preload: faults.Preload, cases: Sequence[Case]) -> list[Case]:
    """The cases that name something that the preload patches. Starting Node for the others as
    well would take five times as long."""
    names = {quoted or assigned for quoted, assigned in _PATCHED.findall(preload.code)}
    names.update(
        name for call, some in _PATCHED_BY.items() if call in preload.code for name in some
    )
    if len(modules := set(_LOADED.findall(preload.code))) == 1:
        # Names such as 'end' and 'close' are in many cases that it cannot reach.
        names = modules.union(*(_BUILT_ON.get(module, ()) for module in modules))
    used = re.compile(rf"\b(?:{'|'.join(sorted(names))})\b")  # With no name, it matches any case.
    return [each for each in cases if used.search(lint.program_text(each))]


@cache
def key_of(case: Case) -> str:
    return diagnoses.case_key(case.path, case.text)


def on_record(
    fault: faults.Fault, cases: Sequence[Case], library: diagnoses.Library
) -> tuple[list[Breach], list[Case]]:
    """Which of `cases` the fault is known to fail, and those on which it has yet to be run."""
    if not (known := library.find(fault.name, fault.hash)):
        return [], list(cases)
    tried = set(library.cases[: known.tried])
    failed = [each for each in cases if key_of(each) in known.wrong]
    found = [Breach(each, "the library of diagnoses has a wrong outcome") for each in failed]
    return found, [each for each in cases if key_of(each) not in tried]


def breaches(
    fault: faults.Fault, target: Target, cases: Sequence[Case], *, every: bool
) -> list[Breach]:
    """Which of `cases` the fault's build fails. `every` includes those out of a preload's reach."""
    if isinstance(target, faults.FaultyModel):
        return _of_model(target, cases)
    if isinstance(fault.change, faults.Preload) and not every:
        cases = within_reach(fault.change, cases)
    by_name = {each.name: each for each in cases}
    failures = faults.catchers(fault, target, cases, every=True)
    return [Breach(by_name[failure.case], failure.message) for failure in failures]


def _of_model(model: faults.FaultyModel, cases: Sequence[Case]) -> list[Breach]:
    """One wrong order among the model's is enough: a real loop with the fault might give it."""
    suited = [each for each in cases if each.for_browser == (model.profile == "browser")]
    found = []
    for case, orders in zip(suited, model.orders_of_each(suited), strict=True):
        unexpected = (order for order in orders if order not in case.expect)
        if wrong := next((each for each in unexpected if fails(case, each, model.profile)), None):
            found.append(Breach(case, f"it can print {wrong}"))
    return found


def fails(case: Case, outcome: Outcome, profile: str) -> bool:
    if outcome.exit_code is None:
        return True  # It waits for ever.
    stdout = outcome.stdout.encode()
    answer = oracle.check(case.path, stdout, exit_code=outcome.exit_code, profile=profile)
    return answer["legal"] is False or (answer.get("delay_ms") or 0) > judge.SLOW_MS
