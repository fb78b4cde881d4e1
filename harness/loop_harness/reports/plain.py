"""Plain text that is safe in every format: no control characters, and none that XML forbids."""

from loop_harness.reports.model import Cause, Entry, Report
from loop_harness.support.terminal import printable


def line(text: str) -> str:
    return printable(text).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")


def block(text: str) -> str:
    return "\n".join(map(line, text.removesuffix("\n").split("\n")))


def verdict(entry: Entry) -> str:
    return line(f"{entry.status}: {entry.message}" if entry.message else entry.status)


def causes(report: Report) -> list[str]:
    """The headline and a line for each cause, where a format has room only for comments."""
    return [line(report.headline()), *map(_cause, report.causes)] if report.causes else []


def _cause(cause: Cause) -> str:
    rule = f" Rule: {cause.rule}" if cause.rule else ""
    smallest = f" Smallest: {cause.entries[0].name}"
    return line(f"{len(cause.entries)} on {cause.column}: {cause.summary}{rule}{smallest}")


def evidence(entry: Entry) -> str:
    """The details, but for the source, which a reader of CI logs has at hand."""
    return "\n".join(
        line(detail.label)
        + (": " if detail.style in ("prose", "command", "link") else ":\n")
        + block(detail.text)
        for detail in entry.details
        if detail.style != "source"
    )
