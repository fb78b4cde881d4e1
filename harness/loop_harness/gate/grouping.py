"""Makes causes of the suspects that explain a target's wrong orders, and puts each into words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from loop_harness.gate import suspects
from loop_harness.gate.diagnoses import Diagnosis
from loop_harness.gate.record import Cause, CauseKind
from loop_harness.gate.suspects import Explanation, Names, Observation, Suspect
from loop_harness.support.terminal import counted

FEW = 5  # Some API or other fits so few failures by chance.
MOST_OF_A_REGRESSION = 2  # Causes. A loop that has more is of another design.
LEAST_GROUP = 3  # Among a great many failures, two share a topic or a rule by chance.


def cause_of(
    kind: CauseKind, name: str, summary: str, cases: Names, rule: str = "", evidence: str = ""
) -> Cause:
    return Cause("", summary, rule, sorted(cases), "", kind, name, evidence)


def diagnose(seen: Sequence[Observation], faults: Sequence[Diagnosis]) -> list[Cause]:
    """The causes of the wrong orders among `seen`, with no target and no smallest case as yet."""
    failures = Names(each.name for each in seen if each.wrong)
    line_up = suspects.line_up(seen, faults)
    chosen = suspects.explain(line_up, failures, len(seen))
    as_if = {fault.name: fault.as_if for fault in faults}
    left = failures.difference(*(names for _, names in chosen))
    if len(chosen) > MOST_OF_A_REGRESSION:
        return _of_another_design(seen, line_up, chosen, as_if)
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
    rules = suspects.firm_rules(seen, line_up, chosen)
    own_cases = {each.rule: each for each in line_up if each.kind == "own cases"}
    faults = [(suspect, names) for suspect, names in chosen if suspect.kind == "fault"]
    besides = Counter(rules[name] for name in Names(rules).difference(*(n for _, n in faults)))
    found: list[Cause] = []
    clues: Explanation = []
    for fault, names in faults:
        if len(names) <= besides[fault.rule]:  # It explains only some of the rule's failures.
            clues.append((fault, names))
            rules |= dict.fromkeys(names, fault.rule)
        else:
            found.append(_of_fault(fault, names, as_if[fault.name]))

    def groups_left(label: Callable[[str], str]) -> list[Names]:
        left = Names(rules).difference(*(cause.cases for cause in found))
        labels = sorted(filter(None, set(map(label, left))))
        groups = (Names(name for name in left if label(name) == each) for each in labels)
        return [names for names in groups if len(names) >= LEAST_GROUP]

    def of_rule(names: Names) -> Cause | None:
        """Only a forbidden outcome shows that the rule itself is at fault."""
        rule, *others = {rules[name] for name in names}
        if others or rule not in own_cases or own_cases[rule].predicted.isdisjoint(names):
            return None
        parts = [(fault, some) for fault, some in clues if some <= names]
        return _of_rule(rule, [(own_cases[rule], names), *parts], line_up, as_if)

    for names in groups_left(rules.__getitem__):
        stands_alone = len(names) > FEW or len(set(map(_topic, names))) >= LEAST_GROUP
        if stands_alone and (cause := of_rule(names)):
            found.append(cause)
    for names in groups_left(_topic):
        if len({rules[name] for name in names}) < len(names):  # Else they share only a folder.
            found.append(of_rule(names) or _of_topic(names, seen))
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
            alike = [s for s in line_up if s.kind == "fault" and s.failing == names]
            yield alike[0] if len(alike) == 1 else each, names


def _share(suspect: Suspect) -> str:
    return f"{len(suspect.failing)} of the {counted(len(suspect.scope), 'judged case')}"


def _of_fault(fault: Suspect, names: Names, as_if: str) -> Cause:
    evidence = f"The faulty loop {fault.name} prints the same in {_share(fault)} that it fails."
    return cause_of("fault", fault.name, f"It behaves as if {as_if}.", names, fault.rule, evidence)


def _of_api(api: Suspect, names: Names, rule: str) -> Cause:
    summary = f"It goes wrong in programs that use {api.name}."
    return cause_of("api", api.name, summary, names, rule, f"It fails {_share(api)} that use it.")


def _of_topic(names: Names, seen: Sequence[Observation]) -> Cause:
    topic = _topic(min(names))
    judged = [each for each in seen if _topic(each.name) == topic]
    tested = Counter(each.rule for each in judged if each.name in names and each.rule)
    evidence = f"These are {len(names)} of its {counted(len(judged), 'judged case')}."
    if tested:
        evidence += f" They test {', '.join(f'{rule} ({n})' for rule, n in tested.most_common())}."
    return cause_of("topic", topic, f"It goes wrong in the topic {topic}.", names, "", evidence)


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
    return cause_of("rule", rule, f"It breaks the rule {rule}.", cases, rule, " ".join(evidence))
