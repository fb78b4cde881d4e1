"""What might lie behind a target's wrong orders, and which few of those suspects explain them best.

A suspect is a known fault, a rule or an API, with the cases that it could make fail. The best
explanation is the shortest description of which cases failed, and how (minimum description length):
naming a suspect costs bits, and so does each case in its scope that does not go as it predicts.
So one wide suspect beats many narrow ones, unless those fit much better than chance would have it.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from loop_harness.gate.diagnoses import Diagnosis

# tools/score_causes.py measures what a change to these weights does.
SUSPECT_BITS = 6.0  # To name one suspect among those that answer for a failure.
OUTCOME_BITS = 2.0  # To say what a failing case printed, where nothing predicts that.
SECOND_CAUSE_BITS = 7.0  # Most regressions have one cause, and few have more than two.
DOUBLING_BITS = 35.0  # For each doubling of the number of causes beyond two, up to MANY.
MANY = 8  # Beyond so many causes, the loop is of another design, and one more is no surprise.
LEAST_FIT = 0.8  # A target behaves as if it had a fault only if it matches this share of its cases.
LEAST_DEPENDENT = 0.35  # The share of a cause that must depend on the rule that it names.
FIRM_FIT = 0.5  # A fault that matches this share of its cases ties them to its rule.
NEARLY_ALL = 0.85  # An API is the one cause if this share of the failures use it,
LEAST_DENSITY = 0.2  # and this share of the cases that use it fail.
OWN_CASES_WEIGHT = 2  # In naming a rule, its own cases count for this many of its faults.

_EAGERNESS = (0, 3, 8, 20)  # Bits added to the worth of a failure, so that wide covers are tried.
_WIDE_SUSPECTS = 3  # Up to so many of a wide cover's first are also tried ahead of a close one.

Names = frozenset[str]  # Of cases.


@dataclass(frozen=True, slots=True)
class Observation:
    """One case that was judged on the target."""

    name: str
    key: str  # See diagnoses.case_key().
    rule: str
    apis: frozenset[str]
    wrong: str = ""  # The key of its outcome, if that is wrong.
    forbidden: bool = False  # That outcome is the one which its author says breaks its rule.


@dataclass(frozen=True, slots=True)
class Suspect:
    kind: Literal[
        "fault",  # The target prints what a known fault prints.
        "near fault",  # It fails the cases that a known fault fails, in whatever way.
        "own cases",  # It fails the cases that were written for a rule.
        "rule",  # It fails those, or the cases of any of the rule's faults.
        "api",
    ]
    name: str
    rule: str
    scope: Names  # The cases that it can fail.
    failing: Names  # Those that it answers for.
    predicted: Names = frozenset()  # Those whose very outcome it predicts.


Explanation = list[tuple[Suspect, Names]]


def line_up(seen: Sequence[Observation], faults: Sequence[Diagnosis]) -> list[Suspect]:
    """Every suspect that answers for a failure."""
    parts = [each for each in (*_faults(seen, faults), *_own_cases(seen)) if each.failing]
    return [*parts, *_rules(parts), *(each for each in _apis(seen) if each.failing)]


def _faults(seen: Sequence[Observation], faults: Sequence[Diagnosis]) -> Iterator[Suspect]:
    by_key = _grouped(seen, lambda each: [each.key])
    for fault in faults:
        reached = [each for key in fault.wrong for each in by_key.get(key, ())]
        scope, failing = _all_and_failing(reached)
        alike = frozenset(each.name for each in reached if each.wrong in fault.wrong[each.key])
        # A pass that the fault allows with some timing speaks only half against it.
        lucky = sum(not each.wrong and each.key in fault.racy for each in reached)
        if len(alike) >= LEAST_FIT * (len(scope) - lucky / 2):
            yield Suspect("fault", fault.name, fault.rule, scope, alike, alike)
        yield Suspect("near fault", fault.name, fault.rule, scope, failing, alike)


def _own_cases(seen: Sequence[Observation]) -> Iterator[Suspect]:
    for rule, cases in _grouped(seen, lambda each: filter(None, [each.rule])).items():
        forbidden = frozenset(each.name for each in cases if each.forbidden)
        yield Suspect("own cases", rule, rule, *_all_and_failing(cases), forbidden)


def _rules(parts: Sequence[Suspect]) -> Iterator[Suspect]:
    for rule in sorted({each.rule for each in parts}):
        sets = [(each.scope, each.failing, each.predicted) for each in parts if each.rule == rule]
        unions = (Names().union(*some) for some in zip(*sets, strict=True))
        yield Suspect("rule", rule, rule, *unions)


def _apis(seen: Sequence[Observation]) -> Iterator[Suspect]:
    for api, cases in sorted(_grouped(seen, lambda each: each.apis).items()):
        yield Suspect("api", api, "", *_all_and_failing(cases))


def _grouped(
    seen: Sequence[Observation], labels: Callable[[Observation], Iterable[str]]
) -> dict[str, list[Observation]]:
    groups = defaultdict(list)
    for each in seen:
        for label in labels(each):
            groups[label].append(each)
    return groups


def _all_and_failing(cases: Sequence[Observation]) -> tuple[Names, Names]:
    return Names(each.name for each in cases), Names(each.name for each in cases if each.wrong)


def _bits_to_choose(some: int, of: int) -> float:
    """To say how many, and which."""
    return (math.lgamma(of + 2) - math.lgamma(some + 1) - math.lgamma(of - some + 1)) / math.log(2)


def _bits(suspect: Suspect, taken: Names) -> float:
    """To describe these failures by the suspect."""
    count, predicted = len(taken), len(suspect.predicted & taken)
    spared = len(suspect.scope) - len(suspect.failing)
    which = SUSPECT_BITS + _bits_to_choose(count, count + spared)
    if suspect.kind == "fault":
        return which
    by_prediction = _bits_to_choose(predicted, count) + OUTCOME_BITS * (count - predicted)
    return which + min(OUTCOME_BITS * count, by_prediction)


def explain(suspects: Sequence[Suspect], failures: Names, judged: int) -> Explanation:
    """The suspects to blame, each with its failures. Some failures may be left over."""
    alone = math.log2(math.e * judged / len(failures)) + OUTCOME_BITS  # For one with no suspect.

    def length(chosen: Explanation) -> float:
        left = len(failures) - sum(len(taken) for _, taken in chosen)
        described = sum(_bits(*each) for each in chosen) + alone * left
        if (causes := len(chosen) + left) == 1:
            return described
        return described + SECOND_CAUSE_BITS + DOUBLING_BITS * math.log2(min(causes, MANY) / 2)

    def covers() -> Iterator[Explanation]:
        yield _greedy(suspects, failures, alone, closest_first=True)
        for extra in _EAGERNESS:
            yield (wide := _greedy(suspects, failures, alone + extra, closest_first=False))
            for count in range(1, min(len(wide), _WIDE_SUSPECTS) + 1):
                left = failures.difference(*(taken for _, taken in wide[:count]))
                yield wide[:count] + _greedy(suspects, left, alone, closest_first=True)

    best = min(covers(), key=length)
    if len(best) > 2 and (api := _common_api(suspects, failures, judged)):
        left = failures - api.failing
        return [(api, failures - left), *(explain(suspects, left, judged) if left else ())]
    return best


def _common_api(suspects: Sequence[Suspect], failures: Names, judged: int) -> Suspect | None:
    """A gross fault in one API mimics many small faults, each well. They all have it in common."""
    common = [
        each
        for each in suspects
        if each.kind == "api"
        and len(each.failing & failures) >= NEARLY_ALL * len(failures)
        and len(each.failing & failures) >= LEAST_DENSITY * len(each.scope)
        and 2 * len(each.scope) < judged
    ]
    return min(
        common, key=lambda each: len(each.scope) + len(failures - each.failing), default=None
    )


def _greedy(
    suspects: Sequence[Suspect], left: Names, worth: float, *, closest_first: bool
) -> Explanation:
    """Take suspects for as long as one costs less than its failures are `worth`, in bits each."""
    chosen: Explanation = []
    while True:
        offers = []
        for each in suspects:
            taken = each.failing & left
            # One whose failures are mostly explained already would only sweep up odd ones.
            independent = each.kind == "api" or 2 * len(taken) >= len(each.failing)
            if taken and independent and (saving := worth * len(taken) - _bits(each, taken)) > 0:
                offers.append((saving / len(taken) if closest_first else saving, each, taken))
        if not offers:
            return chosen
        _, best, taken = max(offers, key=lambda offer: offer[0])
        chosen.append((best, taken))
        suspects, left = [each for _, each, _ in offers], left - taken


def rule_of(group: Names, suspects: Sequence[Suspect], likely: Container[str]) -> str:
    """The rule that these failures break, or "" if the evidence is for none in particular.

    Enough of them must depend on the rule. Where nothing but a single case speaks for it, that case
    must be wrong in a way that is known to break it. Of such rules, the one wins whose own cases
    and nearest fault are most like the group. Any `likely` one comes before the others.
    """

    def likeness(rule: str, kind: str) -> float:
        scores = (
            (len(each.failing & group) + len(each.predicted & group)) / math.sqrt(len(each.scope))
            for each in suspects
            if (each.rule, each.kind) == (rule, kind)
        )
        return max(scores, default=0)

    rules = [
        each.rule
        for each in suspects
        if each.kind == "rule"
        and len(each.failing & group)
        >= (1 if each.rule in likely else LEAST_DEPENDENT * len(group))
        and (len(each.scope) > 1 or each.predicted)
    ]

    def score(rule: str) -> tuple[bool, float]:
        own, near = likeness(rule, "own cases"), likeness(rule, "near fault")
        return rule in likely, OWN_CASES_WEIGHT * own + near

    return max(rules, key=score, default="")


def firm_rules(
    seen: Sequence[Observation], suspects: Sequence[Suspect], chosen: Explanation
) -> dict[str, str]:
    """The rule that each failure is about, for a loop that has several faults.

    There, a case that can catch a fault in one rule often fails for another reason. So it stays
    with its own rule, unless a fault of the blamed one fits the target and predicts its outcome.
    """
    rules = {each.name: each.rule for each in seen if each.wrong}
    left = Names(rules).difference(*(names for _, names in chosen))
    for names in (names for suspect, names in chosen if suspect.kind != "fault"):
        rule = rule_of(names, suspects, ())
        for each in suspects:
            fits = len(each.predicted) >= FIRM_FIT * len(each.scope)
            if (each.kind, each.rule) == ("near fault", rule) and fits:
                rules |= dict.fromkeys(each.predicted & (names | left), rule)
    return rules
