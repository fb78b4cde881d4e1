"""Reports: one input shape (model.Report), and a renderer for each format.

A command calls add_arguments(), does its work, and hands a Report or a run's Record to write().
Renderers are imported only when asked for, because start-up time counts.
"""

import argparse
import importlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from loop_harness.errors import UserError
from loop_harness.support import files

if TYPE_CHECKING:
    from loop_harness.gate.record import Record
    from loop_harness.reports.model import Report

# Each name is an option, and a module here with render(report) -> str.
FORMATS = {
    "junit": "JUnit XML",
    "tap": "TAP",
    "markdown": "a Markdown summary",
    "html": "one self-contained page",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reports", "FILE may be - for stdout")
    for name, description in FORMATS.items():
        group.add_argument(f"--{name}", metavar="FILE", help=f"write {description}")
    group.add_argument(
        "--github",
        action="store_true",
        help="print GitHub Actions annotations, and add to $GITHUB_STEP_SUMMARY",
    )


def wanted(args: argparse.Namespace) -> bool:
    return args.github or any(getattr(args, name) for name in FORMATS)


def takes_stdout(args: argparse.Namespace) -> bool:
    """Whether a report or --json goes to stdout, so that text for people must go to stderr.

    Call it before the work: it refuses two reports to one place.
    """
    taken: dict[str, str] = {}
    for name in ("json", *FORMATS):
        destination = getattr(args, name, None)
        if destination and taken.setdefault(str(destination), name) != name:
            raise UserError(f"--{taken[str(destination)]} and --{name} both write to {destination}")
    return "-" in taken


def refuse_to_overwrite(source: str | Path, args: argparse.Namespace) -> None:
    files.require_apart((getattr(args, name, None) for name in ("json", *FORMATS)), [source])


def write(source: "Report | Record", args: argparse.Namespace) -> None:
    """Write every report that the options ask for."""
    if not wanted(args):
        return
    from loop_harness.reports import github, model, results

    report = source if isinstance(source, model.Report) else results.report_of(source)
    console = sys.stderr if takes_stdout(args) else sys.stdout
    for name in FORMATS:
        if destination := getattr(args, name):
            files.write_text(
                destination, importlib.import_module(f"{__name__}.{name}").render(report)
            )
    if args.github:
        github.publish(report, console)
