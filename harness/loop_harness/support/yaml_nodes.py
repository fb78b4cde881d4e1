"""YAML read as nodes: each knows its line, and 1, no and null stay the text that was written."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import yaml

from loop_harness.errors import UserError

T = TypeVar("T")
_DEPTH_LIMIT = 20


def read(path: Path, source: str, convert: Callable[[yaml.Node], T], first_line: int = 1) -> T:
    """convert(root), with any problem reported by file and line. No text is an empty mapping."""
    try:
        _refuse_deep_nesting(source)
        return convert(yaml.compose(source, yaml.CBaseLoader) or yaml.MappingNode("", []))
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        line = first_line + (mark.line if mark else 0)
        raise UserError(f"{path}:{line}: {error.problem}") from error
    except yaml.reader.ReaderError as error:
        line = first_line + source.encode()[: error.position].count(b"\n")
        raise UserError(f"{path}:{line}: {error.reason}") from error


def _refuse_deep_nesting(source: str) -> None:
    """libyaml's binding composes by recursion in C, which deep input would crash."""
    depth = 0
    for event in yaml.parse(source, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEPTH_LIMIT:
            raise yaml.MarkedYAMLError(problem="nested too deeply", problem_mark=event.start_mark)


def refuse(node: yaml.Node, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)


def text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise refuse(node, "expected text; quote it if it holds a colon or brackets")
    return str(node.value)


def texts(node: yaml.Node) -> tuple[str, ...]:
    if not isinstance(node, yaml.SequenceNode):
        raise refuse(node, "expected a list, such as [a, b]")
    return tuple(map(text, node.value))


def orders(node: yaml.Node) -> list[tuple[str, ...]]:
    """One list of lines, or a list of such lists."""
    several = isinstance(node, yaml.SequenceNode) and any(
        isinstance(item, yaml.SequenceNode) for item in node.value
    )
    return list(map(texts, node.value if several else [node]))


def members(node: yaml.Node, keys: tuple[str, ...] = ()) -> Iterator[tuple[str, yaml.Node]]:
    """A mapping's pairs. A repeated key is refused, and so is one outside `keys`, if given."""
    if not isinstance(node, yaml.MappingNode):
        raise refuse(node, "expected lines of key: value")
    seen = set()
    for key_node, value in node.value:
        key = text(key_node)
        if key in seen:
            raise refuse(key_node, f"{key} is given twice")
        if keys and key not in keys:
            raise refuse(key_node, f"unknown key {key!r}; expected one of {', '.join(keys)}")
        seen.add(key)
        yield key, value
