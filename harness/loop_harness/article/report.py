"""The outcome as JSON, as text for a terminal, and as the input of the other report formats."""

import functools
import json
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from loop_harness import __version__, oracle
from loop_harness.article.check import Outcome
from loop_harness.article.findings import Claim
from loop_harness.article.judge import ALARMS
from loop_harness.reports.model import Detail, Entry, Kind, Report
from loop_harness.support import schema
from loop_harness.support.terminal import counted, paint, printable

_KINDS: dict[str, Kind] = {"holds": "pass", "unchecked": "unsure"}
_COLOURS = {"holds": "green", "unchecked": "yellow"}
_MODULES = {"commonjs": "CommonJS", "module": "ES module"}
_LABEL_WIDTH = 16
_STALE = "fixed: remove its entry, or use --update-expectations"


def as_json(outcome: Outcome) -> str:
    document = {"format": 1, "version": __version__, **schema.members(outcome)}
    return json.dumps(document, ensure_ascii=False, indent=1, default=schema.members) + "\n"


_rules = functools.cache(oracle.rules)


def _details(claim: Claim, start: Path = Path()) -> Iterator[Detail]:
    if claim.verdict in ALARMS:
        yield Detail(f"claim, line {claim.claim_line}", claim.claimed, "output")
    if claim.verdict == "race" and (counter := claim.counterexample):
        yield Detail("also legal", counter.stdout, "output")
        yield Detail("its timing", f"needs {counter.delay_ms} ms of delay")
        yield Detail("fix", "say that the order may vary, or make the code force it")
    else:
        for number, stdout in enumerate(claim.corrected):
            yield Detail("or" if number else "it prints", stdout or "(nothing)", "output")
    if claim.rule:
        yield Detail("rule", f"{claim.rule}: {_rules()[claim.rule]['statement']}")
    if claim.true_where:
        yield Detail("would be true", "; ".join(claim.true_where))
    module = _MODULES.get(claim.module) if claim.profile != "browser" else None
    yield Detail("assumed", ", ".join(filter(None, [claim.profile, module])))
    if claim.expected:
        yield Detail("expected", claim.expected)
    if claim.repairs:
        yield Detail("repairs", "; ".join(claim.repairs))
    if claim.picture:
        yield Detail("picture", os.path.relpath(claim.picture, start), "link")
    for run in claim.real_runs:
        verdict = "as claimed" if run.as_claimed else "not as claimed"
        yield Detail(f"on {run.target}", f"({verdict})\n{run.stdout}", "output")


def summary(outcome: Outcome) -> str:
    counts = Counter("expected" if claim.expected else claim.verdict for claim in outcome.claims)
    tally = ", ".join(f"{number} {verdict}" for verdict, number in counts.most_common())
    files, rest = counted(len(outcome.files), "file"), counted(len(outcome.unclaimed), "snippet")
    head = f"{counted(len(outcome.claims), 'claim')} in {files}: {tally}"
    return f"{head if tally else f'Nothing to check in {files}'}; {rest} with no claim, or skipped"


def show(outcome: Outcome, stream: TextIO, fail_on: list[str], verbose: bool) -> None:
    """What fails the run is printed in full, and other findings in one line."""
    for claim in outcome.claims:
        alarm = claim.verdict in ALARMS and not claim.expected
        if not (verbose or alarm or claim.fails(fail_on) or claim.real_runs):
            continue
        verdict = paint(claim.verdict, _COLOURS.get(claim.verdict, "red"), stream)
        message = f"{claim.message} (expected)" if claim.expected else claim.message
        print(f"{printable(claim.file)}:{claim.line}: {verdict}: {printable(message)}", file=stream)
        if (alarm and claim.fails(fail_on)) or claim.real_runs:
            for detail in _details(claim):
                for number, row in enumerate(detail.text.removesuffix("\n").split("\n")):
                    label = printable("" if number else detail.label).ljust(_LABEL_WIDTH)
                    print(f"    {paint(label, 'dim', stream)} {printable(row)}", file=stream)
            print(file=stream)
    for name in outcome.stale:
        print(f"{printable(name)}: {_STALE}", file=stream)
    print(paint(summary(outcome), "bold", stream), file=stream)


def _entry(claim: Claim, name: str, fail_on: list[str], start: Path) -> Entry:
    known = claim.expected or (claim.verdict in ALARMS and claim.verdict not in fail_on)
    kind = "known" if known else _KINDS.get(claim.verdict, "fail")
    facets = {"file": claim.file, "profile": claim.profile}
    details = [Detail("code", claim.code, "source", claim.line), *_details(claim, start)]
    about = (claim.file, claim.claim_line, claim.claimed.replace("\n", ", "), claim.message)
    return Entry(name, "verdict", claim.verdict, kind, *about, facets, details)


def as_report(outcome: Outcome, fail_on: list[str], page: str | None) -> Report:
    """`page` is where the HTML report goes: its links start from there."""
    places, entries = Counter[str](), []
    for claim in outcome.claims:
        place = f"{claim.file}:{claim.line}"
        places[place] += 1  # A minified page has all its code on one line.
        name = place if places[place] == 1 else f"{place} ({places[place]})"
        entries.append(_entry(claim, name, fail_on, Path(page or "-").parent))
    for name in outcome.stale:
        file = name.rpartition("#")[0]
        entries.append(Entry(name, "verdict", "unexpected-pass", "fixed", file, message=_STALE))
    notes = [summary(outcome), *outcome.unreadable]
    return Report("Claims about callback order", entries, noun="claim", notes=notes)
