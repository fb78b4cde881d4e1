"""Check what tutorials say about the order in which their JavaScript snippets print.

Takes Markdown, MDX, HTML and plain text. Snippets run only in the oracle, where they touch no
file, network or process, unless you ask for --run-on.

examples:
  loop-harness article tutorial.md
  loop-harness article docs --exclude drafts --fail-on wrong,race --expectations known.yml
  loop-harness article old-post.html --profile node10 --pictures why/

exit status: 0 every claim holds, 1 a claim is wrong, a race or misprinted,
2 unreadable input, 3 a claim is unchecked or there is nothing to check"""

import argparse
import contextlib
import re
import sys
from pathlib import Path

from loop_harness import reports
from loop_harness.article import check, directives, known, readers, report, runs
from loop_harness.article.judge import ALARMS
from loop_harness.commands import options
from loop_harness.errors import BAD_INPUT, FINDING, FINE, UNDECIDED, UserError
from loop_harness.gate import expectations
from loop_harness.support import files
from loop_harness.support.terminal import printable
from loop_harness.targets import targets

_FAILURES: list[str] = [*ALARMS, "unchecked"]


def _tolerance(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,9}|inf", text):
        raise argparse.ArgumentTypeError(f"expected whole milliseconds or inf, not {text!r}")
    return text


def _verdicts(text: str) -> list[str]:
    if not (chosen := options.words(text)) or not set(chosen) <= set(_FAILURES):
        raise argparse.ArgumentTypeError(f"expected some of {','.join(_FAILURES)}, not {text!r}")
    return chosen


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
    add("--exclude", action="append", default=[], metavar="GLOB", help="leave these paths out")
    add("--values", action="store_true", help="also judge code that schedules nothing")
    add("--fail-on", type=_verdicts, action="extend", metavar="VERDICTS", help="only these fail")
    add("--expectations", type=Path, metavar="PATH", help="known findings, which do not fail")
    add("--update-expectations", action="store_true", help="rewrite them from this run")
    add("--profile", default="", metavar="P", help="where the text names none")
    add("--module", default="", choices=directives.MODULES, help="likewise")
    add("--tolerance", type=_tolerance, metavar="MS", help="(default 10)")
    add("--time-limit", type=options.seconds, metavar="SECONDS", help="per snippet (%(default)g)")
    add("--verbose", "-v", action="store_true", help="print every claim")
    add("--json", metavar="FILE", help="write the claims; - is stdout")
    add("--pictures", type=Path, metavar="DIR", help="write a page per finding that shows why")
    for_real = (
        "also run each claim's code on this real runtime, with your rights: trusted text only"
    )
    add("--run-on", action="append", default=[], metavar="TARGET", help=for_real)
    parser.set_defaults(time_limit=check.Options.time_limit)
    reports.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    console = sys.stderr if reports.takes_stdout(args) else sys.stdout
    fail_on, update = args.fail_on or _FAILURES, args.update_expectations
    if update and not args.expectations:
        raise UserError("--update-expectations needs --expectations PATH")
    documents = readers.discover(args.paths, args.exclude)
    for document in documents:
        reports.refuse_to_overwrite(document, args)
    if args.expectations:
        path = expectations.paths(args.expectations, ["articles"], create=update)["articles"]
        expected = expectations.load(path)
    runs.expect_profile(args.profile, "--profile")
    with contextlib.ExitStack() as stack:
        real = [stack.enter_context(contextlib.closing(targets.named(n))) for n in args.run_on]
        setting = runs.Setting(args.profile, args.module)
        chosen = check.Options(
            setting, args.tolerance, args.time_limit, args.pictures, real, args.values
        )
        outcome = check.check(documents, chosen)
    if outcome.files:
        if args.expectations:
            known.apply(path, expected, outcome, fail_on, update)
        report.show(outcome, console, fail_on, args.verbose)
        if args.json:
            files.write_text(args.json, report.as_json(outcome))
        if reports.wanted(args):
            reports.write(report.as_report(outcome, fail_on, args.html), args)
    for problem in outcome.unreadable:
        print(f"loop-harness: {printable(problem)}", file=sys.stderr)
    if outcome.unreadable:
        return BAD_INPUT
    failed = {claim.verdict for claim in outcome.claims if claim.fails(fail_on)}
    if outcome.stale or failed.intersection(ALARMS):
        return FINDING
    return UNDECIDED if failed or (not outcome.claims and "unchecked" in fail_on) else FINE
