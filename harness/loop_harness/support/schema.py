"""Turns parsed JSON or TOML into dataclasses, checking every value against its annotation."""

import dataclasses
import functools
import json
import re
from collections.abc import Callable
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

T = TypeVar("T")
Key = str | int
_Builder = Callable[[Any], Any]
_KINDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}
_PUNCTUATION = re.compile(r"[\s,:]*")


class Mismatch(Exception):
    def __init__(self, problem: str, *where: Key) -> None:
        super().__init__(problem)
        self.where = list(where)

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.where))}: {self.args[0]}" if self.where else self.args[0]


def members(instance: Any) -> dict[str, Any]:
    return {name: getattr(instance, name) for name in instance.__dataclass_fields__}


def build(kind: type[T], data: object, *, closed: bool = False) -> T:
    """With `closed`, an unknown key is an error; without, it is a later release's, and ignored."""
    value: T = _builder(kind, closed)(data)  # type: ignore[arg-type]
    return value


def _expect(kind: type, value: Any) -> Any:
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    raise Mismatch(f"expected {_KINDS[kind]}")


def _at(key: Key, builder: _Builder, value: Any) -> Any:
    try:
        return builder(value)
    except Mismatch as error:
        error.where.insert(0, key)
        raise


def _choice(choices: tuple[str, ...], value: Any) -> Any:
    if value not in choices:
        raise Mismatch(f"expected one of {', '.join(choices)}")
    return value


@functools.cache
def _builder(kind: Any, closed: bool) -> _Builder:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return functools.partial(_choice, arguments)
    if origin in (Union, UnionType):
        present = _builder(arguments[0], closed)
        return lambda value: None if value is None else present(value)
    if origin is None:
        return (
            functools.partial(_expect, kind) if kind in _KINDS else _dataclass_builder(kind, closed)
        )
    item = _builder(arguments[-1], closed)
    if origin is list:
        return lambda value: [_at(i, item, each) for i, each in enumerate(_expect(list, value))]
    return lambda value: {key: _at(key, item, each) for key, each in _expect(dict, value).items()}


def _dataclass_builder(kind: Any, closed: bool) -> _Builder:
    fields: Any = dataclasses.fields(kind)
    builders = {field.name: _builder(field.type, closed) for field in fields}
    required = [f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING]

    def build_instance(value: Any) -> Any:
        given = {}
        for key, member in _expect(dict, value).items():
            if key in builders:
                given[key] = _at(key, builders[key], member)
            elif closed:
                raise Mismatch(f"unknown key; expected one of {', '.join(builders)}", key)
        for key in required:
            if key not in given:
                raise Mismatch(f"{key} is missing")
        return kind(**given)

    return build_instance


def json_line(text: str, where: list[Key]) -> int:
    """The line of valid JSON `text` on which the value at `where` begins."""
    decode = json.JSONDecoder().raw_decode

    def skip(position: int) -> int:
        match = _PUNCTUATION.match(text, position)
        return match.end() if match else position

    position = skip(0)
    for wanted in where:
        key: Key = -1
        position = skip(position + 1)
        while True:
            if isinstance(wanted, int):
                key = int(key) + 1
            else:
                key, end = decode(text, position)
                position = skip(end)
            if key == wanted:
                break
            position = skip(decode(text, position)[1])
    return text.count("\n", 0, position) + 1
