"""The one JSON record of a run. Every report and comparison is made from it."""

import difflib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from loop_harness import __version__
from loop_harness.errors import BAD_INPUT, FINDING, FINE, UNDECIDED, UserError
from loop_harness.support import files, schema

FORMAT = 1
SIZE_LIMIT = 512 << 20

Status = Literal[
    "pass", "fail", "crash", "timeout", "skip", "undecided", "expected-fail", "unexpected-pass"
]
CauseKind = Literal["symptom", "fault", "rule", "api", "topic", "unexplained"]
WRONG: tuple[Status, ...] = ("fail", "crash", "timeout")
FAILS_THE_GATE: tuple[Status, ...] = (*WRONG, "unexpected-pass")


def outcome_lines(stdout: str, exit_code: int | None) -> tuple[str, ...]:
    """An outcome as front matter and expectations files list it."""
    *lines, rest = stdout.split("\n")
    if rest:
        lines += [rest, "<no newline>"]
    if exit_code is None:
        lines.append("<killed>")
    elif exit_code:
        lines.append(f"<exit {exit_code}>" if exit_code > 0 else f"<signal {-exit_code}>")
    return tuple(lines)


@dataclass(slots=True)
class TargetInfo:
    name: str
    version: str = ""
    profile: str = ""
    command: str = ""


@dataclass(slots=True)
class CaseInfo:
    name: str
    file: str
    hash: str = ""
    claim: str = ""
    rule: str = ""
    source: str = ""  # Where the claim comes from.
    level: str = ""
    features: list[str] = field(default_factory=list)
    text: str = ""  # The program.


@dataclass(slots=True)
class Seen:
    """One bar of the histogram of a repeated case. A legal order never seen has count 0."""

    stdout: str
    exit_code: int | None
    count: int
    legal: bool | None
    delay_ms: int | None = None

    @property
    def outcome(self) -> tuple[str, ...]:
        return outcome_lines(self.stdout, self.exit_code)


@dataclass(slots=True)
class Result:
    case: str
    file: str
    target: str
    status: Status
    stdout: str = ""
    exit_code: int | None = None  # None when the run was killed; -N for signal N.
    message: str = ""  # One line that says why, for every status but pass.
    rule: str = ""  # The rule that was broken, if the evidence names one.
    first_bad_line: int | None = None
    nearest: str | None = None  # The legal stdout closest to a wrong one.
    stderr: str = ""  # Its end, kept only for a wrong result.
    reproduce: str = ""  # A shell command.
    reason: str = ""  # From the expectations file.
    flaky: bool = False  # Its entry there says that it is wrong only in some runs.
    delay_ms: int | None = None
    ms: float = 0
    seen: list[Seen] = field(default_factory=list)
    excused: list[Seen] = field(default_factory=list)  # Wrong runs that passed for flakiness.
    lacks: str = ""  # What the target lacks, if that is why the case did not run.

    @property
    def right(self) -> bool:
        """It was judged and did well, whether or not that was expected."""
        return self.status in ("pass", "unexpected-pass")

    @property
    def wrong(self) -> bool:
        """The target misbehaved, whether or not that was expected."""
        return self.status in WRONG or self.status == "expected-fail"

    @property
    def outcome(self) -> tuple[str, ...]:
        return outcome_lines(self.stdout, self.exit_code)

    def diff(self) -> list[str]:
        """Lines marked "-" (legal, missing), "+" (printed instead) or " "; "@@" marks a gap."""
        if self.nearest is None:
            return []
        legal, got = (text.splitlines() for text in (self.nearest, self.stdout))
        return list(difflib.unified_diff(legal, got, n=8, lineterm=""))[3:]


@dataclass(slots=True)
class Cause:
    """Failures of one target that go together. Each wrong result is in exactly one cause."""

    target: str
    summary: str  # One sentence.
    rule: str  # "" if the evidence names none.
    cases: list[str]
    smallest: str  # The case to read first.
    kind: CauseKind = "unexplained"
    name: str = ""  # The fault, rule or API that it is about. The same from run to run.
    evidence: str = ""  # How well it fits, in one sentence.


@dataclass(slots=True)
class Shard:
    index: int  # From 1.
    count: int
    selection: str  # A hash of all the work that the shards divide.


@dataclass(slots=True)
class Record:
    results: list[Result]
    targets: list[TargetInfo] = field(default_factory=list)
    cases: list[CaseInfo] = field(default_factory=list)
    rules: dict[str, str] = field(default_factory=dict)  # Name to statement.
    shard: Shard | None = None
    complete: bool = True  # False when --fail-fast cut the run short.
    version: str = __version__
    started: str = ""
    seconds: float = 0
    causes: list[Cause] = field(default_factory=list)  # Of each target, the largest first.

    def unjudged(self) -> list[str]:
        """The targets that skipped every case. One shard may; the whole run may not."""
        ran = {result.target for result in self.results if result.status != "skip"}
        return [] if self.shard else sorted({result.target for result in self.results} - ran)

    def exit_status(self) -> int:
        statuses = {result.status for result in self.results}
        if statuses.intersection(FAILS_THE_GATE):
            return FINDING
        if self.unjudged():
            return BAD_INPUT
        return UNDECIDED if "undecided" in statuses else FINE


def joined(records: Sequence[Record]) -> Record:
    """One record of several, which differ in their cases or in their targets."""
    cases = {case.name: case for each in records for case in each.cases}
    return Record(
        results=sorted((r for each in records for r in each.results), key=lambda r: r.case),
        targets=list({target.name: target for each in records for target in each.targets}.values()),
        cases=[cases[name] for name in sorted(cases)],
        rules=records[0].rules,
        complete=all(each.complete for each in records),
        version=records[0].version,
        started=min(each.started for each in records),
        seconds=round(sum(each.seconds for each in records), 3),
        causes=[cause for each in records for cause in each.causes],
    )


def dumps(record: Record) -> str:
    """One line per target, case and result, so that records diff and grep well."""
    encode = json.JSONEncoder(ensure_ascii=False, default=schema.members).encode
    parts = [f'"format": {FORMAT}']
    for name, value in schema.members(record).items():
        if isinstance(value, list):
            parts.append(f'"{name}": [\n' + ",\n".join(map(encode, value)) + "\n]")
        else:
            parts.append(f'"{name}": {encode(value)}')
    return "{" + ",\n".join(parts) + "}\n"


def save(record: Record, destination: str | Path) -> None:
    files.write_text(destination, dumps(record))


def load(path: str | Path) -> Record:
    text = files.read_text(Path(path), SIZE_LIMIT)
    try:
        data = json.loads(text)
        found = data.get("format") if isinstance(data, dict) else None
        if type(found) is not int or found < 1:
            raise schema.Mismatch('not a record of loop-harness run: it has no "format"')
        if found > FORMAT:
            problem = f"{found} is newer than format {FORMAT}, which this release reads; upgrade"
            raise schema.Mismatch(problem, "format")
        return schema.build(Record, data)
    except json.JSONDecodeError as error:
        raise UserError(f"{path}:{error.lineno}: truncated or not JSON: {error.msg}") from error
    except schema.Mismatch as error:
        raise UserError(f"{path}:{schema.json_line(text, error.where)}: {error}") from error
    except (RecursionError, ValueError) as error:
        raise UserError(f"{path}:1: not a record: a value is too deep or too long") from error
