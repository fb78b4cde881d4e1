"""JUnit XML: a suite per column. Known failures and unjudged results are skipped tests."""

from collections import Counter
from collections.abc import Sequence
from xml.etree import ElementTree as xml

from loop_harness.reports import plain
from loop_harness.reports.model import Entry, Kind, Report, failures_and_causes

_ELEMENTS: dict[Kind, str] = {
    "fail": "failure",
    "fixed": "failure",
    "error": "error",
    "known": "skipped",
    "skipped": "skipped",
    "unsure": "skipped",
}


def render(report: Report) -> str:
    title = (
        f"{report.title}: {failures_and_causes(report.causes)}" if report.causes else report.title
    )
    root = xml.Element("testsuites", _totals(title, report.entries))
    causes = report.causes_by_column()
    for column, entries in report.columns().items():
        suite = xml.SubElement(root, "testsuite", _totals(column, entries))
        suite.extend(map(_test, entries))
        if column in causes:
            own = Report(column, entries, causes=causes[column])
            xml.SubElement(suite, "system-out").text = "\n".join(plain.causes(own))
    xml.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml.tostring(root, "unicode")}\n'


def _totals(name: str, entries: Sequence[Entry]) -> dict[str, str]:
    count = Counter(_ELEMENTS.get(entry.kind) for entry in entries)
    return {
        "name": plain.line(name),
        "tests": str(len(entries)),
        "failures": str(count["failure"]),
        "errors": str(count["error"]),
        "skipped": str(count["skipped"]),
        "time": f"{sum(entry.seconds for entry in entries):.3f}",
    }


def _test(entry: Entry) -> xml.Element:
    test = xml.Element(
        "testcase",
        classname=plain.line(entry.column),
        name=plain.line(entry.name),
        file=plain.line(entry.file),
        line=str(entry.line),
        time=f"{entry.seconds:.3f}",
    )
    if element := _ELEMENTS.get(entry.kind):
        cause = xml.SubElement(test, element, message=plain.verdict(entry), type=entry.status)
        cause.text = plain.evidence(entry)
    return test
