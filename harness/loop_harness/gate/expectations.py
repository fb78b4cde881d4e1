"""Known failures: one YAML file per target, with a reason and the wrong outcome for each case."""

import contextlib
import fcntl
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from loop_harness.errors import UserError
from loop_harness.gate import causes
from loop_harness.gate.record import Result
from loop_harness.suite import features, probes
from loop_harness.suite.case import Case
from loop_harness.support import files, yaml_nodes

FORMAT = 1
SIZE_LIMIT = 64 << 20
PINNED_LINES = 200

_HEADER = """\
# Known failures, for loop-harness run --expectations. --update-expectations rewrites this file
# and keeps each reason. "flaky: true" marks a case that is wrong only in some runs. "lacks" lists
# the causes for which a case may be skipped.
"""

_ENDING = re.compile(r"<(?:exit \d+|signal \d+|killed)>")
_WRONG_LINE = re.compile(r"(?:line \d+ is|the output ends) .*, where only .* can come")

Lines = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    reason: str
    outcomes: frozenset[Lines]
    flaky: bool = False
    line: int = field(default=0, compare=False)

    def pins(self, result: Result) -> bool:
        """A fault that varies can have too many outcomes to list: then its start must match."""
        if len(self.outcomes) == 1 or result.status != "fail":
            return result.wrong and pin(result) in self.outcomes
        head, own = slice(result.first_bad_line), pin(result)
        return any(
            (lines[head], ending(lines)) == (own[head], ending(own)) for lines in self.outcomes
        )


@dataclass
class Known:
    """One target's file."""

    cases: dict[str, Entry] = field(default_factory=dict)
    flaky_features: dict[str, str] = field(default_factory=dict)  # Feature to reason.
    lacks: set[str] = field(default_factory=set)

    def entry(self, case: Case) -> Entry | None:
        """Its own entry or, if it uses a flaky feature, one that asks only for a pass."""
        if case.name in self.cases or not self.flaky_features:
            return self.cases.get(case.name)
        reason = next(filter(None, map(self.flaky_features.get, probes.needs(case))), None)
        return Entry(reason, frozenset(), flaky=True) if reason else None


def ending(lines: Lines) -> str:
    """The line that says how a run ended, or "" for exit code 0."""
    return lines[-1] if lines and _ENDING.fullmatch(lines[-1]) else ""


def pin(result: Result) -> Lines:
    """A runaway's output ends at a different place each time, so only its start is pinned."""
    lines = result.outcome
    if result.exit_code is None:
        lines = (*lines[:-1][: result.first_bad_line or 0], lines[-1])
    return lines if len(lines) <= PINNED_LINES else (*lines[:PINNED_LINES], "<more>")


def paths(location: Path, targets: Sequence[str], *, create: bool) -> dict[str, Path]:
    """The file of each target. `location` is one target's file, or a folder of NAME.yml files."""
    if not create and not location.exists():
        raise UserError(f"{location}: no such file or folder; make it with --update-expectations")
    if location.is_dir() or not (location.suffix or location.exists()):
        return {t: location / (re.sub(r"[^\w.+-]+", "-", t).strip(".-") + ".yml") for t in targets}
    if len(targets) > 1:
        raise UserError(f"{location} is one target's file: give a folder, or a single target")
    return {targets[0]: location}


def load(path: Path) -> Known:
    if not path.exists():
        return Known()
    return yaml_nodes.read(path, files.read_text(path, SIZE_LIMIT), _known)


def _known(root: yaml.Node) -> Known:
    found = dict(yaml_nodes.members(root))
    if "format" in found and yaml_nodes.text(found["format"]) != str(FORMAT):
        raise yaml_nodes.refuse(found["format"], f"this release reads only format {FORMAT}")
    known = Known()
    for key, node in yaml_nodes.members(root, ("format", "lacks", "flaky-features", "cases")):
        if key == "cases" and node.value:
            known.cases = {name: _entry(entry) for name, entry in yaml_nodes.members(node)}
        elif key == "lacks" and node.value:
            known.lacks = set(yaml_nodes.texts(node))
        elif key == "flaky-features" and node.value:
            listed = yaml_nodes.members(node, features.LISTED)
            known.flaky_features = {name: _reason(reason, reason) for name, reason in listed}
    return known


def _reason(node: yaml.Node | None, entry: yaml.Node) -> str:
    if node is None or not yaml_nodes.text(node).strip():
        raise yaml_nodes.refuse(entry, "this entry needs a reason")
    return yaml_nodes.text(node)


def _entry(node: yaml.Node) -> Entry:
    fields = dict(yaml_nodes.members(node, ("reason", "outcomes", "flaky")))
    reason = _reason(fields.get("reason"), node)
    if "outcomes" not in fields:
        raise yaml_nodes.refuse(node, "this entry needs the wrong outcomes")
    flaky = yaml_nodes.text(fields["flaky"]) if "flaky" in fields else "false"
    if flaky not in ("true", "false"):
        raise yaml_nodes.refuse(fields["flaky"], "flaky must be true or false")
    outcomes = frozenset(yaml_nodes.orders(fields["outcomes"]))
    return Entry(reason, outcomes, flaky == "true", node.start_mark.line)


def save(path: Path, known: Known) -> None:
    """Entries with one reason stand together."""
    cases = {
        name: {
            "reason": entry.reason,
            **({"flaky": True} if entry.flaky else {}),
            "outcomes": sorted(map(list, entry.outcomes)),
        }
        for name, entry in sorted(known.cases.items(), key=lambda item: (item[1].reason, item[0]))
    }
    sections = {"lacks": sorted(known.lacks), "flaky-features": known.flaky_features}
    head = {key: section for key, section in sections.items() if section}
    text = _dump({"format": FORMAT, **head}, False) + _dump({"cases": cases}, None)
    files.write_text(path, _HEADER + text)


@contextlib.contextmanager
def editing(path: Path) -> Iterator[Known]:
    """The file as it is now, saved on the way out. Other runs that update it wait their turn."""
    folder = path.resolve().parent  # A lock on the file would be lost when that is replaced.
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield (known := load(path))
        save(path, known)
    finally:
        os.close(descriptor)


def _dump(value: object, flow_style: bool | None) -> str:
    return yaml.dump(
        value,
        Dumper=yaml.CSafeDumper,
        default_flow_style=flow_style,
        sort_keys=False,
        allow_unicode=True,
        width=1000,
    )


def learn(old: Entry | None, runs: Iterable[Result]) -> Entry | None:
    """The entry that these runs of one case call for. What is rare, passing does not disprove."""
    judged = [run for run in runs if run.wrong or run.status == "pass"]
    wrong = [run for run in judged if run.wrong]
    if not wrong:
        return old if old and (old.flaky or not judged) else None
    outcomes = frozenset(map(pin, wrong))
    # A flaky case that is now wrong every time is held to that.
    if old and old.flaky and len(wrong) < len(judged):
        return replace(old, outcomes=old.outcomes | outcomes)
    reason = old.reason if old and old.outcomes else wrong[0].message
    return Entry(reason, outcomes, flaky=len(wrong) < len(judged))


def with_reason(entry: Entry, runs: Iterable[Result], reason: str) -> Entry:
    """A reason that only repeats a cause, or the message of a run, gives way."""
    said = re.sub(r"\A[a-z\d-]+: ", "", entry.reason)
    stock = _WRONG_LINE.fullmatch(said) or any(run.message in (said, entry.reason) for run in runs)
    return replace(entry, reason=reason) if stock or causes.is_summary(entry.reason) else entry


def apply(entry: Entry, result: Result, confirmed: bool, excusable: bool) -> Result:
    """`confirmed`: the runs of the case, taken together, are as the entry says.

    `excusable`: this one is pinned, or only a wrong order.
    """
    result = replace(result, reason=entry.reason, flaky=entry.flaky)
    if result.wrong and confirmed:
        return replace(result, status="expected-fail")
    if result.wrong:
        problem = "not the outcome that is pinned" if entry.outcomes else "not a wrong order"
        problem = (
            "listed as flaky, but wrong in every run" if entry.flaky and excusable else problem
        )
        return replace(result, message=f"{problem}: {result.message}")
    if result.status == "pass" and not confirmed and not entry.flaky:
        message = "fixed: remove its entry, or use --update-expectations"
        return replace(result, status="unexpected-pass", message=message)
    return result


def apply_lacks(lacks: set[str], case: Case, result: Result) -> Result:
    """A skip must be pinned, or a runtime that loses an API would lose its failures with it."""
    if result.status == "skip" and result.lacks not in lacks:
        message = f"a new skip: {result.message}; if that is meant, use --update-expectations"
        return replace(result, status="fail", message=message)
    gained = lacks.intersection(probes.probed_for(case)) if result.status == "pass" else None
    if gained:
        message = f"it has {min(gained)} now: remove that from lacks, or use --update-expectations"
        return replace(result, status="unexpected-pass", message=message)
    return result
