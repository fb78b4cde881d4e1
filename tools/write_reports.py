"""Rewrites reports/ and the README's table. Run it as ./dev reports [TARGET...].

Only the loops that the model does not describe get expectations. A failure on Node, libuv or
Chromium is a fault of the model or of a case, and makes this command fail.

Each target's record is kept in build/reports. With targets named, only those run, and the others
are taken from there. Each target runs the suite once; to learn its expectations, ten times.
"""

import argparse
import os
import re
import sys
import time
from pathlib import Path

from loop_harness import cli
from loop_harness.errors import BAD_INPUT, INTERRUPTED
from loop_harness.gate import causes, record
from loop_harness.suite import case
from loop_harness.suite.case import LEVELS
from loop_harness.support import files

ORIGINALS = ("node18", "node20", "node22", "node24", "node26", "libuv", "chromium")
IMITATIONS = ("bun", "deno", "fake-timers", "qjs", "gjs")
TARGETS = ORIGINALS + IMITATIONS
KNOWN = "--expectations=reports/expectations"
RECORDS = Path("build/reports")
MATRIX = "build/matrix.json"
TABLE = re.compile(r"(?<=<!-- matrix -->\n).*(?=<!-- /matrix -->)", re.DOTALL)


def harness(*arguments: str) -> None:
    if (status := cli.main(arguments)) in (BAD_INPUT, INTERRUPTED):
        sys.exit(status)


def run(target: str, args: argparse.Namespace) -> None:
    words = ["run", f"--target={target}", *([f"--jobs={args.jobs}"] if args.jobs else [])]
    if target in IMITATIONS:
        words.append(KNOWN)
        if not args.keep_expectations:
            harness(*words, "--update-expectations", f"--repeat={args.repeat}")
    harness(*words, f"--json={RECORDS / target}.json")


def up_to_date(target: str, hashes: dict[str, str]) -> record.Record | None:
    """Its record, unless a case has changed since."""
    if not (path := RECORDS / f"{target}.json").exists():
        return None
    kept = record.load(path)
    return kept if all(hashes.get(each.name) == each.hash for each in kept.cases) else None


def headline(matrix: record.Record) -> str:
    level_of = {case.name: case.level for case in matrix.cases}
    rows = [["Target", "Version", *(f"`{level}`" for level in LEVELS), "Skipped", "Undecided"]]
    rows.append(["---"] * len(rows[0]))
    for target in matrix.targets:
        results = [result for result in matrix.results if result.target == target.name]
        judged = [result for result in results if result.status not in ("skip", "undecided")]
        levels = ([r for r in judged if level_of[r.case] == level] for level in LEVELS)
        scores = [f"{sum(not r.wrong for r in each)}/{len(each)}" for each in levels]
        others = [str(sum(r.status == s for r in results)) for s in ("skip", "undecided")]
        rows.append([target.name, target.version, *scores, *others])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def publish(matrix: record.Record) -> None:
    for result in matrix.results:  # Stack traces name the folder of the environment.
        result.stderr = result.stderr.replace(f"{sys.prefix}/", "")
    causes.explain(matrix)  # A kept record may be older than the library of diagnoses.
    record.save(matrix, MATRIX)
    harness("report", MATRIX, "--markdown=reports/matrix.md", "--html=reports/matrix.html")
    table = headline(matrix)
    files.write_text("README.md", TABLE.sub(lambda _: table, Path("README.md").read_text("utf-8")))
    harness("claims")


def main() -> int:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser("./dev reports", description=__doc__, formatter_class=layout)
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help=f"of {', '.join(TARGETS)} (default all)")
    add("--keep-expectations", action="store_true", help="hold the targets to their files")
    add("--repeat", type=int, default=10, metavar="N", help="runs to learn from (default 10)")
    add("--jobs", type=int, metavar="N", help="runs at once")
    args = parser.parse_args()
    if unknown := set(args.targets).difference(TARGETS):
        parser.error(f"no such target: {', '.join(sorted(unknown))}")
    os.environ["LOOP_NODE"] = "node24"  # fake-timers runs in the official build.
    seconds = {}
    for target in args.targets or TARGETS:
        started = time.monotonic()
        run(target, args)
        seconds[target] = time.monotonic() - started
        print(f"{target} took {seconds[target]:.0f} s", flush=True)
    print(f"in all {sum(seconds.values()):.0f} s")
    hashes = {each.name: each.hash for each in case.discover()}
    records = {target: kept for target in TARGETS if (kept := up_to_date(target, hashes))}
    matrix = record.joined(list(records.values()))
    if missing := [target for target in TARGETS if target not in records]:
        print(f"the matrix is not written until these have run too: {' '.join(missing)}")
    else:
        publish(matrix)
    return matrix.exit_status()


sys.exit(main())
