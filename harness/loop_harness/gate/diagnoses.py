"""The library of diagnoses: the wrong outcomes that each faulty variant gives on the suite.

tools/write_diagnoses.py computes it in a checkout, since that takes a compiler and minutes. A case
is known by its program and an outcome by its text, so an edited case matches nothing.
"""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from loop_harness.gate.record import outcome_lines
from loop_harness.suite import case
from loop_harness.support import files, schema

FILE = Path(__file__).with_suffix(".json")

_KEY_DIGITS = 10  # Among all the programs that users have.
_OUTCOME_DIGITS = 6  # Among the outcomes of one program.


@dataclass(slots=True)
class Diagnosis:
    name: str  # Of the faulty variant.
    rule: str
    as_if: str = ""  # Ends the sentence "It behaves as if".
    hash: str = ""  # Of the variant's definition.
    tried: int = 0  # On this many of the library's cases, from the first.
    wrong: dict[str, list[str]] = field(default_factory=dict)  # Case key to outcome keys.
    racy: list[str] = field(default_factory=list)  # The cases of `wrong` that it can also pass.


@dataclass(slots=True)
class Library:
    cases: list[str] = field(default_factory=list)  # Their keys, oldest first.
    faults: list[Diagnosis] = field(default_factory=list)

    def find(self, name: str, definition: str) -> Diagnosis | None:
        """What is known of the variant, unless it has been edited since."""
        return next((f for f in self.faults if (f.name, f.hash) == (name, definition)), None)


def digest(text: str, digits: int = _KEY_DIGITS) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:digits]


def case_key(file: str | Path, text: str) -> str:
    """The suffix says how a program is loaded. Front matter and line ends change nothing."""
    return digest(Path(file).suffix + "\n".join(case.without_front_matter(text).splitlines()))


def outcome_key(stdout: str, exit_code: int | None) -> str:
    return digest("\n".join(outcome_lines(stdout, exit_code)), _OUTCOME_DIGITS)


def load(path: Path = FILE) -> Library:
    return schema.build(Library, json.loads(path.read_bytes()))


def save(library: Library, path: Path = FILE) -> None:
    """A line per fault, so that a change to one shows as such in a diff."""
    encode = json.JSONEncoder(separators=(",", ":"), default=schema.members).encode
    faults = ",\n".join(map(encode, library.faults))
    files.write_text(path, f'{{"cases":{encode(library.cases)},\n"faults":[\n{faults}\n]}}\n')
