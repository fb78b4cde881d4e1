"""The loop-harness command: finds the subcommand, imports only that one, and reports errors."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from loop_harness import __version__
from loop_harness.errors import BAD_INPUT, INTERRUPTED, UserError
from loop_harness.support.terminal import printable

# Each name is a module of loop_harness.commands. Its docstring is its --help, examples included.
COMMANDS = {
    "run": "run cases on real event loops and judge every outcome",
    "doctor": "say whether cases can be judged on a runtime, and what it lacks",
    "export": "write cases to a folder, to run elsewhere and judge with run --outputs",
    "fuzz": "run generated programs, and shrink each illegal outcome to a case",
    "force": "make a real loop print each order that the oracle lists",
    "article": "check what tutorials say about the order of their output",
    "compare": "list what broke, was fixed or changed between two runs",
    "bisect": "find the first of several builds on which a case changes",
    "merge": "join the records of a sharded run",
    "report": "render the record of a run as JUnit, TAP, Markdown, HTML or annotations",
    "picture": "draw why a program prints what it prints, as an HTML page",
    "lint": "check the front matter of cases against the oracle",
    "claims": "judge what four articles claim, under every profile",
    "rules": "print the named rules as Markdown",
    "faults": "show which cases catch each of many faulty loops",
}

EXAMPLES = """examples:
  loop-harness run                                 the suite on Node and on libuv
  loop-harness run --command './my-runtime {}'     gate your own loop
  loop-harness article tutorial.md                 check a tutorial's claims
  loop-harness compare old.json new.json           what changed between two runs

exit status: 0 fine, 1 a finding, 2 bad usage or unreadable input, 3 undecided"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def _dispatch(argv: Sequence[str]) -> int:
    layout = argparse.RawDescriptionHelpFormatter
    parser = Parser(
        prog="loop-harness",
        description="Test event loops, and what is written about them, against loop-oracle.",
        epilog=EXAMPLES,
        formatter_class=layout,
    )
    parser.add_argument("--version", action="version", version=f"loop-harness {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    if not argv or argv[0] not in COMMANDS:
        parser.parse_args(argv)
        parser.error("the command must come first")
    module = importlib.import_module(f"loop_harness.commands.{argv[0]}")
    parser = Parser(
        prog=f"loop-harness {argv[0]}", description=module.__doc__, formatter_class=layout
    )
    module.add_arguments(parser)
    status: int = module.main(parser.parse_intermixed_args(argv[1:]))
    sys.stdout.flush()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    for stop in (signal.SIGTERM, signal.SIGHUP):  # Unwind as for Ctrl-C, so children are ended.
        if signal.getsignal(stop) == signal.SIG_DFL:
            signal.signal(stop, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _dispatch(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        print("loop-harness: interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (UserError, OSError) as error:
        print(f"loop-harness: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
