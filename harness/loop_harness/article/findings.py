"""A claim with its verdict, and the evidence that lets its author put it right."""

import contextlib
import os
from dataclasses import dataclass, field

from loop_harness import oracle
from loop_harness.article import judge, prelude, runs, settings
from loop_harness.article.judge import ALARMS, Judge, Judgement, Verdict
from loop_harness.article.runs import MASK, Order


@dataclass(slots=True)
class Counterexample:
    stdout: str
    delay_ms: int


@dataclass(slots=True)
class RealRun:
    target: str
    stdout: str
    exit_code: int | None
    as_claimed: bool


@dataclass(slots=True)
class Claim:
    file: str
    line: int  # The first line of the code.
    verdict: Verdict
    message: str
    claim_line: int
    form: str
    claimed: str
    profile: str
    module: str
    repairs: list[str]
    code: str
    counterexample: Counterexample | None = None
    rule: str = ""
    corrected: list[str] = field(default_factory=list)  # Each output that the text could show.
    true_where: list[str] = field(default_factory=list)
    picture: str = ""
    real_runs: list[RealRun] = field(default_factory=list)
    expected: str = ""  # The reason that the expectations give for it.

    def fails(self, fail_on: list[str]) -> bool:
        return self.verdict in fail_on and not self.expected


_MOST_CORRECTIONS = 4
_ENDLESS_LINES = 12


def claim_of(file: str, case: Judge, judgement: Judgement) -> Claim:
    snippet, run = case.snippet, judgement.run
    repairs = list(snippet.repairs)
    if run.setting.click:
        repairs.append(f"a user was taken to click {run.setting.click}")
    if prelude.reads_files(snippet.program):
        state = "missing" if run.setting.files == "none" else "there, and small"
        repairs.append(f"files that it reads were taken to be {state}")
    if any(order.cut for order in run.orders):
        repairs.append(f"only its first {runs.LINE_LIMIT} lines were judged")
    statement, code = judgement.statement, snippet.shown.rstrip()
    verdict, reason, profile = judgement.verdict, judgement.reason, run.setting.profile
    said = (file, snippet.line, verdict, reason, statement.line, statement.form)
    claim = Claim(*said, str(statement.assertion), profile, run.module, repairs, code)
    if claim.verdict in ALARMS:
        _add_evidence(claim, case, judgement)
    return claim


def _add_evidence(claim: Claim, case: Judge, judgement: Judgement) -> None:
    run = judgement.run
    right = judgement.fitting[:1] if claim.verdict == "misprinted" else run.orders
    claim.corrected = list(dict.fromkeys(map(_shown, right)))[:_MOST_CORRECTIONS]
    if claim.verdict == "misprinted":
        return
    others = [order for order in run.orders if order not in judgement.fitting]
    counter = min(others or run.orders, key=lambda order: order.delay_ms)
    claim.counterexample = Counterexample(_shown(counter), counter.delay_ms)
    if case.schedules:
        claim.rule = _rule(case, judgement, counter)
    for other in settings.alternatives(case.snippet, run.setting, run.module):
        there = judge.compare(judgement.statement, case.oracle.run(case.snippet, other))
        if there.verdict == "holds" and there.run.complete:
            claim.true_where.append(settings.describe(other, run.setting))
        elif there.verdict == "race" and claim.verdict == "wrong":
            claim.true_where.append(f"sometimes {settings.describe(other, run.setting)}")


def _shown(order: Order) -> str:
    lines = [line.text.replace(MASK, "…") for line in order.lines]
    return "\n".join([*lines[:_ENDLESS_LINES], "...", ""] if order.cut else [*lines, ""])


def _rule(case: Judge, judgement: Judgement, counter: Order) -> str:
    """The rule that placed the counterexample's first line that the claim does not have there."""
    shown = (case.claimed_stdout(judgement.statement) or b"").decode()
    claimed = judgement.fitting[0].stdout if judgement.fitting else shown
    place = len(os.path.commonprefix([claimed.split("\n"), counter.stdout.split("\n")]))
    setting, number = judgement.run.setting, judgement.run.orders.index(counter) + 1
    options = {**case.oracle.options(setting), **case.oracle.listing_options()}
    with contextlib.suppress(oracle.OracleError):  # The finding stands without its rule.
        answer = oracle.explain(case.oracle.save(case.snippet, setting), order=number, **options)
        for line in answer.get("lines", [])[place : place + 1] if claimed else ():
            return str(line["rule"] or "")
    return ""
