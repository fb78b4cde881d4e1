"""Write cases to a folder, to run where the harness cannot: macOS, Windows, a phone or a board.

Save each program's stdout as NAME.out and its exit code as NAME.status, beside NAME.js. The
folder's run.sh does that, and shows how.

example:
  loop-harness export cases-out --level spec,documented --prelude shim.js
  sh cases-out/run.sh ./my-runtime                      on the other machine
  loop-harness run --outputs cases-out
"""

import argparse
import shlex
import shutil
from pathlib import Path

from loop_harness import layout
from loop_harness.errors import FINE, UserError
from loop_harness.suite import selection
from loop_harness.suite.prelude import Prelude
from loop_harness.support.terminal import printable
from loop_harness.targets import exported


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    selection.add_arguments(parser)
    parser.add_argument("--prelude", type=Path, metavar="FILE", help="put this before each case")
    parser.add_argument("--profile", metavar="P", help="with browser, add the browser's own cases")


def main(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    existed = folder.exists()
    if existed and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} is not an empty folder: old outputs would pass for new ones")
    prelude = Prelude.load(args.prelude) if args.prelude else None
    cases = [
        case
        for case in selection.select(args)
        if not case.for_browser or (args.profile == "browser" and not case.is_page)
    ]
    if not cases:
        raise UserError("no case was selected: these are for the browser, so add --profile browser")
    try:
        manifest = exported.write(folder, cases, prelude)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)  # It holds nothing but half of an export.
        if existed:
            folder.mkdir(exist_ok=True)
        raise
    judge = [layout.harness_command(), "run", "--outputs", str(folder)]
    for line in (
        f"wrote {len(cases)} cases and {len(manifest.probes)} probes to {folder}",
        f"  run them:    {shlex.join(['sh', str(folder / 'run.sh')])} YOUR-RUNTIME",
        f"  judge them:  {shlex.join(judge + ['--profile', args.profile] * bool(args.profile))}",
    ):
        print(printable(line))
    return FINE
