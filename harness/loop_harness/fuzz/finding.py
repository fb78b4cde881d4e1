"""Turns a program that a target got wrong into a small case file."""

import hashlib
import json
import math
import os
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from loop_harness import oracle
from loop_harness.fuzz.program import Program
from loop_harness.fuzz.shrink import shrink
from loop_harness.gate import judge
from loop_harness.gate.record import Result, outcome_lines
from loop_harness.gate.runner import Trial
from loop_harness.suite.case import Case
from loop_harness.support import files
from loop_harness.targets.targets import DEFAULT_PROFILE, Target

SHRINK_SECONDS = 60

_SAMPLE_RUNS = 30  # Runs in which a fault must show again to be worth shrinking.
_SAMPLE_FAULTS = 3
_RULE_OF_ENDINGS = "loop-ends-when-idle"
_TIMEOUT_CODE = 124  # What timeout(1) gives.


@dataclass
class Finding:
    seed: int
    program: Program
    target: Target
    result: Result

    def shrink(self, timeout: float) -> None:
        deadline = time.monotonic() + SHRINK_SECONDS
        runs = faults = 0
        while runs < _SAMPLE_RUNS and faults < _SAMPLE_FAULTS and time.monotonic() < deadline:
            runs += 1
            faults += self._fails(self.program, timeout)
        # Enough runs to see the fault about twice, if it stays as rare as it was.
        tries = math.ceil(2 * runs / faults) if faults else 0
        self.program = shrink(
            self.program,
            lambda program: any(
                time.monotonic() < deadline and self._fails(program, timeout) for _ in range(tries)
            ),
        )

    def _fails(self, program: Program, timeout: float) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "shrunk" + program.suffix)
            program.write(path, packaged=True)
            result = Trial(Case("shrunk", path, program.source), self.target).attempt(timeout)
        if result.status == self.result.status:
            self.result = result
        return result is self.result

    def save(self, folder: Path) -> Path:
        digest = hashlib.sha256(self.program.source.encode()).hexdigest()[:8]
        rule = self.result.rule or _RULE_OF_ENDINGS
        path = folder / f"{rule}-{digest}{self.program.suffix}"
        with tempfile.TemporaryDirectory() as scratch:
            self.program.write(draft := Path(scratch, path.name), packaged=True)
            listed = oracle.orders(draft, profile=self.target.profile)["orders"]
        text = self._front_matter(rule, listed) + self.program.source
        for name, content in {path.name: text, **self.program.helpers}.items():
            if not (folder / name).exists():  # An earlier finding may have been edited since.
                files.write_text(folder / name, content)
        return path

    def _front_matter(self, rule: str, listed: list[oracle.Json]) -> str:
        code = _TIMEOUT_CODE if self.result.exit_code is None else self.result.exit_code
        forbid = outcome_lines(self.result.stdout, code if code >= 0 else 128 - code)
        expect = [outcome_lines(order["stdout"], order["exit_code"]) for order in listed]
        nearest = judge.nearest(self.result.stdout, [order["stdout"] for order in listed])
        closest = next(
            (e for e, o in zip(expect, listed, strict=True) if o["stdout"] == nearest), ()
        )
        fields = {
            "claim": _quoted(_claim(self.seed, closest, forbid)),
            "rule": rule,
            "source": _quoted(f"fuzzing of {self.target.version or self.target.name}"),
            "level": "observed",
            "features": f"[{', '.join(self.program.features)}]",
            "expect": _quoted(expect[0] if len(expect) == 1 else expect),
            "forbid": _quoted(forbid),
        }
        if self.target.profile != DEFAULT_PROFILE:
            fields["profile"] = self.target.profile
        return "".join(
            ["/*---\n", *(f"{key}: {text}\n" for key, text in fields.items()), "---*/\n"]
        )


def _quoted(value: object) -> str:
    """JSON is YAML, and a target's output must not be able to end the comment."""
    return json.dumps(value).replace("*/", "*\\/")


def _claim(seed: int, legal: tuple[str, ...], wrong: tuple[str, ...]) -> str:
    legal_lines, wrong_lines = ([*map(repr, lines), "the end"] for lines in (legal, wrong))
    at = len(os.path.commonprefix([legal, wrong]))
    place = f"after {legal_lines[at - 1]}" if at else "first"
    return f"For seed {seed}, {legal_lines[at]} can come {place}, and {wrong_lines[at]} cannot."
