"""Runs cases on targets and reduces each pair's runs to one result, by the rules of the gate."""

import contextlib
import os
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from loop_harness import oracle
from loop_harness.errors import Unsupported
from loop_harness.gate import expectations, judge
from loop_harness.gate.expectations import Entry
from loop_harness.gate.record import CaseInfo, Record, Result, Seen, TargetInfo
from loop_harness.suite import probes
from loop_harness.suite.case import Case
from loop_harness.support import process
from loop_harness.targets.targets import DEFAULT_TIMEOUT, Target

SLOW_RUNS = 5  # This many slow runs in a row fail.
SECOND_LOOKS = 10  # Runs in which a known failure may show again, before it counts as changed.
# Cases spend much of their time asleep, so more of them than cores keep the cores busy.
DEFAULT_JOBS = 3 * (os.process_cpu_count() or 1)

_WORST_FIRST = ("crash", "fail", "timeout", "undecided", "pass", "skip")
_LISTING_SECONDS = 2
_TOO_NEW = re.compile(r"\bNode \d+ cannot parse .*")  # Syntax that the profile lacks.


@dataclass
class Settings:
    jobs: int = DEFAULT_JOBS
    timeout: float = DEFAULT_TIMEOUT
    repeat: int = 1
    fail_fast: bool = False
    learn: bool = False  # Make each trial's entry fit its runs.


@dataclass
class Trial:
    """One case on one target."""

    case: Case
    target: Target
    entry: Entry | None = None
    runs: list[Result] = field(default_factory=list)
    error: str = ""  # Why the oracle gave no answer, such as a syntax error.
    result: Result | None = None

    def attempt(self, timeout: float) -> Result:
        if reason := self.target.lacks(self.case):
            return judge.blank(self.case, self.target, "skip", reason)
        try:
            run = self.target.run(self.case.path, timeout)
            result = judge.judge(self.case, self.target, run)
        except Unsupported as error:
            return judge.blank(self.case, self.target, "skip", str(error))
        except oracle.OracleError as error:
            if too_new := _TOO_NEW.search(str(error)):
                return judge.blank(self.case, self.target, "skip", too_new[0])
            self.error = str(error)
            return judge.blank(self.case, self.target, "undecided", self.error)
        if run.killed == "timeout" and timeout != DEFAULT_TIMEOUT:
            result.reproduce += f" --timeout {timeout:g}"
        return result

    def worth_repeating(self) -> bool:
        """A skip is always the same, and each hang costs the whole timeout."""
        return not self.runs or self.runs[-1].exit_code is not None


def applies(case: Case, target: Target) -> bool:
    return not case.for_browser or target.profile == "browser"


def run(trials: Sequence[Trial], settings: Settings, progress: Callable[[], None]) -> bool:
    """Give each trial its result. False if fail-fast left some without one."""
    complete = _run_together(trials, settings, progress)
    started = [trial for trial in trials if trial.runs]
    for trial in started:
        _settle_slow_runs(trial, settings.timeout)
    for _ in process.parallel(lambda trial: _conclude(trial, settings), started, settings.jobs):
        pass
    return complete


def _run_together(
    trials: Sequence[Trial], settings: Settings, progress: Callable[[], None]
) -> bool:
    failed = threading.Event()

    def attempt(trial: Trial) -> None:
        if failed.is_set() or not trial.worth_repeating():
            return
        trial.runs.append(result := trial.attempt(settings.timeout))
        if settings.fail_fast and not judge.is_slow(result):
            entry = trial.entry
            if not _confirmed(trial, entry, settings.timeout) if entry else result.wrong:
                failed.set()

    work = (trial for _ in range(settings.repeat) for trial in trials)
    with contextlib.closing(process.parallel(attempt, work, settings.jobs)) as attempts:
        for _ in attempts:
            progress()
            if failed.is_set():
                break
    return all(trial.runs for trial in trials)


def _settle_slow_runs(trial: Trial, timeout: float) -> None:
    """A legal outcome that needs a long stall is the machine's doing, unless it keeps coming."""
    slow = [run for run in trial.runs if judge.is_slow(run)]
    if not slow:
        return
    for _ in range(SLOW_RUNS - 1):
        again = trial.attempt(timeout)
        if not judge.is_slow(again):
            trial.runs.insert(0, again)
            return
    for run in slow:
        run.status, run.rule = "fail", trial.case.rule
        run.message = (
            f"possible only after a stall of at least {run.delay_ms} ms,"
            f" and {SLOW_RUNS} runs in a row needed more than {judge.SLOW_MS}"
        )


def _confirmed(trial: Trial, entry: Entry, timeout: float) -> bool:
    """Whether the target still behaves as its entry says, in these runs or in a few more."""
    if trial.runs[0].status in ("skip", "undecided"):
        return True
    if any(run.status == "crash" and not entry.pins(run) for run in trial.runs):
        return False  # A known wrong order may vary, but excuses no crash.
    while not any(expectations.accounts_for(entry, run) for run in trial.runs):
        hangs = sum(run.exit_code is None for run in trial.runs)
        if len(trial.runs) > SECOND_LOOKS or hangs > 1:
            return False
        trial.runs.append(again := trial.attempt(timeout))
        if judge.is_slow(again) and entry.pins(known := replace(again, status="fail")):
            trial.runs[-1] = replace(known, message="needs a long stall", rule=trial.case.rule)
    return True


def _conclude(trial: Trial, settings: Settings) -> None:
    if settings.learn:
        trial.entry = expectations.learn(trial.entry, trial.runs)
    confirmed = bool(trial.entry and _confirmed(trial, trial.entry, settings.timeout))
    result = min(trial.runs, key=lambda run: _WORST_FIRST.index(run.status))
    if result.wrong or settings.repeat > 1:
        legal = _legal_orders(trial)
        if result.wrong:
            result.nearest = judge.nearest(result.stdout, [order.stdout for order in legal])
        if len(trial.runs) > 1:
            result.seen = _histogram(trial.runs, legal)
    if result.wrong and settings.repeat > 1 and not all(run.wrong for run in trial.runs):
        result.reproduce += f" --repeat {settings.repeat}"
    trial.result = expectations.apply(trial.entry, result, confirmed) if trial.entry else result


def _legal_orders(trial: Trial) -> list[Seen]:
    if trial.runs[0].status == "skip" or trial.error:
        return []
    try:
        answer = oracle.orders(
            trial.case.path, profile=trial.target.profile, time_limit=_LISTING_SECONDS
        )
    except oracle.OracleError:
        return []  # The run died of a signal, so the oracle has not met this file before.
    return [Seen(o["stdout"], o["exit_code"], 0, True, o["delay_ms"]) for o in answer["orders"]]


def _histogram(runs: list[Result], legal: list[Seen]) -> list[Seen]:
    counts = Counter((run.stdout, run.exit_code) for run in runs)
    bars = {(order.stdout, order.exit_code): order for order in legal[:50]}
    for run in sorted(runs, key=lambda run: run.wrong):
        key = (run.stdout, run.exit_code)
        verdict = None if run.status == "undecided" else not run.wrong
        bars[key] = Seen(*key, counts[key], verdict, run.delay_ms)
    return sorted(bars.values(), key=lambda bar: -bar.count)


def record_of(trials: list[Trial], chosen: list[Target], started: float, complete: bool) -> Record:
    cases = {trial.case.name: trial.case for trial in trials if trial.result}
    return Record(
        results=[trial.result for trial in trials if trial.result],
        targets=[TargetInfo(t.name, t.version, t.profile, t.command) for t in chosen],
        cases=[
            CaseInfo(
                c.name,
                str(c.path),
                c.hash,
                c.claim,
                c.rule,
                c.source,
                c.level,
                probes.needs(c),
                c.text,
            )
            for c in cases.values()
        ],
        rules={name: rule["statement"] for name, rule in oracle.rules().items()},
        complete=complete,
        started=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(started)),
        seconds=round(time.time() - started, 3),
    )
