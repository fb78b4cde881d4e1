"""A user's shim, joined to a program so that any runtime that can run one file runs both."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from loop_harness.errors import Unsupported
from loop_harness.suite import features
from loop_harness.suite.case import SIZE_LIMIT, SUFFIXES
from loop_harness.support import files

_HASHBANG = re.compile(r"\A#!.*")
_UNJOINED = "_unjoined"


@dataclass(frozen=True)
class Prelude:
    path: Path
    text: str

    @classmethod
    def load(cls, path: Path) -> "Prelude":
        return cls(path, _HASHBANG.sub("", files.read_text(path, SIZE_LIMIT)))

    def joined(self, name: str, program: str) -> dict[str, str]:
        """The files to put in the program's folder, by name. One takes the program's own name."""
        if not name.endswith(SUFFIXES):
            raise Unsupported("a prelude can go only before JavaScript")
        body = _HASHBANG.sub("", program)
        if name.endswith(".mjs") or "esm" in features.used(program):
            # Text above a module's imports would run after them.
            own = "_prelude" + (self.path.suffix if self.path.suffix in SUFFIXES else ".js")
            return {name: f"import './{own}'; {body}", own: self.text}
        # In a block, a constant of the prelude's may hide a global that cannot be replaced.
        opening, closing = ("", "") if "esm" in features.used(self.text) else ("{ ", "}")
        parameter = argument = ""
        kept = {}
        if "__filename" in program:  # One that reads itself must find what the oracle finds.
            kept[original := f"{_UNJOINED}/{name}"] = program
            parameter = "__filename"
            argument = (
                f", typeof __dirname === 'string' && __dirname + {json.dumps('/' + original)}"
            )
        call = f"(function ({parameter}) {{{body}\n}}).call(this{argument});"
        return {name: f"{opening}{self.text}\n;{call}{closing}\n", **kept}
