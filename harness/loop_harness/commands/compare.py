"""List what changed between two records of run, grouped by cause. Exits 1 if anything broke.

example:
  loop-harness run --target old/bin/deno --json old.json
  loop-harness run --target new/bin/deno --json new.json
  loop-harness compare old.json new.json
"""

import argparse
import itertools
import json
import sys
from collections import Counter
from collections.abc import Iterable
from typing import get_args

from loop_harness.errors import FINDING, FINE, UserError
from loop_harness.gate import changes, record
from loop_harness.gate.changes import Change, Kind
from loop_harness.gate.record import Cause, Record
from loop_harness.reports import console
from loop_harness.support import files, schema
from loop_harness.support.terminal import counted, paint, printable

_KINDS: tuple[Kind, ...] = get_args(Kind)
_COLOURS = {"broken": "red", "fixed": "green", "changed": "yellow"}
_WIDTH = 160


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a record, from run --json")
    parser.add_argument("new", metavar="NEW")
    parser.add_argument("--json", metavar="FILE", help="write the changes (- for stdout)")


def main(args: argparse.Namespace) -> int:
    old, new = record.load(args.old), record.load(args.new)
    found = changes.compare(old, new)
    if sum(change.kind == "removed" for change in found) == len(old.results) > 0:
        _explain_no_pairs(old, new)
    found.sort(key=_place)
    if args.json != "-":
        _show(found, old, new)
    if args.json:
        causes = [
            {"change": kind, **schema.members(cause)}
            for kind in _KINDS
            for cause in _causes(change for change in found if change.kind == kind)
        ]
        document = {"format": 1, "changes": list(map(_row, found)), "causes": causes}
        files.write_text(args.json, json.dumps(document) + "\n")
    return FINDING if any(change.kind == "broken" for change in found) else FINE


def _place(change: Change) -> tuple[object, ...]:
    """By kind, then the largest cause first, with its smallest case ahead of the others."""
    cause = change.cause
    if not cause:
        return _KINDS.index(change.kind), 0, change.rule
    within = (cause.target, cause.smallest, change.case != cause.smallest)
    return _KINDS.index(change.kind), -len(cause.cases), *within


def _causes(found: Iterable[Change]) -> list[Cause]:
    return [c.cause for c in found if c.cause and c.case == c.cause.smallest]


def _explain_no_pairs(old: Record, new: Record) -> None:
    before, after = ({result.target for result in each.results} for each in (old, new))
    if before.isdisjoint(after) and len(before) + len(after) > 2:
        raise UserError("the records share no target: name them alike with --target NAME=PATH")


def _row(change: Change) -> dict[str, object]:
    sides = {
        name: side and {"status": side.status, "stdout": side.stdout, "exit_code": side.exit_code}
        for name, side in (("old", change.old), ("new", change.new))
    }
    return {**vars(change), **sides, "cause": change.cause and change.cause.summary}


def _show(found: list[Change], old: Record, new: Record) -> None:
    for label, each in (("old", old), ("new", new)):
        names = "; ".join(f"{t.name} ({t.version or t.command})" for t in each.targets)
        print(printable(f"{label}: {names}{'' if each.complete else ', cut short by --fail-fast'}"))
    for kind, group in itertools.groupby(found, key=lambda change: change.kind):
        if causes := _causes(group):
            failures = counted(sum(len(cause.cases) for cause in causes), "failure")
            print(paint(f"{kind}: {failures}, {counted(len(causes), 'cause')}", "bold"))
    statements = old.rules | new.rules
    for (cause, rule), group in itertools.groupby(found, key=lambda c: (c.cause, c.rule)):
        print()
        first, *others = group
        if cause:
            console.show_cause(cause, statements, sys.stdout, first.kind.upper())
        elif rule:
            print(paint(printable(rule), "bold"), printable(statements.get(rule, "")))
        for change in [first] if cause and len(others) >= console.FEW else [first, *others]:
            _show_change(change)
    counts = Counter(change.kind for change in found)
    print("\n" + ", ".join(f"{counts[kind]} {kind}" for kind in _KINDS))


def _show_change(change: Change) -> None:
    sides = [side for side in (change.old, change.new) if side]
    about = ", ".join(filter(None, (" -> ".join(side.status for side in sides), change.note)))
    kind = paint(f"{change.kind:<8}", _COLOURS.get(change.kind, "dim"))
    print(f"  {kind}", printable(f"{change.case} on {change.target} ({about})"))
    if change.old and change.new:
        for label, side in zip(("old", "new"), sides, strict=True):
            outcome = side.message if side.status == "skip" else " | ".join(side.outcome)
            print(f"           {label}: {printable(outcome[:_WIDTH])}")
        if change.kind == "broken" and change.new.reproduce:
            print(f"           {printable(change.new.reproduce)}")
