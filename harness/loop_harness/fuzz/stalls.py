"""A target that is stopped at random moments, as it would be on an overloaded machine."""

import os
import random
import signal
import time

from loop_harness.suite.stage import Place
from loop_harness.support import process
from loop_harness.targets.targets import CommandTarget

STALLED_SHARE = 0.5
_RUNNING_MS = (0.2, 3.0)
_STOPPED_MS = (1, 1, 2, 2, 3, 5, 12)
_MAX_STALLS = 100


def _stall(pid: int) -> None:
    for _ in range(_MAX_STALLS):
        time.sleep(random.uniform(*_RUNNING_MS) / 1000)
        if process.has_ended(pid):
            return
        os.kill(pid, signal.SIGSTOP)
        time.sleep(random.choice(_STOPPED_MS) / 1000)
        os.kill(pid, signal.SIGCONT)


class Stalling(CommandTarget):
    def __init__(self, target: CommandTarget):
        vars(self).update(vars(target))

    def run_in(self, place: Place, timeout: float) -> process.Run:
        meanwhile = _stall if random.random() < STALLED_SHARE else None
        return self.start(place, timeout, self.env, meanwhile)
