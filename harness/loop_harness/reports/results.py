"""A run's record as a Report."""

from collections import defaultdict
from collections.abc import Iterator

from loop_harness.gate import causes
from loop_harness.gate.record import CaseInfo, Record, Result, Seen, Status
from loop_harness.reports.model import CAUSE, REASON, RULE, Cause, Detail, Entry, Kind, Report

KINDS: dict[Status, Kind] = {
    "pass": "pass",
    "fail": "fail",
    "crash": "error",
    "timeout": "error",
    "skip": "skipped",
    "undecided": "unsure",
    "expected-fail": "known",
    "unexpected-pass": "fixed",
}
DETAIL_LIMIT = 20_000  # Characters. The record holds the rest.


def report_of(record: Record) -> Report:
    cases = {case.name: case for case in record.cases}
    summaries = {(name, c.target): c.summary for c in record.causes for name in c.cases}
    entries = [
        _entry(
            result,
            cases.get(result.case) or CaseInfo(result.case, result.file),
            summaries.get((result.case, result.target), ""),
            record.rules,
        )
        for result in record.results
    ]
    notes = [f"Run on {record.started}, in {record.seconds:.1f} s."] if record.started else []
    if record.shard:
        notes.append(f"This is shard {record.shard.index} of {record.shard.count}.")
    if not record.complete:
        notes.append("The run stopped early, so some cases did not run.")
    return Report(
        "Event loop conformance",
        entries,
        captions={target.name: target.version or target.command for target in record.targets},
        scored_by=("level", "topic"),
        notes=notes,
        causes=list(_causes(record, entries)),
        absences=dict(_absences(record)),
    )


def _causes(record: Record, entries: list[Entry]) -> Iterator[Cause]:
    cells = {(entry.name, entry.column): entry for entry in entries}
    for cause in record.causes:
        names = dict.fromkeys([cause.smallest, *cause.cases])
        if own := [cells[name, cause.target] for name in names if (name, cause.target) in cells]:
            yield Cause(cause.summary, own, stated(cause.rule, record.rules), cause.evidence)


def _absences(record: Record) -> Iterator[tuple[tuple[str, str], str]]:
    browsers = {target.name for target in record.targets if target.profile == "browser"}
    ran_on = defaultdict(set)
    for result in record.results:
        ran_on[result.case].add(result.target)
    for name, targets in ran_on.items():
        for target in {target.name for target in record.targets} - targets:
            if targets <= browsers and target not in browsers:
                yield (name, target), "This case is for browsers, and this target is not one."
            elif not record.complete:
                yield (name, target), "The run stopped before it came to this."


def stated(rule: str, rules: dict[str, str]) -> str:
    return f"{rule}: {rules[rule]}" if rule in rules else rule


def _entry(result: Result, case: CaseInfo, cause: str, rules: dict[str, str]) -> Entry:
    kind = KINDS[result.status]
    facets = {"level": case.level, "topic": case.name.rpartition("/")[0], "rule": case.rule}
    details = [] if kind in ("pass", "skipped") else _evidence(result, case, cause, rules)
    if result.seen:
        details.append(Detail("Orders seen", "\n".join(map(_bar, result.seen)), "output"))
    if result.excused:
        details.append(Detail("Runs excused", "\n".join(map(_bar, result.excused)), "output"))
    return Entry(
        result.case,
        result.target,
        result.status,
        kind,
        result.file,
        subject=case.claim,
        message=result.message,
        facets=facets,
        details=details,
        seconds=result.ms / 1000,
    )


def _evidence(result: Result, case: CaseInfo, cause: str, rules: dict[str, str]) -> list[Detail]:
    diff = "\n".join(result.diff())
    repeats_message = result.message and result.message in result.reason
    said_already = result.reason == cause or repeats_message or causes.is_summary(result.reason)
    details = (
        Detail(CAUSE, cause),
        Detail(RULE, stated(result.rule, rules)),
        Detail(REASON, "" if said_already else result.reason),
        Detail("Legal (-) and printed (+)", _cut(diff), "diff"),
        Detail("Printed", "" if diff else _cut(result.stdout), "output"),
        Detail("Exit code", str(result.exit_code or "")),
        Detail("Standard error", _cut(result.stderr), "output"),
        Detail("Reproduce", result.reproduce, "command"),
        Detail("Source", _cut(case.text), "source"),
    )
    return [detail for detail in details if detail.text]


def _cut(text: str) -> str:
    rest = len(text) - DETAIL_LIMIT
    return text if rest <= 0 else f"{text[:DETAIL_LIMIT]}\n... and {rest:,} more characters"


def _bar(seen: Seen) -> str:
    legality = {True: "legal", False: "illegal", None: "undecided"}[seen.legal]
    return f"{seen.count:>6}  {legality:<9}  {_cut(' | '.join(seen.stdout.splitlines()))}"
