"""Rewrites reports/ and the README's table. Run it as ./dev reports [--keep-expectations].

Only the loops that the model does not describe get expectations. A failure on Node, libuv or
Chromium is a fault of the model or of a case, and makes this command fail.
"""

import os
import re
import sys
from pathlib import Path

from loop_harness import cli
from loop_harness.errors import BAD_INPUT, INTERRUPTED
from loop_harness.gate import record
from loop_harness.suite.case import LEVELS
from loop_harness.support import files

ORIGINALS = ("node18", "node20", "node22", "node24", "node26", "libuv", "chromium")
IMITATIONS = ("bun", "deno", "fake-timers", "qjs", "gjs")
KNOWN = "--expectations=reports/expectations"
RECORD = "build/matrix.json"
TABLE = re.compile(r"(?<=<!-- matrix -->\n).*(?=<!-- /matrix -->)", re.DOTALL)


def harness(*arguments: str) -> int:
    status = cli.main(arguments)
    if status in (BAD_INPUT, INTERRUPTED):
        sys.exit(status)
    return status


def run(targets: tuple[str, ...], *options: str) -> record.Record:
    harness("run", *(f"--target={name}" for name in targets), f"--json={RECORD}", *options)
    return record.load(RECORD)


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


os.environ["LOOP_NODE"] = "node24"  # fake-timers runs in the official build.
if sys.argv[1:] != ["--keep-expectations"]:
    run(IMITATIONS, KNOWN, "--update-expectations")
matrix, imitations = run(ORIGINALS), run(IMITATIONS, KNOWN)
matrix.results = sorted(matrix.results + imitations.results, key=lambda result: result.case)
matrix.targets += imitations.targets
matrix.seconds += imitations.seconds
record.save(matrix, RECORD)
harness("report", RECORD, "--markdown=reports/matrix.md", "--html=reports/matrix.html")
table = headline(matrix)
files.write_text("README.md", TABLE.sub(lambda _: table, Path("README.md").read_text("utf-8")))
harness("claims")
sys.exit(matrix.exit_status())
