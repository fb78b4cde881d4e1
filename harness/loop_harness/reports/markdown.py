"""Markdown as GitHub renders it: scores, causes, then every other result that is no pass."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from loop_harness.reports import plain
from loop_harness.reports.model import (
    CAUSE,
    FINDINGS,
    REASON,
    RULE,
    Cause,
    Detail,
    Entry,
    Kind,
    Report,
    failures_and_causes,
    score,
    tally,
)
from loop_harness.support.terminal import counted

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#!@]|(?<=www)\.|:(?=\S)|^[-+=]|(?<=\d)[.)](?= |$)")
_LANGUAGES = {"output": "text", "diff": "diff", "source": "js", "command": "sh"}
_LISTS: dict[Kind, str] = {"known": "Known failures", "unsure": "Not judged"}


def render(report: Report) -> str:
    return "".join(pieces(report))


def pieces(report: Report) -> Iterator[str]:
    """The document, most important first. It is well formed after any piece."""
    yield f"# {text(report.title)}\n\n**{text(report.headline())}.**"
    yield "".join(f" {text(note)}" for note in report.notes) + "\n"
    if not report.entries:
        return
    columns = report.columns()
    yield from _table(
        ["", "Version", "Score", "Results"],
        (
            [name, report.captions.get(name, ""), str(score(entries)), tally(entries)]
            for name, entries in columns.items()
        ),
    )
    yield from _causes([cause for cause in report.causes if not cause.known], "")
    shown = {(cause.entries[0].name, cause.column) for cause in report.causes}
    findings = [e for e in report.entries if e.kind in FINDINGS and (e.name, e.column) not in shown]
    if findings:
        yield "\n## Other findings\n" if shown else "\n## Findings\n"
        yield from map(_finding, findings)
    for facet in report.scored_by:
        if scores := report.scores(facet):
            yield f"\n## Score by {text(facet)}\n"
            rows = ([value, *map(str, row)] for value, row in scores.items())
            yield from _table([facet.capitalize(), *columns], rows)
    yield from _causes([cause for cause in report.causes if cause.known], ", all known")
    listed = {(entry.name, entry.column) for cause in report.causes for entry in cause.entries}
    rest = [entry for entry in report.entries if (entry.name, entry.column) not in listed]
    for kind, title in _LISTS.items():
        if entries := [entry for entry in rest if entry.kind == kind]:
            yield f"\n## {title}\n"
            rows = ([entry.name, entry.column, _reason(entry)] for entry in entries)
            yield from _table([report.noun.capitalize(), "On", "Why"], rows)
    if skips := Counter((e.column, e.message) for e in report.entries if e.kind == "skipped"):
        yield "\n## Skipped\n"
        rows = ([column, why, str(count)] for (column, why), count in sorted(skips.items()))
        yield from _table(["On", "Why", "Count"], rows)


def text(words: str) -> str:
    """One line in which nothing is markup."""
    return _MARKUP.sub(r"\\\g<0>", plain.line(words).strip())


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    def row(cells: Sequence[str]) -> str:
        return f"| {' | '.join(map(text, cells))} |\n"

    yield f"\n{row(head)}{'|---' * len(head)}|\n"
    yield from map(row, rows)


def _reason(entry: Entry) -> str:
    prose = [detail.text for detail in entry.details if detail.style == "prose"]
    return " · ".join(filter(None, [entry.message, *prose]))


def _causes(causes: Sequence[Cause], remark: str) -> Iterator[str]:
    for column in dict.fromkeys(cause.column for cause in causes):
        own = [cause for cause in causes if cause.column == column]
        yield f"\n## {text(column)}: {failures_and_causes(own)}{remark}\n"
        yield from map(_cause, own)


def _cause(cause: Cause) -> str:
    first = cause.entries[0]
    reasons = {d: None for entry in cause.entries for d in entry.details if d.label == REASON}
    own = [d for d in first.details if d.style != "source" and d.label not in (CAUSE, RULE, REASON)]
    names = ", ".join(entry.name for entry in cause.entries)
    return _paragraphs(
        f"### {text(cause.summary)}",
        text(cause.evidence),
        cause.rule and _detail(Detail(RULE, cause.rule)),
        *map(_detail, reasons),
        _detail(Detail(counted(len(cause.entries), "case"), names)),
        _detail(Detail("Smallest", f"{first.file}: {first.message}")),
        text(first.subject),
        *map(_detail, own),
    )


def _paragraphs(*parts: str) -> str:
    return "".join(f"\n{part}\n" for part in parts if part)


def _finding(entry: Entry) -> str:
    return _paragraphs(
        f"### {text(entry.name)} on {text(entry.column)}: {text(entry.status)}",
        text(entry.subject),
        text(f"{entry.file}:{entry.line}: {entry.message}"),
        *(_detail(detail) for detail in entry.details if detail.style != "source"),
    )


def _detail(detail: Detail) -> str:
    label = f"**{text(detail.label)}:**"
    if detail.style in ("prose", "link"):
        return f"{label} {text(detail.text)}"
    fence = "`" * (1 + max(map(len, re.findall("``+", detail.text)), default=2))
    return f"{label}\n\n{fence}{_LANGUAGES[detail.style]}\n{plain.block(detail.text)}\n{fence}"
