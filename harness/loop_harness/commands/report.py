"""Render the JSON record of a run. With no option, print it as Markdown.

The status is 0 once the reports are written, whatever the run found.

examples:
  loop-harness report run.json --html run.html --junit junit.xml
  loop-harness report run.json --github
"""

import argparse

from loop_harness import reports
from loop_harness.errors import FINE
from loop_harness.gate import causes, record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", help="a file from run --json or merge")
    reports.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    reports.refuse_to_overwrite(args.record, args)
    if not reports.wanted(args):
        args.markdown = "-"
    run = record.load(args.record)
    if not run.causes:  # Records of 0.1.0 have none.
        causes.explain(run)
    reports.write(run, args)
    return FINE
