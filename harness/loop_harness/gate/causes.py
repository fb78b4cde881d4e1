"""Sorts the failures of a run into causes, and puts each cause into words.

A plain symptom, such as a crash or a missing API, is a cause by itself and has no rule. The wrong
orders go to suspects.explain(), and what that leaves is unexplained.
"""

import re
import signal
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from loop_harness.errors import UserError
from loop_harness.gate import deaths, diagnoses, judge, suspects
from loop_harness.gate.diagnoses import Diagnosis
from loop_harness.gate.record import CaseInfo, Cause, CauseKind, Record, Result
from loop_harness.gate.suspects import Explanation, Names, Observation, Suspect
from loop_harness.suite import apis, case
from loop_harness.suite.case import Outcome
from loop_harness.support.terminal import counted

FEW = 5  # Some API or other fits so few failures by chance.
LEAST_GROUP = 3  # Among a great many failures, two share a topic or a rule by chance.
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
    found = [_cause("symptom", s, s, Names(r.case for r in rs)) for s, rs in by_symptom.items()]
    found += diagnose(seen, _library()) if seen else []
    found.sort(key=lambda cause: (-len(cause.cases), cause.cases))
    if rest := Names(r.case for r in wrong).difference(*(cause.cases for cause in found)):
        found.append(_cause("unexplained", "", _UNEXPLAINED, rest))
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
    return bool(_WITH_CLAIM.fullmatch(text)) or any(each.as_if == as_if for each in _library())


@cache
def _library() -> list[Diagnosis]:
    return diagnoses.load().faults


def _cause(
    kind: CauseKind, name: str, summary: str, cases: Names, rule: str = "", evidence: str = ""
) -> Cause:
    return Cause("", summary, rule, sorted(cases), "", kind, name, evidence)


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
    if len(wrong) > FEW and not any(result.stdout for result in (*wrong, *right)):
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


def diagnose(seen: Sequence[Observation], faults: Sequence[Diagnosis]) -> list[Cause]:
    """The causes of the wrong orders among `seen`, with no target and no smallest case as yet."""
    failures = Names(each.name for each in seen if each.wrong)
    line_up = suspects.line_up(seen, faults)
    chosen = suspects.explain(line_up, failures, len(seen))
    as_if = {fault.name: fault.as_if for fault in faults}
    if len(chosen) > suspects.MANY:
        return _of_another_design(seen, line_up, chosen, as_if)
    left = failures.difference(*(names for _, names in chosen))
    by_rule: dict[str, Explanation] = defaultdict(list)
    for suspect, names in (*chosen, *_leftovers(left, line_up)):
        # Most users of a broken API test something else. Its known faults show what it answers to.
        broken = suspect.kind == "api" and 2 * len(names) > len(suspect.scope)
        likely = {f.rule for f in faults if broken and f.as_if.startswith(suspect.name)}
        rule = suspect.rule if suspect.kind == "fault" else suspects.rule_of(names, line_up, likely)
        by_rule[rule].append((suspect, names))
    found = [_of_api(*each, "") for each in by_rule.pop("", []) if each[0].kind == "api"]
    for rule, parts in by_rule.items():
        (first, names), *others = parts
        if all(suspect.kind == "fault" for suspect, _ in parts):
            found += [_of_fault(suspect, names, as_if[suspect.name]) for suspect, names in parts]
        elif first.kind == "api" and not others and len(names) > FEW:
            found.append(_of_api(first, names, rule))
        else:  # A known fault that explains only some of a rule's failures is just a clue.
            found.append(_of_rule(rule, parts, line_up, as_if))
    return found


def _of_another_design(
    seen: Sequence[Observation],
    line_up: Sequence[Suspect],
    chosen: Explanation,
    as_if: Mapping[str, str],
) -> list[Cause]:
    """Such a loop has rewritten whole parts, so the small differences in one topic go together."""
    found = [_of_fault(s, names, as_if[s.name]) for s, names in chosen if s.kind == "fault"]
    rules = suspects.firm_rules(seen, line_up, chosen)
    own_cases = {each.rule: each for each in line_up if each.kind == "own cases"}

    def of_rule(names: Names) -> Cause | None:
        """Only a forbidden outcome shows that the rule itself is at fault."""
        rule, *others = {rules[name] for name in names}
        if others or rule not in own_cases or own_cases[rule].predicted.isdisjoint(names):
            return None
        return _of_rule(rule, [(own_cases[rule], names)], line_up, as_if)

    def groups_left(label: Callable[[str], str], least: int) -> list[Names]:
        left = Names(rules).difference(*(cause.cases for cause in found))
        labels = sorted(filter(None, set(map(label, left))))
        groups = (Names(name for name in left if label(name) == each) for each in labels)
        return [names for names in groups if len(names) >= least]

    found += filter(None, map(of_rule, groups_left(rules.__getitem__, FEW + 1)))
    found += [of_rule(n) or _of_topic(n, seen) for n in groups_left(_topic, LEAST_GROUP)]
    found += filter(None, map(of_rule, groups_left(rules.__getitem__, LEAST_GROUP)))
    return found


def _topic(name: str) -> str:
    return name.rpartition("/")[0]


def _leftovers(left: Names, line_up: Sequence[Suspect]) -> Iterator[tuple[Suspect, Names]]:
    """Grouped by the rules that they were written for. Among many leftovers, a group needs two
    cases and a forbidden outcome, or it may well be the side effect of another fault."""
    for each in line_up:
        names = each.failing & left
        sure = len(left) <= FEW or (len(names) > 1 and each.predicted & left)
        if each.kind == "own cases" and names and sure:
            yield each, names


def _share(suspect: Suspect) -> str:
    return f"{len(suspect.failing)} of the {counted(len(suspect.scope), 'judged case')}"


def _of_fault(fault: Suspect, names: Names, as_if: str) -> Cause:
    evidence = f"The faulty loop {fault.name} prints the same in {_share(fault)} that it fails."
    return _cause("fault", fault.name, f"It behaves as if {as_if}.", names, fault.rule, evidence)


def _of_api(api: Suspect, names: Names, rule: str) -> Cause:
    summary = f"It goes wrong in programs that use {api.name}."
    return _cause("api", api.name, summary, names, rule, f"It fails {_share(api)} that use it.")


def _of_topic(names: Names, seen: Sequence[Observation]) -> Cause:
    topic = _topic(min(names))
    judged = [each for each in seen if _topic(each.name) == topic]
    tested = Counter(each.rule for each in judged if each.name in names and each.rule)
    evidence = f"These are {len(names)} of its {counted(len(judged), 'judged case')}."
    if tested:
        evidence += f" They test {', '.join(f'{rule} ({n})' for rule, n in tested.most_common())}."
    return _cause("topic", topic, f"It goes wrong in the topic {topic}.", names, "", evidence)


def _of_rule(
    rule: str, parts: Explanation, line_up: Sequence[Suspect], as_if: Mapping[str, str]
) -> Cause:
    evidence = [
        f"It fails {_share(own)} that were written for the rule,"
        f" {len(own.predicted) or 'none'} with the very outcome that the case forbids."
        for own in line_up
        if (own.kind, own.rule) == ("own cases", rule)
    ] or ["These cases were written for other rules, but catch faults in this one."]
    evidence += [
        f"In {len(names)} it behaves as if {as_if[suspect.name]}."
        for suspect, names in parts
        if suspect.kind == "fault"
    ]
    cases = Names().union(*(names for _, names in parts))
    return _cause("rule", rule, f"It breaks the rule {rule}.", cases, rule, " ".join(evidence))
