"""Case files: a plain program, with optional YAML front matter that states its claim."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from loop_harness import layout
from loop_harness.errors import UserError
from loop_harness.support import files, yaml_nodes

SUFFIXES = (".js", ".mjs", ".cjs")
PAGE_SUFFIXES = (".html", ".htm")
LEVELS = ("spec", "documented", "observed")  # Strongest first.
SIZE_LIMIT = 16 << 20

_FRONT_MATTER = re.compile(r"\A(?:#!.*\n)?\s*(?:/\*---|<!---(?=\r?\n))(?s:(.*?)(---\*/|--->|\Z))")
_EXIT_LINE = re.compile(r"<exit (\d+)>")
_KEYS = ("claim", "rule", "source", "level", "link", "profile", "features", "expect", "forbid")


@dataclass(frozen=True)
class Outcome:
    stdout: str
    exit_code: int | None = 0

    @classmethod
    def from_lines(cls, lines: Sequence[str]) -> "Outcome":
        """Lines as front matter lists them: a last line "<exit N>" is the exit code."""
        ending = _EXIT_LINE.fullmatch(lines[-1]) if lines else None
        printed = lines[:-1] if ending else lines
        return cls("".join(f"{line}\n" for line in printed), int(ending[1]) if ending else 0)

    @classmethod
    def from_order(cls, order: Mapping[str, Any]) -> "Outcome":
        """One of the orders that the oracle lists."""
        return cls(order["stdout"], order["exit_code"])

    def __str__(self) -> str:
        ending = [] if self.exit_code == 0 else [f"<exit {self.exit_code}>"]
        return f"[{', '.join(self.stdout.splitlines() + ending)}]"


@dataclass(frozen=True)
class Case:
    name: str  # TOPIC/NAME
    path: Path
    text: str
    claim: str = ""
    rule: str = ""
    source: str = ""
    level: str = ""
    links: tuple[str, ...] = ()  # The sections that promise the outcome.
    profile: str = ""  # The profile that expect and forbid speak of; "" is the default one.
    features: tuple[str, ...] = ()
    expect: tuple[Outcome, ...] = ()
    forbid: Outcome | None = None
    cwd: Path | None = None  # Where it is run from, if not from the current folder.

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]

    @property
    def has_front_matter(self) -> bool:
        return bool(_FRONT_MATTER.match(self.text))

    @property
    def is_page(self) -> bool:
        return self.path.suffix in PAGE_SUFFIXES

    @property
    def for_browser(self) -> bool:
        return self.profile == "browser" or self.is_page


def without_front_matter(text: str) -> str:
    return _FRONT_MATTER.sub("", text)


def load(path: Path) -> Case:
    return parse(path, files.read_text(path, SIZE_LIMIT, errors="replace"))


def parse(path: Path, text: str) -> Case:
    name = f"{Path(os.path.abspath(path)).parent.name}/{path.stem}".lstrip("/")
    match = _FRONT_MATTER.match(text)
    if not match:
        return Case(name, path, text)
    first_line = text.count("\n", 0, match.start(1)) + 1
    if not match[2]:
        closing = "--->" if path.suffix in PAGE_SUFFIXES else "---*/"
        raise UserError(f"{path}:{first_line}: the front matter has no closing {closing}")
    return Case(name, path, text, **yaml_nodes.read(path, match[1], _fields, first_line))


def _fields(root: yaml.Node) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, node in yaml_nodes.members(root, _KEYS):
        if key == "features":
            fields[key] = yaml_nodes.texts(node)
        elif key == "link":
            one = isinstance(node, yaml.ScalarNode)
            fields["links"] = (yaml_nodes.text(node),) if one else yaml_nodes.texts(node)
        elif key == "forbid":
            fields[key] = Outcome.from_lines(yaml_nodes.texts(node))
        elif key == "expect":
            fields[key] = tuple(map(Outcome.from_lines, yaml_nodes.orders(node)))
        else:
            fields[key] = yaml_nodes.text(node)
        if key == "level" and fields[key] not in LEVELS:
            raise yaml_nodes.refuse(node, f"level must be one of {', '.join(LEVELS)}")
    return fields


def is_case(path: str) -> bool:
    """A file whose name starts with _ is a case's helper module."""
    return path.endswith(SUFFIXES + PAGE_SUFFIXES) and os.path.basename(path)[0] not in "._"


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] not in "._" and name != "node_modules"]
        yield from (Path(parent, name) for name in names if is_case(name))


def discover(paths: Sequence[str | Path] = ()) -> list[Case]:
    """The cases in these files and folders, sorted by name; by default the project's suite."""
    found: dict[str, Path] = {}
    for path in map(Path, paths or [layout.suite()]):
        for file in _walk(path) if path.is_dir() else [path]:
            found.setdefault(os.path.abspath(file), file)
    cases = [load(file) for file in found.values()]
    uses = Counter(case.name for case in cases)
    named = (c if uses[c.name] == 1 else replace(c, name=c.path.as_posix()) for c in cases)
    return sorted(named, key=lambda case: case.name)
