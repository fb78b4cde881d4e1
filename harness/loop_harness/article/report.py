"""The outcome as JSON, as text for a terminal, and as the input of the other report formats."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import TextIO

from loop_harness import __version__, oracle
from loop_harness.article.check import Outcome
from loop_harness.article.findings import Claim
from loop_harness.article.judge import ALARMS
from loop_harness.reports.model import Detail, Entry, Kind, Report
from loop_harness.support import schema
from loop_harness.support.terminal import paint, printable

_KINDS: dict[str, Kind] = {"holds": "pass", "unchecked": "unsure"}
_COLOURS = {"holds": "green", "unchecked": "yellow"}
_MODULES = {"commonjs": "CommonJS", "module": "ES module"}
_LABEL_WIDTH = 16


def as_json(outcome: Outcome) -> str:
    document = {"format": 1, "version": __version__, **schema.members(outcome)}
    return json.dumps(document, ensure_ascii=False, indent=1, default=schema.members) + "\n"


def _statements_of_rules(outcome: Outcome) -> dict[str, str]:
    if not any(claim.rule for claim in outcome.claims):
        return {}
    return {name: rule["statement"] for name, rule in oracle.rules().items()}


def _details(claim: Claim, rules: dict[str, str]) -> Iterator[Detail]:
    if claim.verdict in ALARMS:
        yield Detail(f"claim, line {claim.claim_line}", claim.claimed, "output")
    if claim.verdict == "race" and (counter := claim.counterexample):
        yield Detail("also legal", counter.stdout, "output")
        yield Detail("its timing", _timing(counter.delay_ms))
        yield Detail("fix", "say that the order may vary, or make the code force it")
    else:
        for number, stdout in enumerate(claim.corrected):
            yield Detail("or" if number else "it prints", stdout or "(nothing)", "output")
    if claim.rule:
        yield Detail("rule", f"{claim.rule}: {rules.get(claim.rule, '')}")
    if claim.true_where:
        yield Detail("would be true", "; ".join(claim.true_where))
    module = _MODULES.get(claim.module) if claim.profile != "browser" else None
    yield Detail("assumed", ", ".join(filter(None, [claim.profile, module])))
    if claim.repairs:
        yield Detail("repairs", "; ".join(claim.repairs))
    if claim.picture:
        yield Detail("picture", claim.picture)
    for run in claim.real_runs:
        verdict = "as claimed" if run.as_claimed else "not as claimed"
        yield Detail(f"on {run.target}", f"({verdict})\n{run.stdout}", "output")


def _timing(delay_ms: int) -> str:
    return f"needs {delay_ms} ms of delay" if delay_ms else "needs no delay at all"


def summary(outcome: Outcome) -> str:
    counts = Counter(claim.verdict for claim in outcome.claims)
    tally = ", ".join(f"{number} {verdict}" for verdict, number in counts.most_common())
    files = _counted(len(outcome.files), "file")
    rest = f"; {_counted(len(outcome.unclaimed), 'snippet')} with no claim, or skipped"
    if not outcome.claims:
        cause = rest if outcome.unclaimed else "; no snippet that prints"
        return f"Nothing to check in {files}{cause}"
    claims = _counted(len(outcome.claims), "claim")
    return f"{claims} in {files}: {tally}{rest if outcome.unclaimed else ''}"


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def show(outcome: Outcome, stream: TextIO) -> None:
    rules = _statements_of_rules(outcome)
    for claim in outcome.claims:
        verdict = paint(claim.verdict, _COLOURS.get(claim.verdict, "red"), stream)
        details = list(_details(claim, rules))
        line = f"{printable(claim.file)}:{claim.line}: {verdict}: {printable(claim.message)}"
        if claim.verdict not in ALARMS and not claim.real_runs:
            notes = printable("; ".join(detail.text for detail in details))
            print(line, paint(f"({notes})", "dim", stream), file=stream)
            continue
        print(line, file=stream)
        for detail in details:
            for number, row in enumerate(detail.text.removesuffix("\n").split("\n")):
                label = printable("" if number else detail.label).ljust(_LABEL_WIDTH)
                print(f"    {paint(label, 'dim', stream)} {printable(row)}", file=stream)
        print(file=stream)
    claimed = {claim.file for claim in outcome.claims}
    for file in outcome.files if claimed else ():
        if file not in claimed:
            print(f"{printable(file)}: nothing to check", file=stream)
    print(paint(summary(outcome), "bold", stream), file=stream)


def as_report(outcome: Outcome) -> Report:
    rules = _statements_of_rules(outcome)
    places: Counter[str] = Counter()
    entries = []
    for claim in outcome.claims:
        place = f"{claim.file}:{claim.line}"
        places[place] += 1  # A minified page has all its code on one line.
        entries.append(
            Entry(
                name=place if places[place] == 1 else f"{place} ({places[place]})",
                column="verdict",
                status=claim.verdict,
                kind=_KINDS.get(claim.verdict, "fail"),
                file=claim.file,
                line=claim.claim_line,
                subject=", ".join(claim.claimed.split("\n")),
                message=claim.message,
                facets={"file": claim.file, "profile": claim.profile},
                details=[Detail("code", claim.code, "source", claim.line), *_details(claim, rules)],
            )
        )
    return Report("Claims about callback order", entries, noun="claim", notes=[summary(outcome)])
