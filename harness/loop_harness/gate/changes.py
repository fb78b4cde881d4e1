"""How the results of two runs differ."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from loop_harness import oracle
from loop_harness.errors import UserError
from loop_harness.gate import expectations
from loop_harness.gate.record import CaseInfo, Record, Result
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


def _is_right(result: Result) -> bool:
    return result.status in ("pass", "unexpected-pass")


def _wrong_outcomes(result: Result) -> set[tuple[str, ...]]:
    return {expectations.pin(result), *(bar.outcome for bar in result.seen if bar.legal is False)}


def between(old: Result, new: Result) -> Kind | None:
    """Two legal outcomes are no change, however they differ: that is a race."""
    if old.wrong and new.wrong:
        return "changed" if _wrong_outcomes(old).isdisjoint(_wrong_outcomes(new)) else None
    if _is_right(old) and _is_right(new):
        return None
    if _is_right(old) and (new.wrong or new.status == "skip"):
        return "changed" if old.flaky and new.wrong else "broken"
    if old.wrong and _is_right(new):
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
        rule = next((each.rule for each in (now, was, *info) if each and each.rule), "")
        note = "the case was edited" if edited else ""
        return Change(kind, rule, latest.case, latest.target, was, now, note)
    if not (was and now and info and _is_right(now)) or edited or was.outcome == now.outcome:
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
    return [change for key in keys if (change := _change(key, before, after))]
