"""TAP version 13, which every consumer reads. A known failure is a TODO test."""

import json
from collections.abc import Iterator

from loop_harness.reports import plain
from loop_harness.reports.model import FINDINGS, Entry, Kind, Report

_DIRECTIVES: dict[Kind, str] = {"known": "TODO", "skipped": "SKIP", "unsure": "SKIP"}


def render(report: Report) -> str:
    plan = f"1..{len(report.entries)}" if report.entries else f"1..0 # SKIP {report.headline()}"
    lines = ["TAP version 13", plan, *(f"# {line}" for line in plain.causes(report))]
    for number, entry in enumerate(report.entries, 1):
        lines += _test(number, entry)
    return "\n".join(lines) + "\n"


def _test(number: int, entry: Entry) -> Iterator[str]:
    failed = entry.kind in FINDINGS or entry.kind == "known"
    name = plain.line(f"{entry.name} [{entry.column}]").replace("\\", "\\\\").replace("#", "\\#")
    directive = _DIRECTIVES.get(entry.kind)
    tail = f" # {directive} {plain.verdict(entry)}" if directive else ""
    yield f"{'not ok' if failed else 'ok'} {number} - {name}{tail}"
    if failed:
        diagnostics = {
            "message": plain.verdict(entry),
            "at": plain.line(f"{entry.file}:{entry.line}"),
            "details": plain.evidence(entry),
        }
        yield "  ---"
        for key, text in diagnostics.items():
            yield f"  {key}: {json.dumps(text, ensure_ascii=False)}"  # JSON is YAML.
        yield "  ..."
