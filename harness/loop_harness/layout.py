"""Where the C programs and the suite are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

from loop_harness.errors import UserError

PACKAGE = Path(__file__).resolve().parent
SHARE = "share/loop-oracle"
INSTALLED = not (PACKAGE.parents[1] / "CMakeLists.txt").exists() or PACKAGE.parent.name != "harness"
# Holds bin, lib and share: the build folder, or the prefix under which the wheel was installed.
PREFIX = next(
    (folder for folder in PACKAGE.parents if INSTALLED and (folder / SHARE).is_dir()),
    PACKAGE.parents[1] / "build",
)
ROOT = PREFIX / SHARE if INSTALLED else PACKAGE.parents[1]
CASES = ROOT / "cases"
BIN = Path(os.environ.get("LOOP_ORACLE_BIN") or PREFIX / "bin")


def built(name: str) -> Path:
    """A program or library of this project, such as loop-oracle."""
    path = BIN.absolute() / name
    if not path.exists():
        raise UserError(f"{path} is missing: build it with ./dev build")
    return path


def _from_here(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def suite() -> Path:
    """The project's cases, by the shorter path."""
    return _from_here(CASES)


def harness_command() -> str:
    """How the user starts loop-harness, for commands that we print."""
    return "loop-harness" if INSTALLED else str(_from_here(ROOT / "build/bin/loop-harness"))
