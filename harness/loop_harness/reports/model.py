"""What every report is made from. All text in it is plain, and may be a user's."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from loop_harness.support.terminal import counted

Kind = Literal[
    "pass",
    "fail",
    "error",  # It gave no outcome to judge: a crash or a timeout.
    "known",  # Wrong, as expected.
    "fixed",  # Right, though expected to be wrong.
    "skipped",
    "unsure",  # Not judged.
]
FINDINGS: tuple[Kind, ...] = ("fail", "error", "fixed")
CAUSE, RULE, REASON = "Cause", "Rule", "Expected to fail"  # Labels of details.


@dataclass(frozen=True, slots=True)
class Detail:
    """A labelled piece of evidence. In a diff each line starts with "-", "+" or a space.

    A link is the path of a file, from the folder of the HTML report.
    """

    label: str
    text: str
    style: Literal["prose", "output", "diff", "source", "command", "link"] = "prose"
    first_line: int = 1  # Of a source.


@dataclass(frozen=True, slots=True)
class Entry:
    """One result: a cell of the table, a test in JUnit and TAP, and perhaps an annotation."""

    name: str  # Its row: a case, or a claim. Unique within a column.
    column: str  # A target, or a profile.
    status: str  # The word that people read, such as "timeout" or "misprinted".
    kind: Kind
    file: str
    line: int = 1
    subject: str = ""  # What the row is about, in one line.
    message: str = ""  # Why it has this status, in one line.
    facets: Mapping[str, str] = field(default_factory=dict)  # Of the row, such as its level.
    details: Sequence[Detail] = ()
    seconds: float = 0


@dataclass(frozen=True, slots=True)
class Cause:
    """Wrong entries of one column that go together."""

    summary: str
    entries: Sequence[Entry]  # The one to read first comes first.
    rule: str = ""  # Its name and its statement.
    evidence: str = ""

    @property
    def column(self) -> str:
        return self.entries[0].column

    @property
    def known(self) -> bool:
        return all(entry.kind == "known" for entry in self.entries)


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    judged: int

    def __str__(self) -> str:
        return f"{self.right}/{self.judged}" if self.judged else "–"


@dataclass(frozen=True)
class Report:
    title: str
    entries: Sequence[Entry]
    noun: str = "case"  # What a row is.
    captions: Mapping[str, str] = field(default_factory=dict)  # Of columns, such as a version.
    scored_by: Sequence[str] = ()  # The facets that get a table of scores.
    notes: Sequence[str] = ()
    causes: Sequence[Cause] = ()
    absences: Mapping[tuple[str, str], str] = field(default_factory=dict)  # Why a cell is blank.

    def columns(self) -> dict[str, list[Entry]]:
        columns: dict[str, list[Entry]] = {name: [] for name in self.captions}
        for entry in self.entries:
            columns.setdefault(entry.column, []).append(entry)
        return columns

    def headline(self) -> str:
        counts = tally(self.entries) or "Nothing to check"
        return f"{failures_and_causes(self.causes)} ({counts})" if self.causes else counts

    def causes_by_column(self) -> dict[str, list[Cause]]:
        return {
            column: causes
            for column in self.columns()
            if (causes := [cause for cause in self.causes if cause.column == column])
        }

    def scores(self, facet: str) -> dict[str, list[Score]]:
        """For each value of the facet, a score per column."""
        groups: dict[str, dict[str, list[Entry]]] = {}
        for entry in self.entries:
            if value := entry.facets.get(facet):
                groups.setdefault(value, {}).setdefault(entry.column, []).append(entry)
        columns = self.columns()
        return {
            value: [score(group.get(column, ())) for column in columns]
            for value, group in sorted(groups.items())
        }


def score(entries: Iterable[Entry]) -> Score:
    """How much is right, whatever was expected. What was not judged does not count."""
    count = Counter(entry.kind for entry in entries)
    right = count["pass"] + count["fixed"]
    return Score(right, right + count["fail"] + count["error"] + count["known"])


def failures_and_causes(causes: Sequence[Cause]) -> str:
    failures = sum(len(cause.entries) for cause in causes)
    return f"{counted(failures, 'failure')}, {counted(len(causes), 'cause')}"


def tally(entries: Iterable[Entry]) -> str:
    count = Counter(entry.status for entry in entries)
    return ", ".join(f"{number:,} {status}" for status, number in count.most_common())
