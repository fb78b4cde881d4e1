"""Where one run of a program takes place, for the target and for the oracle alike.

A program runs where it lies, unless it may write, needs a prelude, or would be loaded in the wrong
way there. Then it runs in a scratch copy, in which each file keeps its absolute path below a root.
"""

import collections
import contextlib
import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from loop_harness.suite import features, reach
from loop_harness.suite.case import Case
from loop_harness.suite.prelude import Prelude
from loop_harness.suite.reach import Reach

# Of the files around a program, those that it does not name are copied only up to these limits.
COPIED_FILES = 1000
COPIED_BYTES = 16 << 20

_PREFIX = "loop-run-"
_NEVER_COPIED = re.compile(rf"(.*/(node_modules|\.git|{_PREFIX}\w+)|/dev|/proc|/sys)")
_COMMONJS = re.compile(r"(?<![.\w])(?:require\(|__filename\b|__dirname\b|module\.exports\b)")


@dataclass(frozen=True)
class Place:
    """A program, ready to run."""

    file: Path
    cwd: Path | None = None  # None is the harness's own.
    root: str = ""  # Of the copy, if this is one.
    name: str = ""  # Of the case.

    def environment(self) -> dict[str, str]:
        return {"TMPDIR": self.root + tempfile.gettempdir()} if self.root and self.cwd else {}

    def as_at_home(self, text: str) -> str:
        """The text with each path in the copy changed to the one that the user knows."""
        return text.replace(self.root, "") if self.root else text


class Stage:
    """Gives a program the same files as often as it is asked. Leaving it deletes the copies."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.reach = reach.of(case)
        self._scratch: tempfile.TemporaryDirectory[str] | None = None

    def refusal(self) -> str:
        """Why the program must not be run at all, if it must not."""
        where = self.reach.outside
        return where and f"not run, since it may change files in {where}: use a relative path"

    def set(self, prelude: Prelude | None = None) -> Place:
        """The program among untouched files. Once it is in a copy, it stays at the same path."""
        entry, retyped = self.reach.modules[0], retyped_package(self.case)
        if not (self._scratch or self.reach.writes or retyped or prelude):
            return Place(self.case.path, self.case.cwd, name=self.case.name)
        root, cwd = self._empty_root(), self.case.cwd or Path.cwd()
        around = cwd if self.reach.writes else entry.parent
        for path in needed_files(self.reach, around, bystanders=True):
            with contextlib.suppress(FileNotFoundError, PermissionError):
                copy(path, Path(f"{root}{path}"))
        if retyped:
            put(Path(f"{root}{retyped[0]}"), retyped[1])
        file = Path(f"{root}{entry}")
        if prelude:
            for name, text in prelude.joined(file.name, self.case.text).items():
                put(file.parent / name, text)
        if not self.reach.writes:
            return Place(file, self.case.cwd, root, self.case.name)
        for folder in (cwd, tempfile.gettempdir()):
            os.makedirs(f"{root}{folder}", exist_ok=True)
        return Place(file, Path(f"{root}{cwd}"), root, self.case.name)

    def _empty_root(self) -> str:
        """Packages are linked above the root, where imports find them and the program does not."""
        self._scratch = self._scratch or tempfile.TemporaryDirectory(prefix=_PREFIX)
        top = Path(os.path.realpath(self._scratch.name), "_")
        if top.exists():
            top.rename(tempfile.mkdtemp(dir=top.parent))
        put(top / "package.json", "{}")  # Hides any that lies above the scratch folder.
        for folder in reversed(self.reach.modules[0].parents):
            if os.path.isdir(folder / "node_modules"):
                (top / "node_modules").symlink_to(folder / "node_modules")
                (top := top / "_").mkdir()
        return str(top / "_")

    def __enter__(self) -> "Stage":
        return self

    def __exit__(self, *_: object) -> None:
        if self._scratch:
            self._scratch.cleanup()


def put(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)  # It may be the copy of a read-only file.
    path.write_text(text, encoding="utf-8")


def copy(source: Path, destination: Path) -> None:
    """Links are followed, so that nothing in the copy leads back to the original."""
    if source.is_dir():
        destination.mkdir(parents=True, exist_ok=True)
    elif not destination.exists():
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(source, destination)


def package_of(file: Path) -> Path | None:
    candidates = (folder / "package.json" for folder in file.parents)
    return next(filter(os.path.isfile, candidates), None)


def _package_fields(case: Case) -> tuple[Path, dict[str, Any]] | None:
    """Of the package.json that says how the case is loaded, if one does."""
    package = package_of(Path(os.path.realpath(case.path)))
    if not package or case.path.suffix != ".js":
        return None
    try:
        return package, dict(json.loads(package.read_bytes()))
    except (OSError, ValueError, TypeError):
        return package, {"type": "unreadable"}


def is_module_by_package(case: Case) -> bool:
    found = _package_fields(case)
    return bool(found and found[1].get("type") == "module" and not retyped_package(case))


def retyped_package(case: Case) -> tuple[Path, str] | None:
    """A package.json whose type would change what the case means, and its text without that."""
    if not (found := _package_fields(case)):
        return None
    package, fields = found
    kind = fields.pop("type", None)
    if "esm" in features.used(case.text):
        misread = kind == "commonjs" and case.has_front_matter
    else:
        commonjs = case.has_front_matter or _COMMONJS.search(features.without_comments(case.text))
        misread = kind == "module" and bool(commonjs)
    return (package, json.dumps(fields)) if misread or kind == "unreadable" else None


def needed_files(program: Reach, cwd: Path, *, bystanders: bool) -> Iterator[Path]:
    """Its modules, then the files and folders that it names, then `bystanders` around it."""
    yield from program.modules
    yield from filter(None, map(package_of, program.modules))
    if not program.reads:
        return
    starts = list(dict.fromkeys([*(module.parent for module in program.modules), cwd]))
    above = [up for start in starts for up in start.parents[: program.climbs]]
    # Each folder to look in, and whether everything in it is wanted.
    queue = collections.deque([*((f, bystanders) for f in starts), *((f, False) for f in above)])
    count = size = 0
    while queue:
        folder, whole = queue.popleft()
        for entry in _entries(folder):
            named = entry.name in program.names
            if not named:
                if not whole or count >= COPIED_FILES:
                    continue
                length = 0 if entry.is_dir() else entry.stat().st_size
                if size + length > COPIED_BYTES:
                    continue
                count, size = count + 1, size + length
            yield Path(entry.path)
            if entry.is_dir():
                (queue.appendleft if named else queue.append)((Path(entry.path), True))


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    """Its plain files and folders, in one order. A link to a folder above would never end."""
    found = []
    with contextlib.suppress(OSError):
        for entry in os.scandir(folder):
            with contextlib.suppress(OSError):
                loops = entry.is_symlink() and folder.resolve().is_relative_to(
                    os.path.realpath(entry)
                )
                if not loops and not _NEVER_COPIED.fullmatch(entry.path):
                    entry.stat()  # Kept, in case the file goes away.
                    found += [entry] if entry.is_dir() or entry.is_file() else []
    return sorted(found, key=lambda entry: entry.name)
