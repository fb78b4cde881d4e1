"""The steps of an explanation, recut for watching: what ran, and what it left waiting."""

from collections import Counter
from collections.abc import Iterator

from loop_harness.oracle import Json

DETAILED_STEPS = 2000  # The oracle lists no queues for later steps.
_SHOWN = ("phase", "queue", "rule", "scheduled_line", "iteration", "ms")
_BY_THE_BROWSER = ("document", "input")  # No line of the program queues these tasks.
_QUEUE_LIMIT = 9  # One more than the page draws, so that it can tell when there are more.


def frames(explanation: Json) -> Iterator[Json]:
    """A frame is a step with `output`, its number of lines, and `queues` as it leaves them.

    What the runtime does for itself, with no line of the program behind it, is left out.
    """
    steps = [
        {**step, "scheduled_line": None} if step["queue"] in _BY_THE_BROWSER else step
        for step in explanation["steps"]
    ]
    printed = Counter(line["step"] for line in explanation["lines"])
    for index, step in enumerate(steps[: DETAILED_STEPS - 1]):
        is_last = index == len(steps) - 1
        is_visible = index == 0 or step["queue"] in ("script", "input")
        if printed[index] or step["scheduled_line"] or is_visible or is_last:
            yield {
                **{key: step[key] for key in _SHOWN},
                "id": step.get("id"),
                "kind": step.get("kind"),
                "output": printed[index],
                "queues": _waiting(step) if is_last else _waiting_before(steps[index + 1]),
            }


def _waiting(step: Json) -> dict[str, list[int]]:
    known = {name: [line for line in lines if line] for name, lines in step["queues"].items()}
    return {name: lines[:_QUEUE_LIMIT] for name, lines in known.items() if lines}


def _waiting_before(step: Json) -> dict[str, list[int]]:
    """A step lists the queues once its own callback has left them, so put that back."""
    queues = _waiting(step)
    if step["scheduled_line"]:
        queues[step["queue"]] = [step["scheduled_line"], *queues.get(step["queue"], [])]
    return queues
