"""Check the front matter of cases against their source and against the oracle.

examples:
  loop-harness lint                    the whole suite
  loop-harness lint --fix my-cases/    rewrite each features line first
"""

import argparse

from loop_harness.errors import FINDING, FINE
from loop_harness.suite import case, lint, selection
from loop_harness.support import files
from loop_harness.support.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    selection.add_arguments(parser)
    parser.add_argument("--fix", action="store_true", help="make features match the source")


def main(args: argparse.Namespace) -> int:
    cases = selection.select(args)
    if args.fix:
        for each in cases:
            if each.expect and sorted(each.features) != sorted(lint.needed_features(each)):
                files.write_text(each.path, lint.with_needed_features(each))
        cases = case.discover([each.path for each in cases])
    problems = lint.problems(cases)
    for problem in problems:
        print(printable(f"{problem.case.path}:{problem.line}: {problem.key}: {problem.message}"))
    print(f"cases: {len(cases)}, problems: {len(problems)}")
    return FINDING if problems else FINE
