"""A generated program as a tree, and its text."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

from loop_harness.fuzz.forms.names import DECLARATIONS, HELPERS, MODULE_NAMES
from loop_harness.fuzz.forms.template import HOLE, Form
from loop_harness.suite import features


@dataclass(frozen=True)
class Block:
    statements: tuple["Statement", ...] = ()
    prints: bool = True


@dataclass(frozen=True)
class Statement:
    form: Form
    picks: tuple[str, ...]  # One for each choice of the form.
    blocks: tuple[Block, ...]  # One for each hole.


@dataclass(frozen=True)
class Program:
    main: Block
    is_module: bool

    @property
    def suffix(self) -> str:
        return ".mjs" if self.is_module else ".js"

    @functools.cached_property
    def source(self) -> str:
        numbers = itertools.count(1)
        lines = [_statement_text(statement, numbers) for statement in self.main.statements]
        if self.main.prints:
            lines.append("console.log('main');")
        body = "\n".join(lines)
        return "\n".join([*_prelude(body, self.is_module), body, ""])

    @property
    def helpers(self) -> dict[str, str]:
        return {name: text for name, text in HELPERS.items() if name in self.source}

    @property
    def features(self) -> list[str]:
        return features.used("".join([self.source, *self.helpers.values()]), module=self.is_module)

    def write(self, path: Path, *, packaged: bool = False) -> None:
        """Save it and its modules. `packaged` shields a scratch folder from any project's type."""
        path.parent.mkdir(parents=True, exist_ok=True)
        package = {"package.json": "{}"} if packaged else {}
        for name, text in {path.name: self.source, **self.helpers, **package}.items():
            path.with_name(name).write_text(text, encoding="utf-8")


def walk(block: Block) -> Iterator[Statement]:
    for statement in block.statements:
        yield statement
        for inner in statement.blocks:
            yield from walk(inner)


@functools.cache
def sample_of(form: Form) -> Program:
    """A program that holds the form with each of its options."""
    widest = max(map(len, form.choices), default=1)
    picks = [tuple(each[i % len(each)] for each in form.choices) for i in range(widest)]
    samples = tuple(Statement(form, each, (Block(),) * form.holes) for each in picks)
    is_module = form.template.startswith(("import ", "await "))
    return Program(Block(samples), is_module)


@functools.cache
def features_of(form: Form) -> frozenset[str]:
    """Every feature that the form can use, whatever is picked."""
    return frozenset(sample_of(form).features)


def _statement_text(statement: Statement, numbers: Iterator[int]) -> str:
    number = next(numbers)
    text = statement.form.text(statement.picks).replace("$n", str(number))
    suffixes = "abc" if len(statement.blocks) > 1 else [""]
    blocks = zip(statement.blocks, suffixes, strict=False)

    def fill(hole: re.Match[str]) -> str:
        block, suffix = next(blocks)
        lines = [f"console.log('{statement.form.label} {number}{suffix}');"] * block.prints
        lines += [_statement_text(inner, numbers) for inner in block.statements]
        if hole[1] == "statements":
            filling = "\n".join(lines)
        elif block.statements:
            filling = "{\n" + indent("\n".join(lines), "  ") + "\n}"
        else:
            filling = lines[0].removesuffix(";") if lines else "{}"
        line = text[: hole.start()].rpartition("\n")[2]
        return filling.replace("\n", "\n" + line.removesuffix(line.lstrip()))

    return "\n".join(line for line in HOLE.sub(fill, text).split("\n") if line.strip())


def _prelude(body: str, is_module: bool) -> list[str]:
    def mentions(text: str, name: str) -> bool:
        return re.search(rf"(?<![\w'.]){name}\b", text.replace("...", " ")) is not None

    file = "process.argv[1]" if is_module else "__filename"
    declarations = {"file": f"const file = {file};", **DECLARATIONS}
    declared = [line for name, line in declarations.items() if mentions(body, name)]
    text = "\n".join([*declared, body])
    load = "import {} from '{}';" if is_module else "const {} = require('{}');"
    loads = [load.format(*pair) for pair in MODULE_NAMES.items() if mentions(text, pair[0])]
    if mentions(text, "MessageChannel"):
        loads.append(load.format("{ MessageChannel }", "worker_threads"))
    return loads + declared
