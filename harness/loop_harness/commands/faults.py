"""Run the suite against faulty loops, and show which cases catch each. A survivor is a finding.

examples:
  loop-harness faults                          every fault, up to its first catch
  loop-harness faults --all ticks-reversed     every case that catches one fault
  loop-harness faults 'clear-*' --cases mine/  how well other cases do
  loop-harness faults --levels                 also, no fault may fail a case of a stronger level
"""

import argparse
import fnmatch
import tempfile
from pathlib import Path

from loop_harness import oracle
from loop_harness.errors import FINDING, FINE, UserError
from loop_harness.gate import diagnoses
from loop_harness.suite import case, faults, levels
from loop_harness.support.terminal import paint, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="GLOB", help="faults, by name or by rule")
    parser.add_argument("--all", action="store_true", help="run every case against each fault")
    parser.add_argument(
        "--levels", action="store_true", help="fail if a case is stronger than a fault it catches"
    )
    parser.add_argument("--cases", action="append", default=[], metavar="PATH")
    parser.add_argument("--list", action="store_true", help="only name the faults")


def _select(patterns: list[str]) -> list[faults.Fault]:
    known = faults.load()
    chosen: dict[faults.Fault, None] = {}
    for pattern in patterns or ["*"]:
        found = [fault for fault in known if fnmatch.filter((fault.name, fault.rule), pattern)]
        if not found:
            raise UserError(f"no fault or rule matches {pattern!r} (see --list)")
        chosen |= dict.fromkeys(found)
    return list(chosen)


def main(args: argparse.Namespace) -> int:
    chosen = _select(args.names)
    if args.list:
        print("\n".join(f"{fault.name} ({fault.rule})" for fault in chosen))
        return FINE
    cases = case.discover(args.cases)
    rules = oracle.rules()
    library = diagnoses.Library() if args.all else diagnoses.load()
    caught = breached = 0
    for fault in chosen:
        level = rules[fault.rule]["level"]
        stronger = levels.stronger_cases(level, cases) if args.levels else []
        breaches, untried = levels.on_record(fault, stronger, library)
        with tempfile.TemporaryDirectory() as folder:
            target = faults.build(fault, Path(folder))
            failures = faults.catchers(fault, target, cases, every=args.all)
            breaches += levels.breaches(fault, target, untried, every=args.all)
        breached += len(breaches)
        caught += bool(failures)
        word = paint("caught  ", "green") if failures else paint("SURVIVED", "red")
        print(f"{word} {fault.name} ({fault.rule})")
        for failure in failures if args.all else failures[:1]:
            print(f"         {printable(f'{failure.case}: {failure.message}')}", flush=True)
        for breach in breaches:
            said = f"{breach.case.name} is {breach.case.level}, but the rule is {level}"
            print(
                f"{paint('LEVEL   ', 'red')} {printable(f'{said}: {breach.message}')}", flush=True
            )
    print(f"{caught} of {len(chosen)} faults caught")
    if args.levels:
        print(f"failures of a case stronger than the fault's rule: {breached}")
    return FINE if caught == len(chosen) and not breached else FINDING
