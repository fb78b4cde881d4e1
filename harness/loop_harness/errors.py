"""Exit statuses, and the one exception that users see."""

FINE = 0
FINDING = 1
BAD_INPUT = 2
UNDECIDED = 3
INTERRUPTED = 130


class UserError(Exception):
    """Bad usage or unreadable input: shown as one line, with status 2."""


class Unsupported(UserError):
    """A target found, while running a program, that it cannot run it. The result is a skip."""


class Unjudged(UserError):
    """There is no outcome of a program to judge, through no fault of the loop. It is undecided."""
