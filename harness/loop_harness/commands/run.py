"""Run cases on real event loops, and ask the oracle whether each outcome is legal.

examples:
  loop-harness run                                    the suite on Node and on libuv
  loop-harness run --command './my-runtime {}' --level spec,documented
  loop-harness run --target bun --expectations bun.yml --update-expectations
  loop-harness run --target bun --expectations bun.yml --junit report.xml
  loop-harness run race.js --target node --repeat 200
  loop-harness run --command 'qjs --std {}' --prelude timers.js
  loop-harness run --outputs cases-out                what an exported folder's runs saved
"""

import argparse
import contextlib
import sys
import time
from pathlib import Path
from typing import TextIO

from loop_harness import reports
from loop_harness.commands import options
from loop_harness.errors import FINDING, FINE, UserError
from loop_harness.gate import causes, expectations, judge, record, runner
from loop_harness.gate.record import Record
from loop_harness.gate.runner import Trial
from loop_harness.oracle import OracleError
from loop_harness.reports import console
from loop_harness.suite import probes, selection, sharding
from loop_harness.suite.case import Case
from loop_harness.support import files
from loop_harness.support.terminal import printable
from loop_harness.targets import exported, targets
from loop_harness.targets.targets import Target

LEARNING_RUNS = 10
GIT_BISECT_SKIP = 125


def add_arguments(parser: argparse.ArgumentParser) -> None:
    selection.add_arguments(parser)
    targets.add_arguments(parser)
    add = parser.add_argument
    add("--outputs", type=Path, metavar="DIR", help="judge the outputs saved in an exported folder")
    add("--list", action="store_true", help="print the selected cases, and run nothing")
    options.add_jobs_and_timeout(parser, runner.DEFAULT_JOBS, targets.DEFAULT_TIMEOUT)
    add("--repeat", type=options.count, metavar="N", help="run N times, and show the orders seen")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    sharding.add_argument(parser)
    add(
        "--expectations",
        type=Path,
        metavar="PATH",
        help="known failures: one target's file, or a folder of TARGET.yml files",
    )
    add(
        "--update-expectations",
        action="store_true",
        help=f"rewrite them from {LEARNING_RUNS} runs of each selected case, or --repeat",
    )
    add(
        "--git-bisect",
        action="store_true",
        help=f"exit {GIT_BISECT_SKIP} for a build that cannot be judged, as git bisect run expects",
    )
    add("--verbose", "-v", action="store_true", help="print every result")
    add("--json", metavar="FILE", help="write the record (- for stdout)")
    reports.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    if args.update_expectations and not args.expectations:
        raise UserError("--update-expectations needs --expectations PATH")
    if args.update_expectations and args.fail_fast:
        raise UserError("--update-expectations cannot be used with --fail-fast")
    if not args.outputs:
        return _main(selection.select(args), args, None)
    if args.target or args.command or args.prelude or args.repeat:
        raise UserError(
            "--outputs runs nothing: leave out --target, --command, --prelude, --repeat"
        )
    with contextlib.closing(exported.Outputs(args.outputs)) as saved:
        targets.override(saved, args)
        return _main(selection.among(saved.cases, args), args, saved)


def _main(cases: list[Case], args: argparse.Namespace, saved: exported.Outputs | None) -> int:
    if args.list:
        for case in cases:
            if sharding.owns(args.shard, case.name):
                print("\t".join(map(printable, (case.name, case.level, case.rule, case.claim))))
        return FINE
    if not args.git_bisect:
        return _gate(cases, args, saved).exit_status()
    try:
        outcome = _gate(cases, args, saved)
    except UserError as error:
        print(f"loop-harness: {printable(str(error))}", file=sys.stderr)
        return GIT_BISECT_SKIP
    if outcome.exit_status() == FINDING:
        return FINDING
    judged = all(result.status not in ("skip", "undecided") for result in outcome.results)
    return FINE if judged else GIT_BISECT_SKIP


def _gate(cases: list[Case], args: argparse.Namespace, saved: exported.Outputs | None) -> Record:
    out = sys.stderr if reports.takes_stdout(args) else sys.stdout
    started = time.time()
    settings = runner.Settings(
        jobs=args.jobs,
        timeout=args.timeout,
        repeat=args.repeat or (LEARNING_RUNS if args.update_expectations else 1),
        fail_fast=args.fail_fast,
        learn=args.update_expectations,
    )
    choice = contextlib.nullcontext([saved]) if saved else targets.selected(args, ["node", "libuv"])
    with choice as some:
        chosen: list[Target] = list(some)
        known = _Expectations(args, chosen, cases)
        destinations = [args.json, *(getattr(args, name) for name in reports.FORMATS)]
        files.require_writable(*destinations, *(known.paths.values() if known.updating else ()))
        files.require_apart(destinations, [*known.paths.values(), *(case.path for case in cases)])
        trials = _plan(cases, chosen, known, args.shard)
        if sys.stderr.isatty():  # Whoever is watching need not wait for every case to fail.
            _show_trouble(chosen, sys.stderr)
        with console.progress(len(trials) * settings.repeat) as advance:
            complete = runner.run(trials, settings, advance)
    outcome = runner.record_of(trials, chosen, started, complete)
    outcome.shard = sharding.stamped(args.shard, (f"{c.name} {c.hash}" for c in cases))
    if saved:
        saved.relabel(outcome)
    causes.explain(outcome)
    if args.update_expectations:
        _give_reasons(trials, outcome)
    console.show(outcome, out, verbose=args.verbose, histograms=bool(args.repeat))
    _show_trouble(chosen, out)
    if args.update_expectations:
        known.rewrite(trials, out)
    if args.json:
        record.save(outcome, args.json)
    reports.write(outcome, args)
    if errors := [trial.error for trial in trials if trial.error]:
        raise UserError(errors[0])
    return outcome


def _give_reasons(trials: list[Trial], outcome: Record) -> None:
    """The sentence of its cause becomes the reason of each entry that the user has given none."""
    explained = [cause for cause in outcome.causes if cause.kind != "unexplained"]
    summaries = {(name, cause.target): cause.summary for cause in explained for name in cause.cases}
    for trial in trials:
        if trial.entry and trial.result and trial.result.wrong:
            summary = summaries.get((trial.case.name, trial.target.name), trial.result.message)
            trial.entry = expectations.with_reason(trial.entry, trial.runs, summary)
            trial.result.reason = trial.entry.reason


def _show_trouble(chosen: list[Target], out: TextIO) -> None:
    for target in chosen:
        if target.trouble:
            what = f"{target.name} did not answer the probe, so nothing is skipped"
            more = " (see loop-harness doctor)" * target.repeatable
            print(printable(f"{what}: {target.trouble}{more}"), file=out)


class _Expectations:
    """The expectations of the chosen targets."""

    def __init__(self, args: argparse.Namespace, chosen: list[Target], cases: list[Case]) -> None:
        everything = selection.is_whole_suite(args) and not args.outputs
        self.updating: bool = args.update_expectations
        self.whole_suite = everything and not args.shard
        self.paths: dict[str, Path] = {}
        if args.expectations:
            names = [target.name for target in chosen]
            self.paths = expectations.paths(
                args.expectations, names, create=args.update_expectations
            )
        self.files = {name: expectations.load(path) for name, path in self.paths.items()}
        if everything:
            self._note_strangers({case.name for case in cases})

    def _note_strangers(self, names: set[str]) -> None:
        for target, known in self.files.items():
            for name in sorted(known.cases.keys() - names):
                place = f"{self.paths[target]}:{known.cases[name].line}"
                print(printable(f"{place}: {name} is not a case of the suite"), file=sys.stderr)

    def trial(self, case: Case, target: Target) -> Trial:
        if known := self.files.get(target.name):
            return Trial(case, target, known.entry(case), None if self.updating else known.lacks)
        return Trial(case, target)

    def rewrite(self, trials: list[Trial], out: TextIO) -> None:
        """What these trials do not speak of stays as it is, in the file as it is by now."""
        for name, path in self.paths.items():
            own = [trial for trial in trials if trial.target.name == name]
            with expectations.editing(path) as known:
                if self.whole_suite:
                    known.lacks.clear()
                for trial in own:
                    if trial.runs[0].status != "skip":
                        known.lacks.difference_update(probes.probed_for(trial.case))
                    known.cases.pop(trial.case.name, None)
                    if trial.entry and trial.entry.outcomes:
                        known.cases[trial.case.name] = trial.entry
                known.lacks.update(run.lacks for trial in own for run in trial.runs if run.lacks)
            lacks = f", {len(known.lacks)} causes of skips" * bool(known.lacks)
            print(printable(f"wrote {path}: {len(known.cases)} known to fail{lacks}"), file=out)


def _plan(
    cases: list[Case], chosen: list[Target], known: _Expectations, shard: record.Shard | None
) -> list[Trial]:
    for target in chosen:
        try:
            judge.require_profile(target.profile)
        except OracleError as error:
            raise UserError(f"no profile to judge {target.name} by: {error}") from error
    trials = [
        known.trial(case, target)
        for case in cases
        for target in chosen
        if runner.applies(case, target)
    ]
    if not trials:
        raise UserError("no case was selected: these are for the browser, so use --target chromium")
    return [trial for trial in trials if sharding.owns(shard, trial.case.name)]
