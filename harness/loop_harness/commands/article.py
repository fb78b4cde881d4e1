"""Check what tutorials say about the output of their JavaScript snippets.

Takes Markdown, MDX, HTML and plain text. Snippets run only in the oracle, where they touch no
file, network or process, unless you ask for --run-on.

examples:
  loop-harness article tutorial.md
  loop-harness article docs/ --github --junit claims.xml
  loop-harness article old-post.html --profile node10 --pictures why/

exit status: 0 every claim holds, 1 a claim is wrong, a race or misprinted,
2 unreadable input, 3 a claim is unchecked or there is nothing to check"""

import argparse
import contextlib
import re
import sys
from pathlib import Path

from loop_harness import reports
from loop_harness.article import check, directives, readers, report, runs
from loop_harness.commands import options
from loop_harness.errors import UserError
from loop_harness.support import files
from loop_harness.targets import targets


def _tolerance(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,9}|inf", text):
        raise argparse.ArgumentTypeError(f"expected whole milliseconds or inf, not {text!r}")
    return text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument("--profile", default="", metavar="P", help="where the text names none")
    parser.add_argument("--module", default="", choices=directives.MODULES, help="likewise")
    parser.add_argument("--tolerance", type=_tolerance, metavar="MS", help="(default 10)")
    parser.add_argument(
        "--time-limit",
        type=options.seconds,
        default=check.Options.time_limit,
        metavar="SECONDS",
        help="of the search, for each snippet (default %(default)g)",
    )
    parser.add_argument("--json", metavar="FILE", help="write the claims; - is stdout")
    parser.add_argument(
        "--pictures", type=Path, metavar="DIR", help="write a page per finding that shows why"
    )
    parser.add_argument(
        "--run-on",
        action="append",
        default=[],
        metavar="TARGET",
        help="also run each claim's code on this real runtime, with your rights: trusted text only",
    )
    reports.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    console = sys.stderr if reports.takes_stdout(args) else sys.stdout
    documents = readers.discover(args.paths)
    for document in documents:
        reports.refuse_to_overwrite(document, args)
    if args.json and Path(args.json).resolve() in map(Path.resolve, documents):
        raise UserError(f"--json would overwrite {args.json}")
    runs.expect_profile(args.profile, "--profile")
    with contextlib.ExitStack() as stack:
        real = [stack.enter_context(contextlib.closing(targets.named(n))) for n in args.run_on]
        setting = runs.Setting(args.profile, args.module)
        chosen = check.Options(setting, args.tolerance, args.time_limit, args.pictures, real)
        outcome = check.check(documents, chosen)
    report.show(outcome, console)
    if args.json:
        files.write_text(args.json, report.as_json(outcome))
    if reports.wanted(args):
        reports.write(report.as_report(outcome), args)
    return outcome.exit_status()
