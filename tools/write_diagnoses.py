"""Brings the library of diagnoses up to date. Run it as ./dev diagnoses.

It tries each new or changed fault on the suite, and each other fault on the new or changed cases.
It saves after each fault, so it can be stopped and started again.
"""

import argparse
import re
import shutil
import tempfile
import time
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from loop_harness import layout
from loop_harness.errors import UserError
from loop_harness.gate import diagnoses
from loop_harness.gate.diagnoses import Diagnosis, Library
from loop_harness.suite import case, faults, features, levels
from loop_harness.suite.case import Case, Outcome
from loop_harness.suite.levels import key_of
from loop_harness.support import process
from loop_harness.targets.targets import DEFAULT_PROFILE

SENTENCES = faults.FOLDER / "sentences.toml"
KEPT_OUTCOMES = 6  # Of one fault on one case. The oracle lists the likeliest first.

Orders = dict[Case, list[Outcome]]


@cache
def is_wrong(each: Case, outcome: Outcome, profile: str) -> bool:
    died_of_a_signal = (outcome.exit_code or 0) < 0
    return died_of_a_signal or levels.fails(each, outcome, profile)


def listed(model: faults.FaultyModel, cases: Sequence[Case]) -> list[list[Outcome]]:
    """The orders of each case; none for a case on which the model dies."""
    try:
        return model.orders_of_each(cases)
    except UserError:
        half = len(cases) // 2
        return listed(model, cases[:half]) + listed(model, cases[half:]) if half else [[]]


def sound_model(profile: str) -> faults.FaultyModel:
    return faults.FaultyModel("sound", layout.built("loop-oracle"), profile)


def preloaded_in_the_oracle(code: str, cases: Sequence[Case], folder: Path) -> Orders:
    """This is far quicker than a start of Node for each case, and gives every order."""
    preload = folder / "preload.cjs"
    preload.write_text((faults.FOLDER / "prelude.js").read_text() + code)
    for topic in {each.path.parent for each in cases}:
        shutil.copytree(topic, folder / topic.name, ignore=_other_cases, dirs_exist_ok=True)
    copies = []
    for each in cases:
        is_module = each.path.suffix == ".mjs" or "esm" in features.used(each.text)
        loading = f"import '{preload}';" if is_module else f"require('{preload}');"
        copies.append(replace(each, path=folder / each.path.parent.name / each.path.name))
        copies[-1].path.write_text(loading + re.sub(r"\A#!.*", "", each.text))
    return dict(zip(cases, listed(sound_model(DEFAULT_PROFILE), copies), strict=True))


def _other_cases(_folder: str, names: list[str]) -> list[str]:
    return list(filter(case.is_case, names))


@cache
def right_outcomes(each: Case, profile: str, preloaded: bool) -> set[Outcome]:
    """What it prints with no fault. Loading a preload may itself change that."""
    if not preloaded:
        return set(listed(sound_model(profile), [each])[0])
    with tempfile.TemporaryDirectory() as folder:
        return set(preloaded_in_the_oracle("", [each], Path(folder))[each])


class Variant:
    """A fault, ready to be tried on cases."""

    def __init__(self, fault: faults.Fault, folder: Path) -> None:
        self.fault, self.folder = fault, folder
        self.preload = fault.change if isinstance(fault.change, faults.Preload) else None
        model = sound_model(DEFAULT_PROFILE) if self.preload else faults.build(fault, folder)
        assert isinstance(model, faults.FaultyModel)
        self.model = model

    def can_affect(self, cases: Sequence[Case]) -> list[Case]:
        in_browser = self.model.profile == "browser"
        suited = [each for each in cases if each.for_browser == in_browser]
        near = set(levels.within_reach(self.preload, suited) if self.preload else suited)
        return [each for each in suited if each in near or each.rule == self.fault.rule]

    def _orders(self, cases: Sequence[Case]) -> Orders:
        if not self.preload:
            return dict(zip(cases, listed(self.model, cases), strict=True))
        orders = preloaded_in_the_oracle(self.preload.code, cases, self.folder)
        # A preload that has no effect here may need to come before the entry file is even read.
        idle = all(set(outcomes).issubset(each.expect) for each, outcomes in orders.items())
        for_node = {
            c.name: c for c in cases if not orders[c] or (idle and c.rule == self.fault.rule)
        }
        if for_node:
            node = faults.build(self.fault, self.folder)
            for failure in faults.catchers(self.fault, node, list(for_node.values()), every=True):
                orders[for_node[failure.case]] = [Outcome(failure.stdout, failure.exit_code)]
        return orders

    def failures(self, cases: Sequence[Case]) -> dict[Case, tuple[list[Outcome], bool]]:
        """Each case that it can fail, with the wrong outcomes and whether it can also pass."""
        found, profile = {}, self.model.profile
        for each, outcomes in self._orders(cases).items():
            if not each.profile and set(outcomes).issubset(each.expect):
                continue
            right = right_outcomes(each, profile, bool(self.preload))
            new = [outcome for outcome in outcomes if outcome not in right][:KEPT_OUTCOMES]
            if bad := [outcome for outcome in new if is_wrong(each, outcome, profile)]:
                found[each] = bad, len(bad) < len(new) or not right.isdisjoint(outcomes)
        return found


def extended(known: Diagnosis, fault: faults.Fault, cases: Sequence[Case]) -> Diagnosis:
    with tempfile.TemporaryDirectory() as folder:
        variant = Variant(fault, Path(folder))
        found = variant.failures(variant.can_affect(cases))
    wrong = {
        key_of(each): [diagnoses.outcome_key(o.stdout, o.exit_code) for o in outcomes]
        for each, (outcomes, _) in found.items()
    }
    racy = [key_of(each) for each, (_, can_pass) in found.items() if can_pass]
    return replace(known, wrong=known.wrong | wrong, racy=known.racy + racy)


def carried_over(old: Library, all_faults: Sequence[faults.Fault], keys: Sequence[str]) -> Library:
    """What still holds of the old library, with a place for each new fault and case."""
    sentences = tomllib.loads(SENTENCES.read_text())
    current = set(keys)
    library = Library(list(dict.fromkeys([*filter(current.__contains__, old.cases), *keys])))
    for fault in all_faults:
        if not (as_if := sentences.get(fault.name)):
            raise SystemExit(f"{SENTENCES} has no sentence for {fault.name}")
        library.faults.append(new := Diagnosis(fault.name, fault.rule, as_if, fault.hash))
        # One that failed nothing gets another try: the oracle may have come to decide its cases.
        if (known := old.find(fault.name, fault.hash)) and known.wrong:
            new.tried = len(current.intersection(old.cases[: known.tried]))
            new.wrong = {key: outcomes for key, outcomes in known.wrong.items() if key in current}
            new.racy = [key for key in known.racy if key in current]
    return library


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("redo", nargs="*", metavar="GLOB", help="run these faults afresh")
    parser.add_argument("--jobs", type=int, default=process.cores(), help="faults at once")
    args = parser.parse_args()
    started = time.monotonic()
    cases, all_faults = {key_of(each): each for each in case.discover()}, faults.load()
    old = diagnoses.load()
    old.faults = [f for f in old.faults if not any(fnmatch(f.name, glob) for glob in args.redo)]
    library = carried_over(old, all_faults, list(cases))

    def bring_up_to_date(index: int) -> tuple[int, Diagnosis]:
        known = library.faults[index]
        new = [cases[key] for key in library.cases[known.tried :]]
        try:
            done = extended(known, all_faults[index], new)
            return index, replace(done, tried=len(cases))
        except UserError as error:
            print(f"{known.name}: {error}")
            return index, known

    behind = [index for index, each in enumerate(library.faults) if each.tried < len(cases)]
    for count, (index, done) in enumerate(process.parallel(bring_up_to_date, behind, args.jobs), 1):
        library.faults[index] = done
        diagnoses.save(library)
        progress = f"{count}/{len(behind)}, {time.monotonic() - started:.0f} s"
        print(f"{progress}: {done.name} fails {len(done.wrong)}", flush=True)
    diagnoses.save(library)
    if left := [each.name for each in library.faults if each.tried < len(cases)]:
        raise SystemExit(f"not brought up to date: {', '.join(left)}")


if __name__ == "__main__":
    main()
