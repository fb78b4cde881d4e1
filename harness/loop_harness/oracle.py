"""Calls to loop-oracle. Answers are its JSON, as docs/oracle.md describes it."""

import json
import math
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from loop_harness import layout
from loop_harness.errors import UserError
from loop_harness.support import process

Json = dict[str, Any]
Option = str | float | bool | Path | list[str] | None

_BACKSTOP_SECONDS = 900  # The oracle has limits of its own, far below these.
_ANSWER_LIMIT = 1 << 30


class OracleError(UserError):
    """The oracle gave no answer: it refused its input, or it failed."""


def call(*words: str | Path, stdin: bytes = b"", **options: Option) -> list[Any]:
    """One value per line of output. time_limit=2 is --time-limit 2; None and False are left out.

    cwd is no option of the oracle's, but the folder that it runs in.
    """
    cwd = options.pop("cwd", None)
    assert cwd is None or isinstance(cwd, Path)
    argv = [layout.built("loop-oracle"), *words, "--json"]
    for name, value in options.items():
        for each in value if isinstance(value, list) else [value]:  # A list repeats the option.
            if each is not None and each is not False:
                argv += ["--" + name.replace("_", "-")] + ([] if each is True else [str(each)])
    run = process.run(argv, cwd=cwd, stdin=stdin, timeout=_BACKSTOP_SECONDS, limit=_ANSWER_LIMIT)
    if not run.stdout or run.exit_code not in (0, 1, 2, 3):
        lines = run.stderr.decode(errors="replace").strip().splitlines()
        cause = lines[0] if lines else f"loop-oracle failed ({run.killed or run.exit_code})"
        raise OracleError(cause.removeprefix("loop-oracle: "))
    return [json.loads(line) for line in run.text.split("\n") if line]


def _operand(file: str | Path) -> str:
    return f"./{file}" if str(file).startswith("-") else str(file)


def _one(command: str, file: str | Path, stdout: bytes | None, options: dict[str, Option]) -> Json:
    words = [command, _operand(file)] + ([] if stdout is None else ["--stdout", "-"])
    answer: Json = call(*words, stdin=stdout or b"", **options)[0]
    if "error" in answer:
        line = f":{answer['line']}" if answer.get("line") else ""
        raise OracleError(f"{file}{line}: {answer['error']}")
    return answer


def orders_of_each(files: Sequence[str | Path], /, **options: Option) -> list[Json]:
    """One answer per file, in one process. A file that does not parse gives {"error": ...}."""
    return call("orders", *map(_operand, files), stdin=b"", **options) if files else []


def orders(file: str | Path, **options: Option) -> Json:
    return _one("orders", file, None, options)


def check(
    file: str | Path, stdout: bytes, *, elapsed: float | None = None, **options: Option
) -> Json:
    """Options: exit_code, prefix, profile and the like. `elapsed` is the run's wall time in ms."""
    whole_ms = None if elapsed is None else math.ceil(elapsed)
    return _one("check", file, stdout, {**options, "elapsed": whole_ms})


def explain(file: str | Path, stdout: bytes | None = None, **options: Option) -> Json:
    """The witness of order=N, or of the outcome `stdout`."""
    return _one("explain", file, stdout, options)


def verify(file: str | Path, **options: Option) -> Json:
    """Whether any order within the tolerance fails, with the witness of one that does."""
    return _one("verify", file, None, options)


def stand_in(profile: str) -> str | None:
    """The version whose library the oracle runs for the profile, unless that is its own."""
    try:
        return orders(os.devnull, profile=profile).get("library")
    except OracleError:
        return None  # The profile is unknown, which whoever uses it will be told.


def rules() -> dict[str, Json]:
    """Every named rule, by name: {name, level, statement, source}."""
    return {rule["name"]: rule for rule in call("rules")[0]}


def profiles() -> dict[str, Json]:
    """Every named profile, by name: {name, node, libuv}."""
    return {profile["name"]: profile for profile in call("profiles")[0]}
