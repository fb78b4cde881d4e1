"""Statements about event loops, and the verdict that the oracle gives each under a profile."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import yaml

from loop_harness import oracle
from loop_harness.suite import case, features
from loop_harness.suite.case import Case, Outcome
from loop_harness.support import files, yaml_nodes
from loop_harness.support.yaml_nodes import members, refuse, text, texts

Truth = Literal["true", "only when", "false", "undecided", "not applicable"]


@dataclass(frozen=True)
class Evidence:
    """A case, and the outcome that it must have if the claim is true."""

    case: Case
    outcome: Outcome
    always: bool  # Otherwise the outcome need only be possible.
    when: str  # The circumstances that the case stands for.


@dataclass(frozen=True)
class Claim:
    says: str
    articles: tuple[str, ...]
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Counterexample:
    evidence: Evidence
    outcome: Outcome
    delay_ms: int


@dataclass(frozen=True)
class Verdict:
    truth: Truth
    conditions: tuple[str, ...] = ()
    counterexamples: tuple[Counterexample, ...] = ()
    cause: str = ""  # Why it is undecided.


def _fields(node: yaml.Node, required: tuple[str, ...], *optional: str) -> dict[str, yaml.Node]:
    fields = dict(members(node, required + optional))
    if missing := [key for key in required if key not in fields]:
        raise refuse(node, f"{missing[0]} is missing")
    return fields


def _items(node: yaml.Node) -> list[yaml.Node]:
    if not isinstance(node, yaml.SequenceNode) or not node.value:
        raise refuse(node, "expected a list")
    return list(node.value)


T = TypeVar("T")


def _named(node: yaml.Node, what: str, known: Mapping[str, T]) -> T:
    if text(node) not in known:
        raise refuse(node, f"no {what} is named {text(node)!r}")
    return known[text(node)]


def _evidence(node: yaml.Node, cases: Mapping[str, Case]) -> Evidence:
    bare = isinstance(node, yaml.ScalarNode)
    fields = {"case": node} if bare else _fields(node, ("case",), "predicts", "allows", "when")
    found = _named(fields["case"], "case", cases)
    lines = fields.get("allows") or fields.get("predicts")
    if lines is None and len(found.expect) != 1:
        raise refuse(node, f"list the lines that the claim predicts for {found.name}")
    if lines is None:
        outcome = found.expect[0]
    elif lines.value == "forbid" and found.forbid:
        outcome = found.forbid
    else:
        outcome = Outcome.from_lines(texts(lines))
    when = text(fields["when"]) if "when" in fields else ""
    return Evidence(found, outcome, "allows" not in fields, when)


def _claims(root: yaml.Node, cases: Mapping[str, Case]) -> list[Claim]:
    top = _fields(root, ("articles", "claims"))
    titles = {key: text(title) for key, title in members(top["articles"])}
    return [
        Claim(
            text(fields["says"]),
            tuple(_named(key, "article", titles) for key in _items(fields["in"])),
            tuple(_evidence(each, cases) for each in _items(fields["cases"])),
        )
        for fields in (_fields(node, ("says", "in", "cases")) for node in _items(top["claims"]))
    ]


def load(path: Path) -> list[Claim]:
    """The claims of a file, whose cases are in the folders beside it."""
    source = files.read_text(path, case.SIZE_LIMIT)
    cases = {each.name: each for each in case.discover([path.parent])}
    return yaml_nodes.read(path, source, lambda root: _claims(root, cases))


def _suits(each: Case, profile: str) -> bool:
    if profile == "browser":
        return features.IN_BROWSERS.issuperset(each.features)
    return not each.for_browser


def _lacks_a_feature(each: Case, profile: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.cjs")
        tests = (features.BY_NAME[name].exists or "true" for name in each.features)
        probe.write_text(f"if (!({' && '.join(tests)})) console.log('lacks');")
        return any(order["stdout"] for order in oracle.orders(probe, profile=profile)["orders"])


def _runs(each: Case, answer: oracle.Json, profile: str) -> bool:
    """False when the profile lacks the case's syntax or a function that it calls."""
    if answer.get("verdict") == "undecided" and _lacks_a_feature(each, profile):
        return False
    expects_a_crash = any(outcome.exit_code for outcome in each.expect)
    return "error" not in answer and (
        expects_a_crash or not any(order.get("uncaught") for order in answer["orders"])
    )


def _counterexample(evidence: Evidence, answer: oracle.Json) -> Counterexample | None:
    others = [
        Counterexample(evidence, outcome, order["delay_ms"])
        for order in answer["orders"]
        if (outcome := Outcome.from_order(order)) != evidence.outcome
    ]
    possible = len(others) < len(answer["orders"])
    return others[0] if others and (evidence.always or not possible) else None


def _verdict(tried: Sequence[tuple[Evidence, oracle.Json]]) -> Verdict:
    if not tried:
        return Verdict("not applicable")
    for evidence, answer in tried:
        cut_short = answer["verdict"] == "race" and not answer["complete"]
        if cut_short or answer["verdict"] == "undecided":
            cause = "too many orders to list" if cut_short else answer["cause"]["message"]
            return Verdict("undecided", cause=f"{evidence.case.name}: {cause}")
    results = [(evidence, _counterexample(evidence, answer)) for evidence, answer in tried]
    if against := tuple(found for _, found in results if found):
        held = dict.fromkeys(each.when for each, found in results if each.when and not found)
        return Verdict("only when" if held else "false", tuple(held), against)
    margins = [a["margin_ms"] for e, a in tried if e.always and a["verdict"] == "dependable"]
    if margins:
        return Verdict("only when", (f"nothing stalls for {min(margins)} ms",))
    return Verdict("true")


def judge(claims: Sequence[Claim], profile: str) -> list[Verdict]:
    """One verdict for each claim."""
    cases = {e.case: None for claim in claims for e in claim.evidence if _suits(e.case, profile)}
    found = oracle.orders_of_each([each.path for each in cases], profile=profile)
    answers = {each: a for each, a in zip(cases, found, strict=True) if _runs(each, a, profile)}
    return [
        _verdict([(e, answers[e.case]) for e in claim.evidence if e.case in answers])
        for claim in claims
    ]
