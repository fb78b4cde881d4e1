"""Checks of a case's front matter: against its source, the other cases and the oracle."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from loop_harness import oracle
from loop_harness.suite import features
from loop_harness.suite.case import LEVELS, SIZE_LIMIT, Case, Outcome
from loop_harness.support import files

FORBID_MARGIN_MS = 400  # Twice the delay that the gate lets pass.
REQUIRED = ("claim", "rule", "source", "level", "expect", "forbid")

_SECTION_ADDRESS = re.compile(r"https://[^\s#]+#\S+")
_HELPER = re.compile(r"""['"]\./(_[\w.-]+\.[cm]?js)['"]""")
_LABEL = re.compile(r"""(?<=log\()(?:'[^']*'|"[^"]*")""")
_FEATURES_LINE = re.compile(r"^features:.*\n(?: .*\n)*", re.MULTILINE)


@dataclass(frozen=True)
class Problem:
    case: Case
    key: str
    message: str

    @property
    def line(self) -> int:
        found = re.search(rf"^{self.key}:", self.case.text, re.MULTILINE)
        return self.case.text.count("\n", 0, found.start()) + 1 if found else 1


def program_text(case: Case) -> str:
    """The code of the case and of the helper modules that it names."""
    helpers = [case.path.with_name(name) for name in _HELPER.findall(case.text)]
    texts = [case.text, *(files.read_text(path, SIZE_LIMIT) for path in helpers if path.is_file())]
    return features.without_comments("\n".join(texts))


def needed_features(case: Case) -> list[str]:
    return features.used(program_text(case), module=case.path.suffix == ".mjs")


def with_needed_features(case: Case) -> str:
    """The case's text, with a features line that matches its source."""
    line = f"features: [{', '.join(needed_features(case))}]\n"
    if _FEATURES_LINE.search(case.text):
        return _FEATURES_LINE.sub(line, case.text, count=1)
    return re.sub(r"(?m)^(?=expect:)", line, case.text, count=1)


def _of_front_matter(case: Case, rules: Collection[str]) -> Iterator[Problem]:
    if missing := [key for key in REQUIRED if not getattr(case, key)]:
        yield Problem(case, "claim", f"the front matter lacks {', '.join(missing)}")
    if case.rule and case.rule not in rules:
        yield Problem(case, "rule", f"unknown rule {case.rule!r} (see loop-oracle rules)")
    needed = needed_features(case)
    if unknown := [name for name in case.features if name not in features.LISTED]:
        yield Problem(case, "features", f"unknown feature {', '.join(unknown)}")
    elif sorted(case.features) != sorted(needed):
        yield Problem(case, "features", f"the source uses [{', '.join(needed)}] (try --fix)")


def _of_level(case: Case, rules: Mapping[str, oracle.Json]) -> Iterator[Problem]:
    if case.level in ("spec", "documented") and not case.links:
        yield Problem(case, "level", f"a {case.level} case needs a link to what promises it")
    for link in case.links:
        if not _SECTION_ADDRESS.fullmatch(link):
            yield Problem(case, "link", f"{link!r} is not an https address with a #section")
    if not case.level or case.rule not in rules:
        return
    ceiling = rules[case.rule]["level"]
    if case.for_browser and ceiling == "documented":
        ceiling = "spec"  # What Node's docs promise of Node, HTML promises of a browser.
    if LEVELS.index(case.level) < LEVELS.index(ceiling):
        yield Problem(case, "level", f"{case.level}, but the rule {case.rule} is only {ceiling}")


def _shape(case: Case) -> str:
    """The program with its layout dropped and its printed labels numbered."""
    labels: dict[str, int] = {}
    code = re.sub(r"\s+", "", features.without_comments(case.text))
    return _LABEL.sub(lambda label: str(labels.setdefault(label[0], len(labels))), code)


def _twins(cases: Sequence[Case]) -> Iterator[Problem]:
    claims: dict[tuple[str, str], Case] = {}
    shapes: dict[tuple[str, str, str], Case] = {}
    for case in cases:
        first = claims.setdefault((case.profile, case.claim.casefold()), case)
        if case.claim and first is not case:
            yield Problem(case, "claim", f"the same claim as {first.name}")
        first = shapes.setdefault((case.profile, case.path.suffix, _shape(case)), case)
        if first is not case:
            yield Problem(case, "claim", f"differs from {first.name} only in its labels")


def _of_expect(case: Case, answer: oracle.Json) -> Iterator[Problem]:
    if "error" in answer:
        yield Problem(case, "expect", f"the program does not load: {answer['error']}")
    elif answer["verdict"] == "undecided":
        yield Problem(case, "expect", f"undecided: {answer['cause']['message']}")
    elif answer["verdict"] == "race" and not answer["complete"]:
        yield Problem(case, "expect", "the program has too many orders to list")
    else:
        listed = [Outcome.from_order(order) for order in answer["orders"]]
        for outcome in case.expect:
            if outcome not in listed:
                yield Problem(case, "expect", f"{outcome} is not an order within the tolerance")
        for outcome, order in zip(listed, answer["orders"], strict=True):
            if outcome not in case.expect:
                delay = order["delay_ms"]
                yield Problem(case, "expect", f"{outcome} is also legal, at {delay} ms of delay")


def _of_forbid(case: Case, forbid: Outcome) -> Iterator[Problem]:
    answer = oracle.check(
        case.path, forbid.stdout.encode(), exit_code=forbid.exit_code, profile=case.profile or None
    )
    if answer["legal"] and answer["delay_ms"] <= FORBID_MARGIN_MS:
        yield Problem(case, "forbid", f"{forbid} is legal at {answer['delay_ms']} ms of delay")
    elif answer["legal"] is None and (answer.get("min_delay_ms") or 0) <= FORBID_MARGIN_MS:
        yield Problem(case, "forbid", f"undecided: {answer['cause']['message']}")


def _of_orders(case: Case, answer: oracle.Json) -> list[Problem]:
    found = list(_of_expect(case, answer))
    ruled_out = answer.get("verdict") == "guaranteed" and case.forbid not in case.expect
    if found or ruled_out or case.forbid is None:
        return found
    return list(_of_forbid(case, case.forbid))


def problems(cases: Sequence[Case]) -> list[Problem]:
    rules = oracle.rules()
    found = [problem for case in cases for problem in _of_front_matter(case, rules)]
    found += [problem for case in cases for problem in _of_level(case, rules)]
    found += _twins(cases)
    for profile in sorted({case.profile for case in cases}):
        group = [case for case in cases if case.profile == profile and case.expect]
        try:
            answers = oracle.orders_of_each([case.path for case in group], profile=profile or None)
        except oracle.OracleError as error:
            found += [Problem(case, "profile", str(error)) for case in group]
            continue
        for case, answer in zip(group, answers, strict=True):
            found += _of_orders(case, answer)
    return sorted(found, key=lambda problem: (problem.case.name, problem.line))
