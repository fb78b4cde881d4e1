"""Reading files as people save them, and writing files whole or not at all."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from loop_harness.errors import UserError


def read_text(path: Path, limit: int, errors: str = "strict") -> str:
    """UTF-8 with any BOM dropped and line ends made LF; refuses more than `limit` characters."""
    try:
        with path.open(encoding="utf-8-sig", errors=errors) as file:
            text = "" if (large := path.stat().st_size > 4 * limit) else file.read(limit + 1)
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: not UTF-8 text") from error
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    if large or len(text) > limit:
        raise UserError(f"{path}: larger than the limit of {limit >> 20} MiB")
    return text


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    if len(data) > limit:
        raise UserError(f"{path}: larger than the limit of {limit >> 20} MiB")
    return data


def write_text(destination: str | Path, text: str) -> None:
    """Replace a file atomically, making its folder if need be. "-" is stdout."""
    if destination == "-":
        sys.stdout.write(text)
        return
    path, data = Path(destination), text.encode(errors="backslashreplace")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe cannot be replaced.
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise UserError(f"cannot write {destination}: {error.strerror}") from error


def require_writable(*destinations: str | Path | None) -> None:
    """Refuse before the work what could not be written after it."""
    for path in (Path(each) for each in destinations if each and each != "-"):
        nearest = next(each for each in (path, *path.absolute().parents) if each.exists())
        if nearest.is_dir() == (nearest == path):
            problem = "is a folder" if nearest == path else "is not a folder"
            raise UserError(f"cannot write {path}: {nearest} {problem}")
        if not os.access(nearest, os.W_OK):
            raise UserError(f"cannot write {path}: no permission")


def require_apart(destinations: Iterable[str | Path | None], sources: Iterable[str | Path]) -> None:
    """Refuse to write a result over what it is made from."""
    if written := {os.path.realpath(each) for each in destinations if each and each != "-"}:
        for source in sources:
            if os.path.realpath(source) in written:
                raise UserError(f"{source} is read by this command, and would be overwritten")


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
