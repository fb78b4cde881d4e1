"""The HTML report. Scores are in the markup; the table is drawn from data, a part at a time."""

from collections import Counter
from typing import Any
from urllib.parse import urlencode

from loop_harness.reports import page, plain
from loop_harness.reports.model import FINDINGS, Detail, Report, failures_and_causes, score, tally


def render(report: Report) -> str:
    columns, causes = report.columns(), report.causes_by_column()
    cards = [
        {
            "name": name,
            "caption": report.captions.get(name, ""),
            "score": score(entries),
            "tally": tally(entries),
            "causes": failures_and_causes(causes[name]) if name in causes else "",
            "kinds": Counter(entry.kind for entry in entries),
        }
        for name, entries in columns.items()
    ]
    return page.render(
        "report",
        _table(report, list(columns)),
        report=report,
        cards=cards,
        link=lambda **view: "#" + urlencode({k: plain.line(v) for k, v in view.items()}),
        findings=sum(entry.kind in FINDINGS for entry in report.entries),
        scores={facet: rows for facet in report.scored_by if (rows := report.scores(facet))},
    )


def _table(report: Report, columns: list[str]) -> dict[str, Any]:
    """A cell is [status, kind, message, detail numbers, cause number], or the reason for none.

    A detail that cells share is kept once.
    """
    place = {name: index for index, name in enumerate(columns)}
    rows: dict[str, dict[str, Any]] = {}
    details: dict[Detail, int] = {}
    cause_of = {(e.name, e.column): n for n, c in enumerate(report.causes) for e in c.entries}
    for entry in report.entries:
        if entry.name not in rows:
            rows[entry.name] = {
                "name": plain.line(entry.name),
                "at": plain.line(entry.file if entry.line == 1 else f"{entry.file}:{entry.line}"),
                "subject": plain.line(entry.subject),
                "facets": {key: plain.line(value) for key, value in entry.facets.items() if value},
                "cells": [report.absences.get((entry.name, name), "") for name in columns],
            }
        numbers = [details.setdefault(detail, len(details)) for detail in entry.details]
        cause = cause_of.get((entry.name, entry.column))
        cell = [entry.status, entry.kind, plain.line(entry.message), numbers, cause]
        rows[entry.name]["cells"][place[entry.column]] = cell
    return {
        "noun": report.noun,
        "columns": list(map(plain.line, columns)),
        "rows": list(rows.values()),
        "causes": [
            {
                "column": place[cause.column],
                "summary": plain.line(cause.summary),
                "evidence": plain.line(cause.evidence),
                "rule": plain.line(cause.rule),
                "known": cause.known,
                "count": len(cause.entries),
                "smallest": plain.line(cause.entries[0].name),
            }
            for cause in report.causes
        ],
        "details": [[d.label, plain.block(d.text), d.style, d.first_line] for d in details],
    }
