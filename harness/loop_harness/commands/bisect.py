"""Find the first of a list of builds, oldest first, on which a case's result changes.

A build is anything that --target takes, or a command with {}. One that cannot run the case is
passed over. Exits 1 when a change is found, and 0 when the first and last builds agree.

examples:
  loop-harness bisect race.js builds/*/bin/node --profile node24
  git bisect run sh -c 'make || exit 125; loop-harness run race.js --command "./js {}" --git-bisect'
"""

import argparse
import contextlib
from pathlib import Path

from loop_harness.commands import options
from loop_harness.errors import FINDING, FINE, UNDECIDED, UserError
from loop_harness.gate import changes, judge, runner
from loop_harness.gate.record import Result
from loop_harness.suite import case, selection
from loop_harness.suite.case import Case
from loop_harness.support.terminal import printable
from loop_harness.targets import targets


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("case", metavar="CASE", help="a file, or a case of the suite")
    add("builds", nargs="+", metavar="BUILD")
    add(
        "--profile",
        default=targets.DEFAULT_PROFILE,
        metavar="P",
        help="the one profile that judges every build (default %(default)s)",
    )
    add("--config", type=Path, metavar="FILE", help="named targets")
    add("--prelude", type=Path, metavar="FILE", help="run this before the case")
    add("--repeat", type=options.count, default=5, metavar="N", help="runs per build (default 5)")
    add("--timeout", type=options.seconds, default=targets.DEFAULT_TIMEOUT, metavar="SECONDS")


def _try(subject: Case, build: str, args: argparse.Namespace) -> Result | None:
    if "{}" in build:
        target: targets.Target = targets.from_command(build, build, args.timeout, args.prelude)
    else:
        target = targets.named(build, args.config, args.timeout, args.prelude)
    target.profile = args.profile
    trial = runner.Trial(subject, target)
    with contextlib.closing(target):
        runner.run([trial], runner.Settings(timeout=args.timeout, repeat=args.repeat), lambda: None)
    if trial.error or not trial.result:
        raise UserError(trial.error)
    result = trial.result
    judged = result.wrong or result.status == "pass"
    detail = " | ".join(result.outcome)[:160] if judged else result.message
    print(printable(f"{result.status:<9} {build}: {detail}"))
    return result if judged else None


def main(args: argparse.Namespace) -> int:
    cases = case.discover(selection.expand(args.case))
    if len(cases) != 1 or len(args.builds) < 2:
        raise UserError("bisect takes one case and at least two builds")
    judge.require_profile(args.profile)
    builds: list[str] = args.builds
    results: dict[int, Result | None] = {}

    def first_judged(candidates: list[int]) -> tuple[int, Result] | None:
        for index in candidates:
            if index not in results:
                results[index] = _try(cases[0], builds[index], args)
            if result := results[index]:
                return index, result
        return None

    everything = list(range(len(builds)))
    oldest, newest = first_judged(everything), first_judged(everything[::-1])
    if not oldest or not newest or oldest[0] == newest[0]:
        print("fewer than two builds could be judged")
        return UNDECIDED
    (low, before), (high, after) = oldest, newest
    if not changes.between(before, after):
        print("no change between the first build and the last")
        return FINE
    while middle := first_judged(
        sorted(range(low + 1, high), key=lambda i: abs(2 * i - low - high))
    ):
        if changes.between(before, middle[1]):
            high, after = middle
        else:
            low = middle[0]
    # One case alone shows which rule is broken only by the very outcome that it forbids.
    outcomes = [case.Outcome(each.stdout, each.exit_code) for each in (before, after) if each.wrong]
    rule = f"; rule {cases[0].rule}" if cases[0].rule and cases[0].forbid in outcomes else ""
    print(printable(f"first change: {builds[high]} ({changes.between(before, after)}{rule})"))
    if high - low > 1:
        print(printable(f"or one that could not be judged: {', '.join(builds[low + 1 : high])}"))
    return FINDING
