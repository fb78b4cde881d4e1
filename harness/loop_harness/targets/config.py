"""Named targets, from a TOML file with one [targets.NAME] table each."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from loop_harness.errors import UserError
from loop_harness.support import files, schema

DEFAULT_FILE = Path("loop-harness.toml")
SIZE_LIMIT = 1 << 20


@dataclass
class NamedTarget:
    command: str
    profile: str = ""
    fake_clock: bool = False
    prelude: str = ""


@dataclass
class Config:
    targets: dict[str, NamedTarget] = field(default_factory=dict)


def load(path: Path | None) -> dict[str, NamedTarget]:
    if path is None and not DEFAULT_FILE.exists():
        return {}
    import tomllib

    path = path or DEFAULT_FILE
    text = files.read_text(path, SIZE_LIMIT)
    try:
        return schema.build(Config, tomllib.loads(text), closed=True).targets
    except schema.Mismatch as error:
        raise UserError(f"{path}:{_line(text, error.where)}: {error}") from error
    except (ValueError, RecursionError) as error:  # A vast number is a plain ValueError.
        raise UserError(f"{path}: {error}") from error


def _line(text: str, where: list[schema.Key]) -> int:
    """tomllib keeps no positions, so follow the keys through the text."""
    position = 0
    for key in where:
        written = re.compile(rf"""(?<![\w-]){re.escape(str(key))}["']?\s*[.=\]]""")
        if match := written.search(text, position):
            position = match.start()
    return text.count("\n", 0, position) + 1
