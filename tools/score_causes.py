"""Measures how well failures are sorted into causes, on the library of diagnoses itself.

Each fault in turn stands for a target, with and without its own entry in the library, and so do
random pairs of faults that share no rule and no case. -v lists each miss. Nothing is run.
"""

import random
import sys
from collections.abc import Sequence
from dataclasses import replace

from loop_harness.gate import diagnoses, grouping
from loop_harness.gate.diagnoses import Diagnosis
from loop_harness.gate.record import Cause
from loop_harness.gate.suspects import Observation
from loop_harness.suite import apis, case, levels

MOST = 0.7  # Of a fault's failures, which its cause must hold.
PAIRS = 200

LIBRARY = [fault for fault in diagnoses.load().faults if fault.wrong]
CASES = {levels.key_of(each): each for each in case.discover()}
FORBIDDEN = {
    key: diagnoses.outcome_key(each.forbid.stdout, each.forbid.exit_code)
    for key, each in CASES.items()
    if each.forbid
}
PASSING = [
    Observation(each.name, key, each.rule, apis.of(each.text, each.features))
    for key, each in CASES.items()
]


def failures_of(fault: Diagnosis) -> dict[str, str]:
    """It passes where it can, unless it would then fail nothing."""
    wrong = {key: outcomes[0] for key, outcomes in fault.wrong.items() if key in CASES}
    return {key: outcome for key, outcome in wrong.items() if key not in fault.racy} or wrong


def in_browser(fault: Diagnosis) -> bool:
    return any(CASES[key].for_browser for key in failures_of(fault))


def causes_of(present: Sequence[Diagnosis], *, known: bool) -> list[Cause]:
    wrong = {key: outcome for fault in present for key, outcome in failures_of(fault).items()}
    browser = in_browser(present[0])
    seen = [
        replace(each, wrong=wrong[each.key], forbidden=wrong[each.key] == FORBIDDEN.get(each.key))
        if each.key in wrong
        else each
        for each in PASSING
        if CASES[each.key].for_browser == browser
    ]
    return grouping.diagnose(seen, [each for each in LIBRARY if known or each not in present])


def main_cause(fault: Diagnosis, found: Sequence[Cause]) -> Cause | None:
    names = {CASES[key].name for key in failures_of(fault)}
    return next((c for c in found if len(names.intersection(c.cases)) >= MOST * len(names)), None)


def fitting_rules(fault: Diagnosis) -> set[str]:
    """Its own, and that of each case which it makes print the very outcome that it forbids."""
    broken = (key for key, outcome in failures_of(fault).items() if outcome == FORBIDDEN.get(key))
    return {fault.rule, *(CASES[key].rule for key in broken)}


def show(what: str, hits: Sequence[bool]) -> None:
    print(f"  {what}: {sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.0%})")


def score_each(*, known: bool) -> None:
    mains = [(fault, main_cause(fault, causes_of([fault], known=known))) for fault in LIBRARY]
    rules = [(fault, cause.rule if cause else "") for fault, cause in mains]
    show(f"one cause holds {MOST:.0%} of a fault's failures", [bool(c) for _, c in mains])
    show("and names a fitting rule", [rule in fitting_rules(fault) for fault, rule in rules])
    show("and names the fault's own rule", [rule == fault.rule for fault, rule in rules])
    show("and names another rule", [rule not in {"", *fitting_rules(f)} for f, rule in rules])
    for fault, cause in mains if "-v" in sys.argv else ():
        if not cause or cause.rule not in fitting_rules(fault):
            print(f"    {fault.name} ({fault.rule}): {cause and (cause.rule, cause.summary)}")


def score_pairs(*, known: bool) -> None:
    chance, for_node = random.Random(0), [fault for fault in LIBRARY if not in_browser(fault)]
    apart: list[bool] = []
    just_two = []
    while len(apart) < PAIRS:
        first, second = pair = chance.sample(for_node, 2)
        if first.rule != second.rule and first.wrong.keys().isdisjoint(second.wrong):
            found = causes_of(pair, known=known)
            mains = [main_cause(fault, found) for fault in pair]
            apart.append(all(mains) and mains[0] is not mains[1])
            just_two.append(apart[-1] and len(found) == 2)
    show("two unrelated faults each have a cause of their own", apart)
    show("and there is no third", just_two)


for title, is_known in (("Faults that are in the library", True), ("Left out of it", False)):
    print(title)
    score_each(known=is_known)
    score_pairs(known=is_known)
