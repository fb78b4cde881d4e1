"""Targets: the real loops that programs run on, and how the user names them."""

import argparse
import contextlib
import importlib
import os
import re
import shlex
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from loop_harness import oracle
from loop_harness.errors import UserError
from loop_harness.suite import probes
from loop_harness.suite.case import Case, load
from loop_harness.suite.prelude import Prelude
from loop_harness.suite.stage import Place, Stage
from loop_harness.support import process
from loop_harness.support.terminal import printable
from loop_harness.targets import config

DEFAULT_PROFILE = "node24"
DEFAULT_TIMEOUT = 10.0

# Name to "module:function"; the function takes that name and returns a Target.
BUILT_IN = {
    "node": "runtimes:runtime",
    "libuv": "runtimes:libuv",
    "bun": "runtimes:runtime",
    "deno": "runtimes:runtime",
    "fake-timers": "runtimes:FakeTimers",
    "chromium": "browser.target:BrowserTarget",
    "firefox": "browser.target:BrowserTarget",
    "qjs": "runtimes:qjs",
    "gjs": "runtimes:Gjs",
}

_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_LIBUV = re.compile(r"^loop-uv \S+ libuv (\d+\.\d+\.\d+)")
_NODE_PATH = re.compile(r"^executable (/(?:.*/)?node[^/\n]*)$", re.MULTILINE)


class Target:
    """A loop under test. lacks() and run() are called from several threads at once."""

    name: str
    version = ""
    profile = DEFAULT_PROFILE  # The profile that judges it.
    command = ""  # For people to read.
    fake_clock = False  # Its timers may take no real time.
    repeatable = True  # Another run may give another outcome.
    prelude: Prelude | None = None
    selected_by: Sequence[str] = ()
    trouble = ""  # Why it did not answer the probe, and what to do.
    _survey: probes.Survey | None = None

    def identify(self, timeout: float) -> None:
        """Called once, before the first run, to find its version and profile."""

    def lacks(self, case: Case) -> str | None:
        """Why this case cannot run here, if it needs a feature that the target does not have."""
        return self._survey.lacks(case, self.name) if self._survey else None

    def adopt(self, survey: probes.Survey) -> None:
        self._survey, self.trouble = survey, survey.trouble
        self.version, self.profile = survey.version or self.version, survey.profile or self.profile

    def run(self, file: Path, timeout: float) -> process.Run:
        raise NotImplementedError

    def run_in(self, place: Place, timeout: float) -> process.Run:
        """For a target whose programs have a working folder."""
        return self.run(place.file, timeout)

    def options(self) -> list[str]:
        """The options of loop-harness that select this target again."""
        return list(self.selected_by or ["--target", self.name])

    def close(self) -> None:
        """Called once at the end, after an error or Ctrl-C too."""


class CommandTarget(Target):
    """One process per run. In `argv`, {} stands for the program's path."""

    def __init__(self, name: str, argv: Sequence[str], env: Mapping[str, str] | None = None):
        self.name = name
        self.argv = list(argv) if any("{}" in word for word in argv) else [*argv, "{}"]
        self.env = {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1", **(env or {})}
        self.command = shlex.join([Path(argv[0]).name, *self.argv[1:]])

    def argv_for(self, file: Path) -> list[str]:
        return [word.replace("{}", os.path.abspath(file)) for word in self.argv]

    def run(self, file: Path, timeout: float) -> process.Run:
        if not self.prelude:
            return self.run_in(Place(file), timeout)
        with Stage(load(file)) as stage:
            return self.run_in(stage.set(self.prelude), timeout)

    def run_in(self, place: Place, timeout: float) -> process.Run:
        return self.start(place, timeout, self.env)

    def start(
        self,
        place: Place,
        timeout: float,
        env: Mapping[str, str],
        meanwhile: Callable[[int], None] | None = None,
    ) -> process.Run:
        argv = self.argv_for(place.file)
        if place.cwd:  # The command's own paths still mean what they mean here.
            argv = list(map(_anchored, argv))
            env = {name: ":".join(map(_anchored, text.split(":"))) for name, text in env.items()}
        env = {**place.environment(), **env}
        return process.run(argv, timeout=timeout, env=env, cwd=place.cwd, meanwhile=meanwhile)

    def identify(self, timeout: float) -> None:
        """Node and loop-uv are judged by the profile of exactly the versions that they report."""
        if any(Path(word).name == "loop-uv" for word in self.argv):
            argv = [word.replace("{}", "--version") for word in self.argv]
            if match := _LIBUV.match(process.run(argv, timeout=timeout, env=self.env).text):
                self.version = f"libuv {match[1]}"
                self.profile = f"{oracle.profiles()[DEFAULT_PROFILE]['node']}+uv{match[1]}"
                return
        survey = probes.Survey(lambda name: self._probe(name, timeout))
        self.adopt(survey)
        if survey.profile and (stand_in := oracle.stand_in(survey.profile)):
            try:
                oracle.call("library", self._node_executable(timeout))
            except oracle.OracleError as error:
                note = f"the library of Node {stand_in} stands in for that of {self.name}: {error}"
                print(f"loop-harness: {printable(note)}", file=sys.stderr)

    def _node_executable(self, timeout: float) -> str:
        """The command may be a wrapper, so Node itself is asked."""
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "path.cjs")
            file.write_text("console.log('executable ' + process.execPath);")
            found = _NODE_PATH.search(self.run_in(Place(file), timeout).text)
        if not found:
            raise oracle.OracleError("its executable is not a file whose name starts with node")
        return found[1]

    def _probe(self, name: str, timeout: float) -> process.Run:
        with tempfile.TemporaryDirectory() as folder:
            return self.run_in(Place(probes.write(Path(folder), name, self.prelude)), timeout)


def _anchored(word: str) -> str:
    """The word, with a relative path that is all of it, or follows its "=", made absolute."""
    option, equals, value = word.rpartition("=")
    is_path = ("/" in value or "." in value) and os.path.exists(value)
    return option + equals + os.path.join(os.getcwd(), value) if is_path else word


def _parse_command(name: str, command: str) -> CommandTarget:
    """A command split as a shell would, though none runs it. Leading A=b words set variables."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise UserError(f"cannot read the command {command!r}: {error}") from error
    env = {}
    while words and _ASSIGNMENT.match(words[0]):
        variable, _, value = words.pop(0).partition("=")
        env[variable] = value
    if not words:
        raise UserError("the command is empty")
    target = CommandTarget(name, words, env)
    target.command = command
    return target


def from_command(
    command: str,
    name: str = "command",
    timeout: float = DEFAULT_TIMEOUT,
    prelude: Path | None = None,
) -> CommandTarget:
    target = _parse_command(name, command)
    target.selected_by = ["--command", command]
    _prepare(target, prelude, timeout)
    return target


def _prepare(target: Target, prelude: Path | None, timeout: float) -> None:
    if prelude:
        target.prelude = Prelude.load(prelude)
        target.selected_by = [*target.options(), "--prelude", str(prelude)]
    target.identify(timeout)


def _create(name: str, what: str) -> Target:
    if what in BUILT_IN:
        module, function = BUILT_IN[what].split(":")
        target: Target = getattr(
            importlib.import_module(f"loop_harness.targets.{module}"), function
        )(what)
        target.name = name
        return target
    if "/" in what and not os.path.isfile(what):
        raise UserError(f"target {what}: no such file")
    if path := what if "/" in what else shutil.which(what):
        from loop_harness.targets import runtimes

        return runtimes.executable(name, path)
    if os.path.isfile(what):
        raise UserError(f"unknown target {what!r}: for the file in this folder, write ./{what}")
    raise UserError(
        f"unknown target {what!r}: give one of {', '.join(BUILT_IN)}, a program's path,"
        f" or a name from {config.DEFAULT_FILE}"
    )


def named(
    spec: str,
    file: Path | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    prelude: Path | None = None,
) -> Target:
    """A target of the TOML file, a built-in one, or a program; NAME=... gives it another name."""
    name, what = spec.split("=", 1) if re.match(r"[\w.+-]+=", spec) else (spec, spec)
    if entry := config.load(file).get(what):
        target: Target = _parse_command(name, entry.command)
        target.fake_clock = entry.fake_clock
        target.prelude = Prelude.load(Path(entry.prelude)) if entry.prelude else None
    else:
        target = _create(name, what)
    target.selected_by = ["--target", spec, *(["--config", str(file)] if file else [])]
    _prepare(target, prelude, timeout)
    if entry and entry.profile:
        target.profile = entry.profile
    return target


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("targets")
    group.add_argument(
        "--target",
        action="append",
        default=[],
        metavar="NAME",
        help=f"{', '.join(BUILT_IN)}, a name from --config, or the path of a runtime or of a"
        " libuv.so; NAME=TARGET renames it; may be repeated",
    )
    group.add_argument(
        "--command",
        action="append",
        default=[],
        metavar="'CMD {}'",
        help="any command that runs a file; {} stands for the file",
    )
    group.add_argument("--prelude", type=Path, metavar="FILE", help="run this before each case")
    group.add_argument("--profile", metavar="P", help="judge by this profile, not the target's own")
    group.add_argument(
        "--config", type=Path, metavar="FILE", help=f"named targets (default {config.DEFAULT_FILE})"
    )
    group.add_argument(
        "--fake-clock", action="store_true", help="the targets' timers may take no real time"
    )


@contextlib.contextmanager
def selected(args: argparse.Namespace, default: Sequence[str]) -> Iterator[list[Target]]:
    """The targets that add_arguments() let the user choose, closed on the way out."""
    timeout = getattr(args, "timeout", None) or DEFAULT_TIMEOUT
    with contextlib.ExitStack() as stack:
        chosen = [
            stack.enter_context(contextlib.closing(named(spec, args.config, timeout, args.prelude)))
            for spec in dict.fromkeys(args.target or ([] if args.command else default))
        ]
        for number, command in enumerate(args.command, 1):
            name = "command" if number == 1 else f"command-{number}"
            chosen.append(from_command(command, name, timeout, args.prelude))
        name, uses = Counter(target.name for target in chosen).most_common(1)[0]
        if uses > 1:
            raise UserError(f"two targets are named {name}: rename one with --target NAME=...")
        for target in chosen:
            override(target, args)
        yield chosen


def override(target: Target, args: argparse.Namespace) -> None:
    if args.profile:
        target.profile = args.profile
        target.selected_by = [*target.options(), "--profile", args.profile]
    if args.fake_clock:
        target.fake_clock = True
        target.selected_by = [*target.options(), "--fake-clock"]
