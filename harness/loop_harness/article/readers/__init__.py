"""Finds documents, and reads each into blocks by its suffix."""

import importlib
import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from loop_harness.article.blocks import Block
from loop_harness.errors import UserError
from loop_harness.support import files

SIZE_LIMIT = 4 << 20

# Suffix to "module:function", imported when needed. Any other file is plain text.
_READERS = {
    ".md": "markdown:read",
    ".markdown": "markdown:read",
    ".mdx": "markdown:read_mdx",
    ".html": "html:read",
    ".htm": "html:read",
    ".txt": "plain:read",
}
_INVISIBLE = {0xA0: " ", 0x200B: None, 0xFEFF: None, 0xAD: None}


def discover(paths: Iterable[Path]) -> list[Path]:
    """Files as given; of a folder, every document outside hidden folders and node_modules."""
    found = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        inside = []
        for folder, folders, names in os.walk(path):
            folders[:] = [name for name in folders if name != "node_modules" and name[0] != "."]
            inside += [Path(folder, n) for n in names if Path(n).suffix.lower() in _READERS]
        if not inside:
            raise UserError(f"{path}: no {', '.join(_READERS)} file in this folder")
        found += sorted(inside)
    return list(dict.fromkeys(found))


def read(path: Path) -> list[Block]:
    text = files.read_text(path, SIZE_LIMIT)
    if "\0" in text:
        raise UserError(f"{path}: binary data, not UTF-8 text")
    return parse(text, path.suffix)


def parse(text: str, suffix: str) -> list[Block]:
    module, function = _READERS.get(suffix.lower(), _READERS[".txt"]).split(":")
    reader = getattr(importlib.import_module(f"{__name__}.{module}"), function)
    trimmed = "\n".join(line.rstrip() for line in text.split("\n"))
    return [Block(b.kind, _plain(b.text), b.line, b.tag) for b in reader(_plain(trimmed))]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_INVISIBLE)
