"""Runs cases on targets and reduces each pair's runs to one result, by the rules of the gate."""

import contextlib
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from loop_harness import oracle
from loop_harness.gate import excuses, expectations, judge
from loop_harness.gate.record import CaseInfo, Record, Result, Seen, TargetInfo
from loop_harness.gate.trial import Trial as Trial
from loop_harness.suite import probes
from loop_harness.suite.case import Case
from loop_harness.support import process
from loop_harness.targets.targets import DEFAULT_TIMEOUT, Target

SLOW_RUNS = 5  # This many slow runs in a row fail.
# Cases spend much of their time asleep, so more of them than cores keep the cores busy.
DEFAULT_JOBS = 3 * process.cores()

_WORST_FIRST = ("crash", "fail", "timeout", "undecided", "pass", "skip")


@dataclass
class Settings:
    jobs: int = DEFAULT_JOBS
    timeout: float = DEFAULT_TIMEOUT
    repeat: int = 1
    fail_fast: bool = False
    learn: bool = False  # Make each trial's entry fit its runs.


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
            as_known = trial.confirmed(settings.timeout) if trial.entry else not result.wrong
            if not as_known or _with_lacks(trial, result) is not result:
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
    for _ in range(SLOW_RUNS - 1 if trial.target.repeatable else 0):
        again = trial.attempt(timeout)
        if not judge.is_slow(again):
            trial.runs.insert(0, again)
            return
    for run in slow:
        run.status, run.rule = "fail", trial.case.rule
        run.message = f"possible only after a stall of at least {run.delay_ms} ms" + (
            f", and {SLOW_RUNS} runs in a row needed more than {judge.SLOW_MS}"
            if trial.target.repeatable
            else ": run it again if the machine was that busy"
        )


def _learn(trial: Trial, timeout: float) -> None:
    if trial.entry and trial.entry.flaky and trial.entry.outcomes and trial.target.repeatable:
        # It stays flaky if it passes at all, whatever else it has come to do.
        excuses.look_again(trial.entry, trial.runs, lambda: trial.attempt(timeout), lambda _: True)
    trial.entry = expectations.learn(trial.entry, trial.runs)


def _conclude(trial: Trial, settings: Settings) -> None:
    if settings.learn:
        _learn(trial, settings.timeout)
    entry = trial.entry
    confirmed = bool(entry) and trial.confirmed(settings.timeout)
    unexcused = [run for run in trial.runs if entry and run.wrong and not trial.excusable(run)]
    result = min(unexcused or trial.runs, key=lambda run: _WORST_FIRST.index(run.status))
    if result.wrong:
        result.nearest = judge.nearest(
            result.stdout, [each.stdout for each in trial.legal_orders()]
        )
    if len(trial.runs) > 1 and (result.wrong or settings.repeat > 1):
        result.seen = _histogram(trial.runs, trial.legal_orders())
    if result.wrong and settings.repeat > 1 and not all(run.wrong for run in trial.runs):
        result.reproduce += f" --repeat {settings.repeat}"
    if entry and confirmed:
        odd = [run for run in trial.runs if run.wrong and (entry.flaky or not entry.pins(run))]
        result.excused = _histogram(odd, [])
    if entry:
        result = expectations.apply(entry, result, confirmed, not unexcused)
    trial.result = _with_lacks(trial, result)


def _with_lacks(trial: Trial, result: Result) -> Result:
    if trial.lacks is None:
        return result
    return expectations.apply_lacks(trial.lacks, trial.case, result)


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
