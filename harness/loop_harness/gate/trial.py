"""One case on one target: each run of it, and what its entry in the expectations makes of them."""

import re
from dataclasses import dataclass, field, replace

from loop_harness import oracle
from loop_harness.errors import Unjudged, Unsupported
from loop_harness.gate import excuses, judge
from loop_harness.gate.expectations import Entry
from loop_harness.gate.record import Result, Seen
from loop_harness.suite import probes
from loop_harness.suite.case import Case
from loop_harness.suite.stage import Place, Stage, put
from loop_harness.targets.targets import DEFAULT_TIMEOUT, Target

_LISTING_SECONDS = 2
_TOO_NEW = re.compile(r"\bNode \d+ cannot parse .*")  # Syntax that the profile lacks.


@dataclass
class Trial:
    case: Case
    target: Target
    entry: Entry | None = None
    lacks: set[str] | None = None  # The causes for which it may be skipped; None allows any.
    runs: list[Result] = field(default_factory=list)
    error: str = ""  # Why the oracle gave no answer, such as a syntax error.
    result: Result | None = None
    _orders: list[Seen] | None = None

    def attempt(self, timeout: float) -> Result:
        try:
            if reason := self.target.lacks(self.case):
                raise Unsupported(reason)
            result = self._run_and_judge(timeout)
        except Unsupported as error:
            result = judge.blank(self.case, self.target, "skip", str(error))
        except Unjudged as error:
            result = judge.blank(self.case, self.target, "undecided", str(error))
        if result.status == "skip":
            result.lacks = probes.lack_in(result.message)
        return result

    def _run_and_judge(self, timeout: float) -> Result:
        with Stage(self.case) as stage:
            if self.target.repeatable and (refusal := stage.refusal()):
                raise Unjudged(refusal)
            run = self.target.run_in(place := stage.set(self.target.prelude), timeout)
            try:
                result = judge.judge(self.case, self.target, run, place := stage.set())
            except oracle.OracleError as error:
                if too_new := _TOO_NEW.search(str(error)):
                    raise Unsupported(too_new[0]) from error
                self.error = place.as_at_home(str(error))
                raise Unjudged(self.error) from error
            if result.wrong and run.exit_code and not run.stdout and place.root and place.cwd:
                self._require_start_in(place, timeout)
        if run.killed == "timeout" and timeout != DEFAULT_TIMEOUT:
            result.reproduce += f" --timeout {timeout:g}"
        return result

    def _require_start_in(self, place: Place, timeout: float) -> None:
        """A command that needs the real working folder is not to blame for failing in a copy."""
        put(place.file, "")
        places = (place, replace(place, cwd=None))
        there, here = (self.target.run_in(each, timeout).exit_code for each in places)
        if there and here == 0:
            raise Unjudged(
                "it may write files, so it runs in a copy of this folder, where the command"
                " does not start: give the command absolute paths"
            )

    def worth_repeating(self) -> bool:
        """A skip is always the same, and each hang costs the whole timeout."""
        return not self.runs or (self.target.repeatable and self.runs[-1].exit_code is not None)

    def legal_orders(self) -> list[Seen]:
        if self._orders is None:
            self._orders = self._list_orders()
        return self._orders

    def _list_orders(self) -> list[Seen]:
        if self.runs[0].status == "skip" or self.error:
            return []
        with Stage(self.case) as stage:
            place = stage.set()
            try:
                answer = oracle.orders(
                    place.file,
                    cwd=place.cwd,
                    profile=self.target.profile,
                    time_limit=_LISTING_SECONDS,
                )
            except oracle.OracleError:
                return []  # The run died of a signal, so the oracle has not met this file before.
        return [
            Seen(place.as_at_home(order["stdout"]), order["exit_code"], 0, True, order["delay_ms"])
            for order in answer["orders"]
        ]

    def excusable(self, run: Result) -> bool:
        """A known fault may vary in its order. It excuses nothing else that is not pinned."""
        assert self.entry
        if self.entry.pins(run):
            return True
        legal = [order.outcome for order in self.legal_orders()]
        return excuses.is_wrong_order(run, self.case, self.entry, legal)

    def confirmed(self, timeout: float) -> bool:
        """Whether the target still behaves as its entry says, in these runs or in a few more."""
        assert self.entry
        if not self.target.repeatable:
            first = self.runs[0]
            return self.entry.pins(first) or (self.entry.flaky and not first.wrong)
        return excuses.look_again(
            self.entry, self.runs, lambda: self.attempt(timeout), self.excusable
        )
