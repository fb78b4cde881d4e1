"""A case that dies for the wrong reason dies in the oracle too, and so is legal. It is no pass."""

import re
from collections.abc import Callable

from loop_harness.gate.record import Status
from loop_harness.suite import features
from loop_harness.suite.case import Case, Outcome

# Errors that come from a program that does not fit its surroundings, as engines word them.
_MISFIT = re.compile(r"\b((?:Reference|Type|Syntax)Error\b|Cannot find (?:module|package)).*")


def misfit(program: str, stderr: str) -> str:
    """The line of such an error, unless the program speaks of its kind and so may mean it."""
    error = _MISFIT.search(stderr)
    return error[0].strip() if error and error[1] not in features.without_comments(program) else ""


def unplanned(
    case: Case, outcome: Outcome, stderr: str, profile: str, legal: Callable[[Outcome, str], bool]
) -> tuple[Status, str] | None:
    """The status and message for a legal `outcome` that tests nothing of what the case is for.

    legal(outcome, profile) is false where the oracle rules that outcome of the case out.
    """
    if not outcome.exit_code or outcome in case.expect:
        return None
    error = misfit(case.text, stderr)
    how = error or f"exit code {outcome.exit_code}"
    if not case.expect:
        early = error and not outcome.stdout
        return ("undecided", f"it dies before it prints, on any loop: {how}") if early else None
    if not any(legal(each, case.profile) for each in case.expect):
        return "undecided", f"it dies in a way that its expect lacks, on any loop: {how}"
    if not error and any(each.exit_code == outcome.exit_code for each in case.expect):
        return None  # The death that it expects, after another legal order.
    if any(legal(each, profile) for each in case.expect):
        return "undecided", f"it died in a way that its expect lacks, though a legal one: {how}"
    return "skip", f"dies under this profile: {how}"
