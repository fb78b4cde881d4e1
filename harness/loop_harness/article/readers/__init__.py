"""Finds documents, and reads each into blocks by its suffix."""

import fnmatch
import os
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import w3lib.encoding

from loop_harness.article.blocks import Block
from loop_harness.article.readers import html, markdown, plain
from loop_harness.errors import UserError
from loop_harness.support import files

SIZE_LIMIT = 4 << 20

_READERS: dict[str, Callable[[str], list[Block]]] = {".mdx": markdown.read_mdx, ".txt": plain.read}
_READERS |= dict.fromkeys((".md", ".markdown"), markdown.read)
_READERS |= dict.fromkeys((".html", ".htm"), html.read)
_INVISIBLE = {0xA0: " ", 0x200B: None, 0xFEFF: None, 0xAD: None}


def discover(paths: Iterable[Path], excluded: Sequence[str] = ()) -> list[Path]:
    """Files as given; of a folder, every document outside hidden folders and node_modules."""
    found = []
    for path in paths:
        if not path.exists():
            raise UserError(f"{path}: No such file or directory")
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
    kept = [path for path in found if not any(_matches(path, glob) for glob in excluded)]
    if not kept:
        raise UserError("--exclude leaves no file to check")
    return list(dict.fromkeys(kept))


def _matches(path: Path, glob: str) -> bool:
    """Whether the pattern is some run of the path's names, such as a folder or the file."""
    pattern = Path(glob).as_posix().strip("/").replace("**/", "*")
    return fnmatch.fnmatchcase(f"/{path.as_posix()}/", f"*/{pattern}/*")


def read(path: Path) -> list[Block]:
    if _READERS.get(path.suffix.lower()) is html.read:
        text = w3lib.encoding.html_to_unicode(None, files.read_bytes(path, SIZE_LIMIT))[1]
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    else:
        text = files.read_text(path, SIZE_LIMIT)
    if "\0" in text:
        raise UserError(f"{path}: binary data, not UTF-8 text")
    return parse(text, path.suffix)


def parse(text: str, suffix: str) -> list[Block]:
    reader = _READERS.get(suffix.lower(), plain.read)
    trimmed = "\n".join(line.rstrip() for line in text.split("\n"))
    return [Block(b.kind, _plain(b.text), b.line, b.tag) for b in reader(_plain(trimmed))]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_INVISIBLE)
