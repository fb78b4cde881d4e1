"""Run generated programs on real loops, and shrink each illegal outcome to a case file.

A seed always gives the same program for the same features and size.

examples:
  loop-harness fuzz                                   200 programs on Node
  loop-harness fuzz --target bun --fail-fast          find one difference and shrink it
  loop-harness fuzz --count 10000 --shard 1/4 --json shard-1.json
  loop-harness fuzz --surface elapsed                 programs that branch on the time
  loop-harness fuzz --surface basic --emit programs   only write the programs
"""

import argparse
import shlex
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import TextIO

from loop_harness import layout, reports
from loop_harness.commands import options
from loop_harness.errors import FINE, UserError
from loop_harness.fuzz import generate
from loop_harness.fuzz.finding import Finding
from loop_harness.fuzz.program import Program, sample_of
from loop_harness.fuzz.stalls import Stalling
from loop_harness.gate import judge, record, runner
from loop_harness.gate.runner import Trial
from loop_harness.reports import console
from loop_harness.suite import selection, sharding
from loop_harness.suite.case import Case
from loop_harness.support import process
from loop_harness.support.terminal import printable
from loop_harness.targets import targets
from loop_harness.targets.targets import CommandTarget, Target

MAX_SIZE = 200


def _whole_number(text: str) -> int:
    if not text.isdecimal() or len(text) > 18:
        raise argparse.ArgumentTypeError(f"expected a whole number, not {text!r}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("programs").add_argument
    add("--seed", type=_whole_number, default=1, metavar="N", help="the first seed (default 1)")
    add("--count", type=options.count, default=200, metavar="N", help="programs (default 200)")
    add(
        "--size",
        type=options.count,
        metavar="N",
        help="statements in the largest program (the default depends on the surface)",
    )
    add("--surface", choices=generate.SURFACES, default="all", help="the family (default all)")
    add(
        "--without-feature",
        action="extend",
        type=options.words,
        default=[],
        metavar="FEATURE",
        help="leave these features out; takes a list with commas",
    )
    add("--emit", type=Path, metavar="FOLDER", help="write the programs there, and run nothing")
    targets.add_arguments(parser)
    add = parser.add_argument
    add(
        "--out",
        type=Path,
        default=Path("findings"),
        metavar="FOLDER",
        help="for the shrunk cases (default %(default)s)",
    )
    add(
        "--shrink",
        type=_whole_number,
        default=5,
        metavar="N",
        help="failures to shrink (default %(default)s)",
    )
    add("--no-stalls", action="store_true", help="never stop the target from outside")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    options.add_jobs_and_timeout(parser, runner.DEFAULT_JOBS, targets.DEFAULT_TIMEOUT)
    sharding.add_argument(parser)
    add("--json", metavar="FILE", help="write the record (- for stdout)")
    reports.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    out = sys.stderr if reports.takes_stdout(args) else sys.stdout
    if args.size and args.size > MAX_SIZE:
        raise UserError(f"--size must be at most {MAX_SIZE}")
    selection.refuse_unknown("feature", args.without_feature, generate.ALL)
    if args.emit:
        programs = _programs(args, _features(args, []))
        for seed, program in programs.items():
            _written(seed, program, args.emit)
        print(printable(f"wrote {len(programs)} programs to {args.emit}"), file=out)
        return FINE
    with targets.selected(args, ["node"]) as chosen:
        for profile in {target.profile for target in chosen}:
            judge.require_profile(profile)
        if not args.no_stalls:
            chosen = [Stalling(t) if type(t) is CommandTarget else t for t in chosen]
        outcome = _fuzz(args, chosen, out)
    if args.json:
        record.save(outcome, args.json)
    reports.write(outcome, args)
    return outcome.exit_status()


def _features(args: argparse.Namespace, chosen: list[Target]) -> frozenset[str]:
    """Those that the user asked for and that every target has."""
    runnable: set[str] = set()
    for sample in map(sample_of, generate.SURFACES[args.surface].forms):
        case = Case("", Path(), sample.source, features=tuple(sample.features))
        if not any(target.lacks(case) for target in chosen):
            runnable.update(case.features)
    usable = frozenset(runnable).difference(args.without_feature)
    if not usable:
        raise UserError("no feature is left to generate programs from")
    return usable


def _programs(args: argparse.Namespace, usable: frozenset[str]) -> dict[int, Program]:
    seeds = range(args.seed, args.seed + args.count)
    owned = (seed for seed in seeds if sharding.owns(args.shard, str(seed)))
    surface = generate.SURFACES[args.surface]
    return {seed: generate.generate(seed, usable, args.size, surface) for seed in owned}


def _written(seed: int, program: Program, folder: Path, *, packaged: bool = False) -> Case:
    path = folder / f"seed-{seed:06}{program.suffix}"
    program.write(path, packaged=packaged)
    return Case(f"fuzz/{path.stem}", path, program.source)


def _fuzz(args: argparse.Namespace, chosen: list[Target], out: TextIO) -> record.Record:
    started, usable = time.time(), _features(args, chosen)
    programs = _programs(args, usable)
    settings = runner.Settings(args.jobs, args.timeout, fail_fast=args.fail_fast)
    with tempfile.TemporaryDirectory() as folder:
        cases = {
            seed: _written(seed, program, Path(folder), packaged=True)
            for seed, program in programs.items()
        }
        trials = [(seed, Trial(case, target)) for seed, case in cases.items() for target in chosen]
        with console.progress(len(trials)) as advance:
            complete = runner.run([trial for _, trial in trials], settings, advance)
    outcome = runner.record_of([trial for _, trial in trials], chosen, started, complete)
    work = [str(args.seed), str(args.count), str(args.size), args.surface, *sorted(usable)]
    outcome.shard = sharding.stamped(args.shard, work)
    for case in outcome.cases:
        case.file = Path(case.file).name
    findings = []
    for seed, trial in trials:
        if result := trial.result:
            result.file = trial.case.path.name
            result.reproduce = _reproduce(args, usable, seed, trial.target)
            if result.wrong:
                findings.append(Finding(seed, programs[seed], trial.target, result))
    console.show(outcome, out)
    _shrink(findings, args, out)
    return outcome


def _reproduce(args: argparse.Namespace, usable: frozenset[str], seed: int, target: Target) -> str:
    words = [layout.harness_command(), "fuzz", "--seed", str(seed), "--count", "1"]
    if args.size:
        words += ["--size", str(args.size)]
    if args.surface != "all":
        words += ["--surface", args.surface]
    if left_out := generate.SURFACES[args.surface].features - usable:
        words += ["--without-feature", ",".join(sorted(left_out))]
    return shlex.join([*words, *target.options()])


def _shrink(findings: list[Finding], args: argparse.Namespace, out: TextIO) -> None:
    """Shrink and save the shortest failures, one of each kind before a second of any."""
    earlier: Counter[tuple[str, str, str]] = Counter()
    ranked = []
    for each in sorted(findings, key=lambda finding: len(finding.program.source)):
        kind = (each.target.name, each.result.status, each.result.rule)
        ranked.append((earlier[kind], each))
        earlier[kind] += 1
    picked = [each for _, each in sorted(ranked, key=lambda pair: pair[0])][: args.shrink]
    out.flush()
    for _ in process.parallel(lambda finding: finding.shrink(args.timeout), picked, args.jobs):
        pass
    saved: set[Program] = set()
    for finding in picked:
        if finding.program not in saved:
            saved.add(finding.program)
            path = finding.save(args.out)
            heading = f"seed {finding.seed} on {finding.target.name} shrinks to {path}"
            print(f"\n{printable(heading)}", file=out)
            for line in path.read_text(encoding="utf-8").splitlines():
                print(f"  {printable(line)}", file=out)
