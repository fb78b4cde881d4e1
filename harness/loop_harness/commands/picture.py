"""Draw why a program prints what it prints, as one self-contained HTML page.

Step through the loop's phases and queues, switch between the legal orders, and see where they part.

examples:
  loop-harness picture race.js                       writes race.html in this folder
  loop-harness picture race.js --profile browser -o why.html
  loop-harness picture race.js --stdout seen.txt     opens on the order that you saw
"""

import argparse
import sys
from pathlib import Path

from loop_harness.errors import FINE, UNDECIDED, UserError
from loop_harness.reports import picture
from loop_harness.support import files, process
from loop_harness.support.terminal import printable

_ORACLE_OPTIONS = ("profile", "tolerance", "module", "lines", "time_limit", "files")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "-o", "--output", "--html", metavar="PAGE", help="where to write; - is stdout"
    )
    opening = parser.add_mutually_exclusive_group()
    opening.add_argument("--order", type=int, default=1, metavar="N", help="open on this order")
    opening.add_argument("--stdout", type=Path, metavar="FILE", help="open on this output")
    group = parser.add_argument_group("as for loop-oracle orders")
    for name in _ORACLE_OPTIONS:
        group.add_argument("--" + name.replace("_", "-"))
    group.add_argument("--click", action="append", metavar="SELECTOR")


def main(args: argparse.Namespace) -> int:
    destination = args.output or f"{args.file.stem}.html"
    if Path(destination).resolve() == args.file.resolve():
        raise UserError(f"the page would overwrite {args.file}: name another with -o")
    if not args.output and not _may_replace(Path(destination)):
        raise UserError(f"{destination} exists and is not a picture: name the page with -o")
    stdout = files.read_text(args.stdout, process.OUTPUT_LIMIT).encode() if args.stdout else None
    options = {name: getattr(args, name) for name in (*_ORACLE_OPTIONS, "click")}
    try:
        page = picture.render(args.file, order=args.order, stdout=stdout, **options)
    except picture.NoPicture as cause:
        print(printable(f"{args.file}: undecided: {cause}"), file=sys.stderr)
        return UNDECIDED
    files.write_text(destination, page)
    if destination != "-":
        print(printable(f"Wrote {destination}"))
    return FINE


def _may_replace(path: Path) -> bool:
    """A script often has a page of the same name beside it, and that one is the user's."""
    if not path.exists():
        return True
    with path.open("rb") as file:
        return b'<meta name="generator" content="loop-harness">' in file.read(1000)
