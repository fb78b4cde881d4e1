"""Faulty loops, made from the data in harness/faults, and the cases that catch each of them.

A fault is code that real Node preloads, or a replacement in one source file of the model. The
product knows of neither: a faulty model is linked from a changed copy, in a scratch folder.
"""

import json
import shlex
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from loop_harness import layout
from loop_harness.errors import Unsupported, UserError
from loop_harness.gate import diagnoses, runner
from loop_harness.gate.record import Result
from loop_harness.suite import case
from loop_harness.suite.case import Case, Outcome
from loop_harness.support import files, process, yaml_nodes
from loop_harness.targets import runtimes
from loop_harness.targets.targets import DEFAULT_PROFILE, CommandTarget, Target

FOLDER = layout.ROOT / "harness/faults"

_TIMEOUT = 5  # Seconds; the most distant timer that a fault can make a case wait for is 2 s.
_BUILD = layout.BIN.absolute().parent


@dataclass(frozen=True)
class Preload:
    code: str


@dataclass(frozen=True)
class Replacement:
    file: Path
    old: str
    new: str

    def applied(self) -> str:
        source = files.read_text(self.file, case.SIZE_LIMIT)
        if (count := source.count(self.old)) != 1:
            raise UserError(f"{self.file} has {self.old!r} {count} times, not once")
        return source.replace(self.old, self.new)


@dataclass(frozen=True)
class Fault:
    name: str
    rule: str  # The rule that it breaks, or is nearest to.
    change: Preload | Replacement

    @property
    def hash(self) -> str:
        """The same in every checkout."""
        return diagnoses.digest(repr(self.change).replace(str(layout.ROOT), ""))


def _faults(root: yaml.Node) -> Iterator[Fault]:
    for rule, group in yaml_nodes.members(root):
        for name, node in yaml_nodes.members(group):
            if isinstance(node, yaml.ScalarNode):
                yield Fault(name, rule, Preload(node.value))
            elif len(parts := yaml_nodes.texts(node)) == 3:
                yield Fault(name, rule, Replacement(layout.ROOT / parts[0], *parts[1:]))
            else:
                raise yaml_nodes.refuse(node, "expected code, or a list of file, old and new text")


def load() -> list[Fault]:
    if not FOLDER.is_dir():
        raise UserError("the faulty variants are built from the sources: run this in a checkout")
    return [
        fault
        for path in sorted(FOLDER.glob("*.yaml"))
        for fault in yaml_nodes.read(
            path, files.read_text(path, case.SIZE_LIMIT), lambda root: list(_faults(root))
        )
    ]


class FaultyModel(Target):
    """A build of the model, run with no delay. Given a choice, it does what the case expects, so
    a case catches it only by ruling out every order that it can give."""

    fake_clock = True

    def __init__(self, name: str, program: Path, profile: str):
        self.name, self.program, self.profile = name, program, profile

    def run(self, file: Path, timeout: float) -> process.Run:
        options = ["--json", "--tolerance", "0", "--time-limit", "1", "--profile", self.profile]
        run = process.run([self.program, "orders", file.absolute(), *options], timeout=timeout)
        answer = json.loads(run.stdout or "{}")
        if answer.get("verdict", "undecided") == "undecided" or not answer["orders"]:
            raise Unsupported("the faulty model gives no order")
        if answer["verdict"] == "race" and not answer["complete"]:
            raise Unsupported("an order that was not listed may be the expected one")
        orders, expected = map(Outcome.from_order, answer["orders"]), case.load(file).expect
        outcome = max(orders, key=lambda order: order in expected)
        killed: process.Killed | None = "timeout" if outcome.exit_code is None else None
        return process.Run(outcome.stdout.encode(), b"", outcome.exit_code, run.ms, killed)

    def orders_of_each(self, cases: Sequence[Case]) -> list[list[Outcome]]:
        """The orders that it lists for each case within the default tolerance."""
        if not cases:
            return []
        options = ["--json", "--time-limit", "1", "--profile", self.profile]
        paths = [each.path.absolute() for each in cases]
        run = process.run([self.program, "orders", *paths, *options], timeout=_TIMEOUT * len(cases))
        answers = [json.loads(line) for line in run.stdout.splitlines()]
        if len(answers) != len(cases):
            raise UserError(f"the faulty model {self.name} died on {cases[len(answers)].name}")
        return [list(map(Outcome.from_order, answer.get("orders", []))) for answer in answers]


def _succeed(argv: Sequence[str | Path], what: str) -> str:
    run = process.run(argv, cwd=_BUILD)
    if run.exit_code != 0:
        lines = run.stderr.decode(errors="replace").splitlines()
        cause = next((line for line in lines if "error" in line.lower()), "".join(lines[:1]))
        raise UserError(f"cannot {what}: {cause}")
    return run.text


@cache
def _build_commands() -> list[list[str]]:
    """The compiler's command lines that made loop-oracle; the last one links it."""
    listing = _succeed(["ninja", "-t", "commands", "loop-oracle"], "read the build of ./dev build")
    return [shlex.split(line.strip(": &")) for line in listing.splitlines()]


def _command_with(ending: str) -> list[str]:
    return next(words for words in _build_commands() if words[-1].endswith(ending))


def _compiled_built_ins(original: Path, copy: Path) -> Path:
    """The C file of all built-in modules, with `copy` in the place of one."""
    words = next(words for words in _build_commands() if "builtins.c" in words)
    at, output = words.index("builtins.c"), copy.with_name("builtins.c")
    modules = [word.replace(f"={original}", f"={copy}") for word in words[at + 1 :]]
    _succeed([words[at - 1], output, *modules], f"compile {original}")
    return output


def _faulty_model(name: str, change: Replacement, folder: Path) -> Target:
    source, program = folder / change.file.name, folder / "bin/loop-oracle"
    program.parent.mkdir()
    (folder / "lib").symlink_to(_BUILD / "lib")
    source.write_text(change.applied())
    if source.suffix == ".js":
        source, compiles = _compiled_built_ins(change.file, source), _command_with("/builtins.c")
    else:
        compiles = _command_with(str(change.file))
    flags = compiles[: compiles.index("-MD")]
    links = _build_commands()[-1][1:]
    links[links.index("-o") + 1] = str(program)
    # The copy comes before the libraries, whose own object of that file is then never needed.
    _succeed([*flags, f"-iquote{change.file.parent}", source, *links, "-w", "-O0"], f"build {name}")
    browser = change.file.parent.name in ("browser", "web")
    profile = "browser" if browser else DEFAULT_PROFILE
    # It shares the libraries. A heap image fits only the executable that made it.
    share = folder / layout.SHARE
    share.mkdir(parents=True)
    for library in (_BUILD / layout.SHARE).glob("*.library"):
        (share / library.name).symlink_to(library)
    _succeed([program, "image", "--profile", profile], f"start {name}")
    return FaultyModel(name, program, profile)


def _faulty_node(name: str, change: Preload, folder: Path) -> Target:
    preload = folder / "fault.cjs"
    preload.write_text((FOLDER / "prelude.js").read_text() + change.code)
    node = _node()
    target = CommandTarget(name, [node.argv[0], "--require", str(preload)])
    target.profile = node.profile
    # A preload that cannot even start would be caught by any case, and prove nothing.
    _succeed([*target.argv[:-1], "--eval", "0"], f"preload {name}")
    return target


@cache
def _node() -> CommandTarget:
    """The very release that the cases describe, if it is installed."""
    node = runtimes.runtime(DEFAULT_PROFILE if shutil.which(DEFAULT_PROFILE) else "node")
    node.identify(_TIMEOUT)
    return node


def build(fault: Fault, folder: Path) -> Target:
    if isinstance(fault.change, Preload):
        return _faulty_node(fault.name, fault.change, folder)
    return _faulty_model(fault.name, fault.change, folder)


def catchers(fault: Fault, target: Target, cases: Sequence[Case], *, every: bool) -> list[Result]:
    """The gate's failures. Unless `every` is set, the search starts with the cases of the fault's
    rule and ends at the first failure."""
    suited = [each for each in cases if each.for_browser == (target.profile == "browser")]
    own = [each for each in suited if each.rule == fault.rule]
    others = [each for each in suited if each.rule != fault.rule]
    for group in [own + others] if every else [own, others]:
        trials = [runner.Trial(each, target) for each in group]
        runner.run(trials, runner.Settings(timeout=_TIMEOUT, fail_fast=not every), lambda: None)
        if failures := [trial.result for trial in trials if trial.result and trial.result.wrong]:
            return failures
    return []
