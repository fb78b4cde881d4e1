"""Turns the oracle's witness into the steps that harness/force/force.h describes."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from loop_harness.oracle import Json

_TIMED_STEPS = {
    "timer-start": "read",
    "interval-start": "read",
    "timer-pass": "read",
    "timers-phase": "phase",
    "poll": "poll",
    "block": "block",
    "clock": "clock",
}
_SOCKET_STEPS = {"early-socket": "early", "socket": "socket"}


@dataclass
class _Step:
    name: str
    value: int
    # The witness lists these as their callbacks run, but a poll must know them before it returns.
    jobs: list[str] = field(default_factory=list)
    sockets: list[str] = field(default_factory=list)


def _overtakings(turns: dict[int, int]) -> set[int]:
    """The jobs after whose submission workers must hold back, for a later job to pass a lookup."""
    held: set[int] = set()
    latest = -1
    for job in turns:
        held.update(range(job - 1, latest) if job < latest else ())
        latest = max(latest, job)
    return held


def schedule_texts(events: Sequence[Json]) -> list[str]:
    """The schedules to try. A witness has whole ms, so where the precise clock is read, an order
    may need a little more or a little less time to pass after the first reading."""
    precise = [i for i, e in enumerate(events) if e["event"] == "clock" and "value" not in e]
    choices = [[], precise[1:], precise[:1]] if len(precise) > 1 else [[]]
    return [schedule_text(events, late_readings) for late_readings in choices]


def schedule_text(events: Sequence[Json], late_readings: Container[int] = ()) -> str:
    """`late_readings` are the places of the events that come half a ms after their time."""
    # The wall clock is either level with the loop's clock, by this offset, or one tick ahead.
    # Only its readings have a value.
    level = min((e["value"] - e["ms"] for e in events if "value" in e), default=0)
    # The forcer knows a job only by when a worker took it.
    started = (event["job"] for event in events if event["event"] == "job-start")
    turns = {job: turn for turn, job in enumerate(started)}
    held = _overtakings(turns)
    steps: list[_Step] = []
    poll = _Step("poll", 0)
    # Jobs are steered only at a poll or a submission. `due` is where the next result is queued.
    due = 0
    submissions: dict[int, int] = {}
    for place, event in enumerate(events):
        kind = event["event"]
        if kind == "submit":
            submissions[event["job"]] = len(steps)
            steps.append(_Step("submit", 0))
        elif kind == "job-start" and steps[-1].name == "submit" and event["job"] not in held:
            steps[-1].value = turns[event["job"]] + 1
        elif kind == "job-done":
            due = max(due, submissions[event["job"]])  # A socket's callback may have submitted it.
            steps[due].jobs.append(f"job:{turns[event['job']]}")
        elif kind == "job-acted-first":
            steps[due].jobs.insert(-1, f"act:{turns[event['job']]}")
        elif kind == "job-acts":
            steps[max(due, submissions[event["job"]])].jobs.append(f"act:{turns[event['job']]}")
        elif kind in _SOCKET_STEPS:
            poll.sockets.append(f"{_SOCKET_STEPS[kind]}:{event['socket']}")
        elif kind in _TIMED_STEPS:
            ahead = "value" in event and event["value"] - event["ms"] > level
            late = ahead or place in late_readings
            steps.append(_Step("late" if late else _TIMED_STEPS[kind], event["ms"]))
            if kind == "poll":
                poll, due = steps[-1], len(steps) - 1
    return " ".join(" ".join([f"{s.name}:{s.value}", *s.jobs, *s.sockets]) for s in steps)
