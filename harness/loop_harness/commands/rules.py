"""Print the named rules as a Markdown page.

example:
  loop-harness rules > docs/rules.md
"""

import argparse

from loop_harness import oracle
from loop_harness.errors import FINE
from loop_harness.reports.markdown import text

_HEAD = """\
# Rules

Explanations, failures, cases and faulty variants cite these names. `loop-harness run --rule NAME`
runs the cases of one. The [level](cases.md#levels) says who promises the rule. The table stands in
`reference/include/loop/rules.def`, and `loop-harness rules > docs/rules.md` rewrites this page.

| Rule | Level | Statement | Source |
|---|---|---|---|"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def main(args: argparse.Namespace) -> int:
    print(_HEAD)
    for name, rule in oracle.rules().items():
        cells = [f"`{name}`", rule["level"], text(rule["statement"]), text(rule["source"])]
        print(f"| {' | '.join(cells)} |")
    return FINE
