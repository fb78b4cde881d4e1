"""What a program can do to the disk, as far as its text and that of its own modules shows.

Doubt counts as writing, which only costs a copy of the program's files.
"""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from loop_harness import layout
from loop_harness.suite import features
from loop_harness.suite.case import SIZE_LIMIT, SUFFIXES, Case
from loop_harness.support import files

_SPECIFIER = re.compile(
    r"""(?:\b(?:require|import)\s*\(|(?:^|[;}])\s*(?:import|export)\b(?:[^;'"()]*?\bfrom)?)"""
    r"""\s*['"`]([^'"`\s]+)['"`]""",
    re.MULTILINE,
)
_STRING = re.compile(r"""(['"`])((?:\\.|(?!\1).)*)\1""")
_PARENT = re.compile(r"""(?<=['"`/])\.\.(?=['"`/])""")
_HARMLESS_MODULE = re.compile(
    r"(?:node:)?(?:assert|async_hooks|buffer|console|crypto|dgram|diagnostics_channel|dns|events"
    r"|fs|https?|net|os|path|perf_hooks|process|querystring|readline|stream|string_decoder|timers"
    r"|url|util|worker_threads|zlib)(?:/\w+)?"
)
_NO_PACKAGE = re.compile(r"(?:\.|\w+:).*|child_process|cluster|http2|module|tls|tty|v8|vm")
_FS = re.compile(r"""['"`](?:node:)?fs(?:/promises)?['"`]""")
_CHANGING = (
    r"\b(?:writeFile|appendFile|createWriteStream|WriteStream|mkdir|mkdtemp|rm|rmdir|unlink|rename"
    r"|copyFile|cp|open|truncate|(?<=\.)link|linkSync|symlink|l?chmod|l?chown|l?utimes)(?:Sync)?\b"
)
_FS_CHANGE = re.compile(_CHANGING + r"|\b(?:fs\w*|promises)\[")
# The suite's cases open their own file to read it, and a path below it to get an error.
_FS_CHANGE_IN_SUITE = re.compile(_CHANGING + r"\((?!__filename, 'r'|`\$\{__filename\}/)")
# Code that cannot be read from here, and ways to a file that do not pass through fs.
_OPAQUE = re.compile(
    r"""\b(?:require|import)\s*\(\s*(?!['"][^'"]*['"]\s*\))|\b(?:Deno|Bun|std)\.|\bnew Worker\b"""
    r"""|\bgetBuiltinModule\b|\bprocess\.(?:binding|report)\b|\.listen\(\s*['"`]"""
)
_TEMPORARY = re.compile(r"\bmkdtemp(?:Sync)?\([^;\n]*")
_FRONT_MATTER = re.compile(r"\A\s*/\*---.*?---\*/", re.DOTALL)
_HOME = re.compile(r"\bhomedir\b|\benv\.(?:HOME|PWD)\b")
_NOT_FILES = ("dev", "proc", "sys")


@dataclass(frozen=True)
class Reach:
    modules: tuple[Path, ...]  # The program's file, then those that it loads by relative path.
    packages: tuple[str, ...]
    names: frozenset[str]  # Each part of each string, since any may be a file's name.
    climbs: int  # How many folders up a path of its may lead.
    reads: bool
    writes: bool
    outside: str  # A place where it may write, and that no copy of its folder would shield.


def of(case: Case) -> Reach:
    code, specifiers = _sources(case)
    ours = next(iter(code)).is_relative_to(layout.CASES)
    text = "\n".join(map(features.without_comments, code.values()))
    # What looks like a comment may be inside a string, and must hide no writing.
    doubted = text if ours else _FRONT_MATTER.sub("", "\n".join(code.values()))
    bare = [name for name in specifiers if not _HARMLESS_MODULE.fullmatch(name)]
    opaque = bool(bare or _OPAQUE.search(doubted))
    uses_fs = bool(_FS.search(doubted))
    changes = uses_fs and bool((_FS_CHANGE_IN_SUITE if ours else _FS_CHANGE).search(doubted))
    writes = changes or opaque
    if ours:  # The suite loads no package, and writes only where mkdtemp says, if it calls that.
        writes, bare = changes and not _TEMPORARY.search(text), []
    return Reach(
        modules=tuple(code),
        packages=tuple(name for name in bare if not _NO_PACKAGE.fullmatch(name)),
        names=frozenset(part for _, string in _STRING.findall(text) for part in string.split("/")),
        climbs=max(len(_PARENT.findall(line)) for line in text.split("\n")),
        reads=uses_fs or opaque,
        writes=writes,
        outside=_outside(text) if writes and changes else "",
    )


def _sources(case: Case) -> tuple[dict[Path, str], list[str]]:
    """The code of the program and of its modules, and every specifier that leads to none."""
    entry = Path(os.path.realpath(case.path))
    code, others, unread = {entry: case.text}, [], [entry]
    while unread:
        importer = unread.pop()
        for specifier in _SPECIFIER.findall(features.without_comments(code[importer])):
            file = _resolve(importer.parent, specifier) if specifier.startswith(".") else None
            if not file:
                others.append(specifier)
            elif file not in code:
                code[file] = files.read_text(file, SIZE_LIMIT, errors="replace")
                unread.append(file)
    return code, others


def _resolve(folder: Path, specifier: str) -> Path | None:
    stem = os.path.normpath(folder / specifier.partition("?")[0])
    endings = ("", *SUFFIXES, ".json", "/index.js")
    return next((Path(stem + end) for end in endings if os.path.isfile(stem + end)), None)


def _outside(text: str) -> str:
    text = _TEMPORARY.sub("", text)  # A fresh folder is nobody's.
    if _HOME.search(text):
        return "a folder that the environment names"
    for _, string in _STRING.findall(text):
        top = re.match(r"(?:file://)?/([\w.-]+)", string)  # A web path names no real folder.
        if top and top[1] not in _NOT_FILES and os.path.isdir(f"/{top[1]}"):
            return str(string)
    return ""
