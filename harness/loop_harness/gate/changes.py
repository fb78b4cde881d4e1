"""How the results of two runs differ."""

import tempfile
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from loop_harness import oracle
from loop_harness.errors import UserError
from loop_harness.gate import causes, expectations
from loop_harness.gate.record import CaseInfo, Cause, Record, Result
from loop_harness.suite import case
from loop_harness.suite.stage import Stage
from loop_harness.support import files

Kind = Literal["broken", "fixed", "changed", "added", "removed"]


@dataclass(frozen=True)
class Change:
    kind: Kind
    rule: str
    case: str
    target: str
    old: Result | None
    new: Result | None
    note: str = ""
    cause: Cause | None = None  # Of the new failure if it broke or changed, else of the old one.


def _wrong_outcomes(result: Result) -> set[tuple[str, ...]]:
    return {expectations.pin(result), *(bar.outcome for bar in result.seen if bar.legal is False)}


def between(old: Result, new: Result) -> Kind | None:
    """Two legal outcomes are no change, however they differ: that is a race."""
    if old.wrong and new.wrong:
        return "changed" if _wrong_outcomes(old).isdisjoint(_wrong_outcomes(new)) else None
    if old.right and new.right:
        return None
    if old.right and (new.wrong or new.status == "skip"):
        return "changed" if old.flaky and new.wrong else "broken"
    if old.wrong and new.right:
        return "changed" if new.flaky else "fixed"
    return None if old.status == new.status else "changed"


def _broken_rule(info: CaseInfo, own: Result, other: Result, profile: str) -> str | None:
    """The rule by which `own`'s profile forbids the `other` outcome, if it does."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(info.file)
        try:
            if not file.is_file() or case.load(file).hash != info.hash:
                file = Path(folder, "case").with_suffix(file.suffix)
                files.write_text(file, info.text)
            with Stage(case.load(file)) as stage:
                place = stage.set()
                ours, theirs = (
                    oracle.check(
                        place.file,
                        side.stdout.encode(),
                        cwd=place.cwd,
                        exit_code=side.exit_code,
                        profile=profile,
                    )
                    for side in (own, other)
                )
        except (UserError, ValueError):
            return None
    return str(theirs["rule"] or info.rule) if ours["legal"] and theirs["legal"] is False else None


class _Side:
    def __init__(self, record: Record, by_target: bool) -> None:
        self.results = {(r.case, r.target if by_target else ""): r for r in record.results}
        self.cases = {info.name: info for info in record.cases}
        self.profiles = {target.name: target.profile for target in record.targets}


def _change(key: tuple[str, str], old: _Side, new: _Side) -> Change | None:
    was, now = old.results.get(key), new.results.get(key)
    latest = now or old.results[key]
    info = [side.cases[latest.case] for side in (new, old) if latest.case in side.cases]
    edited = len({each.hash for each in info}) > 1
    kind = between(was, now) if was and now else "added" if now else "removed"
    if kind:
        note = "the case was edited" if edited else ""
        return Change(kind, "", latest.case, latest.target, was, now, note)
    if not (was and now and info and now.right) or edited or was.outcome == now.outcome:
        return None
    # Each is legal by its own profile. That is a race unless one profile forbids the other's.
    before, after = old.profiles.get(was.target), new.profiles.get(now.target)
    if before and after and before != after:
        for own, other, profile in ((now, was, after), (was, now, before)):
            if (broken := _broken_rule(info[0], own, other, profile)) is not None:
                note = f"legal on each, but {before} and {after} differ"
                return Change("changed", broken, now.case, now.target, was, now, note)
    return None


def compare(old: Record, new: Record) -> list[Change]:
    """Targets pair up by name; two records of one target each pair up whatever the names."""
    single = len({r.target for r in old.results}) == len({r.target for r in new.results}) == 1
    before, after = _Side(old, not single), _Side(new, not single)
    keys = sorted(before.results.keys() | after.results.keys())
    found = [change for key in keys if (change := _change(key, before, after))]
    groups = defaultdict(list)
    for change in found:
        groups[change.kind, change.target].append(change)
    explained = {}
    for (kind, _), group in groups.items():
        for change in _with_causes(group, old if kind in ("fixed", "removed") else new):
            explained[change.case, change.target] = change
    return [explained[change.case, change.target] for change in found]


def _with_causes(group: list[Change], record: Record) -> list[Change]:
    """Changes of one kind and target, whose failures are in `record`.

    They are weighed against the cases that passed there. Those that failed all along say nothing.
    """
    sides = [c.old if c.kind in ("fixed", "removed") else c.new for c in group]
    wrong = [replace(s) for s in sides if s and (s.wrong or group[0].kind == "broken")]
    right = [r for r in record.results if wrong and r.right and r.target == wrong[0].target]
    cause_of = {name: c for c in causes.of(wrong, right, record.cases) for name in c.cases}
    return [
        replace(change, cause=cause, rule=cause.rule)
        if (cause := cause_of.get(change.case))
        else change
        for change in group
    ]
