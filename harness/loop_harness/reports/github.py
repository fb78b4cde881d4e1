"""GitHub Actions: an annotation per cause or finding, and the Markdown as the step summary."""

import bisect
import itertools
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from loop_harness.errors import UserError
from loop_harness.reports import markdown, plain
from loop_harness.reports.model import CAUSE, FINDINGS, RULE, Cause, Detail, Entry, Report
from loop_harness.support.terminal import counted

SUMMARY_LIMIT = 1 << 20  # GitHub drops a larger summary whole.
ANNOTATION_LIMIT = 50  # Of each severity. GitHub shows fewer; the rest would only fill the log.
MESSAGE_LIMIT = 4096  # Characters. GitHub cuts an annotation there.

_LINE_LIMIT = 500  # So that one long line does not push out all the others.
_MORE = "\n... (the HTML report has the rest)"
_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})
_CUT = b"\nThe rest does not fit in a step summary. The HTML report has it all.\n"


def publish(report: Report, console: TextIO) -> None:
    console.writelines(annotations(report))
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with open(path, "ab") as file:
                file.write(summary(report, SUMMARY_LIMIT - file.tell()))
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from error


def annotations(report: Report) -> Iterator[str]:
    """GitHub shows ten errors of a step, so the failures of one cause share one."""
    if report.causes:
        yield f"::notice::{plain.line(report.headline()).translate(_MESSAGE)}\n"
    covered = {(entry.name, entry.column) for cause in report.causes for entry in cause.entries}
    rest = [entry for entry in report.entries if (entry.name, entry.column) not in covered]
    candidates = [*map(_as_entry, report.causes), *rest]
    for severity, kinds in (("error", FINDINGS), ("warning", ("unsure",))):
        entries = [entry for entry in candidates if entry.kind in kinds]
        yield from (_annotation(severity, entry) for entry in entries[:ANNOTATION_LIMIT])
        if len(entries) > ANNOTATION_LIMIT:
            yield f"::notice::{len(entries) - ANNOTATION_LIMIT} more {severity}s left out\n"


def _as_entry(cause: Cause) -> Entry:
    """Its smallest case, which speaks for the others."""
    first, *others = cause.entries
    details = (
        Detail(CAUSE, f"{cause.summary} {cause.evidence}".strip()),
        Detail(RULE, cause.rule),
        *(detail for detail in first.details if detail.label not in (CAUSE, RULE)),
        Detail(counted(len(others), "more case"), "\n".join(e.name for e in others), "output"),
    )
    return replace(first, details=[detail for detail in details if detail.text])


def _message(entry: Entry) -> str:
    """The command comes before the evidence, which is what gets cut."""
    commands = [detail for detail in entry.details if detail.style == "command"]
    others = [detail for detail in entry.details if detail.style != "command"]
    lines = [plain.verdict(entry), *plain.evidence(replace(entry, details=others)).split("\n")]
    lines = [line if len(line) <= _LINE_LIMIT else f"{line[:_LINE_LIMIT]}..." for line in lines]
    lines.insert(1, plain.evidence(replace(entry, details=commands)))
    message = "\n".join(filter(None, lines))
    if _length(message) <= MESSAGE_LIMIT:
        return message.translate(_MESSAGE)
    lengths = itertools.accumulate(map(_length, message), initial=_length(_MORE))
    kept = bisect.bisect_right(list(lengths), MESSAGE_LIMIT) - 1
    return (message[:kept] + _MORE).translate(_MESSAGE)


def _length(text: str) -> int:
    """In bytes once escaped, which is never less than what GitHub counts."""
    return len(text.translate(_MESSAGE).encode())


def _annotation(severity: str, entry: Entry) -> str:
    file = Path(entry.file).absolute()
    workspace = Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd())
    properties = {
        "file": str(file.relative_to(workspace)) if file.is_relative_to(workspace) else entry.file,
        "line": str(entry.line),
        "title": f"{entry.name} on {entry.column}",
    }
    listed = ",".join(f"{k}={plain.line(v).translate(_PROPERTY)}" for k, v in properties.items())
    return f"::{severity} {listed}::{_message(entry)}\n"


def summary(report: Report, room: int) -> bytes:
    content = bytearray(b"\n")
    for piece in map(str.encode, markdown.pieces(report)):
        if len(content) + len(piece) + len(_CUT) > room:
            return bytes(content + _CUT) if len(content) + len(_CUT) <= room else b""
        content += piece
    return bytes(content)
