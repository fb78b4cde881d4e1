"""Forces the listed orders of many programs."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from loop_harness import layout, oracle
from loop_harness.errors import Unsupported, UserError
from loop_harness.force.replay import Replay, replay, shell_command
from loop_harness.force.schedule import schedule_text, schedule_texts
from loop_harness.reports import console
from loop_harness.suite.case import Case
from loop_harness.suite.stage import Place, Stage
from loop_harness.support import process
from loop_harness.targets.targets import CommandTarget

Status = Literal["forced", "not-forced", "undecided", "skip"]

_LONGEST_INLINE_SCHEDULE = 600


@dataclass
class Order:
    number: int  # From 1, as loop-oracle orders lists it.
    stdout: str
    exit_code: int | None
    delay_ms: int
    forced: bool = False
    cause: str = ""
    reproduce: str = ""


@dataclass
class Proof:
    """What was shown of one program on one target."""

    file: str
    target: str
    status: Status = "forced"
    cause: str = ""
    complete: bool = True  # False when a limit cut the list of orders.
    orders: list[Order] = field(default_factory=list)


@dataclass(frozen=True)
class Campaign:
    target: CommandTarget
    tolerance: str | None
    timeout: float

    def plan(self, case: Case, only: int | None) -> Proof:
        """The orders to force, none of them tried yet."""
        file, name = str(case.path), self.target.name
        if reason := self.target.lacks(case):
            return Proof(file, name, "skip", reason)
        with Stage(case) as stage:
            if refusal := stage.refusal():
                return Proof(file, name, "undecided", refusal)
            answer = self._orders(place := stage.set())
        if answer["verdict"] == "undecided":
            cause = answer["cause"]
            line = f" (line {cause['line']})" if cause.get("line") else ""
            return Proof(file, name, "undecided", cause["message"] + line)
        orders = [
            Order(number, place.as_at_home(order["stdout"]), order["exit_code"], order["delay_ms"])
            for number, order in enumerate(answer["orders"], 1)
        ]
        if only is not None and only > len(orders):
            raise UserError(f"{file}: there is no order {only}; the oracle lists {len(orders)}")
        chosen = orders if only is None else [orders[only - 1]]
        return Proof(file, name, complete=answer["complete"], orders=chosen)

    def _orders(self, place: Place) -> oracle.Json:
        try:
            return oracle.orders(
                place.file, cwd=place.cwd, profile=self.target.profile, tolerance=self.tolerance
            )
        except oracle.OracleError as error:
            raise oracle.OracleError(place.as_at_home(str(error))) from error

    def force(self, case: Case, order: Order) -> process.Run | None:
        """Run one order's witness, and note the result in `order`."""
        with Stage(case) as stage:
            return self._force(case, stage, order)

    def _force(self, case: Case, stage: Stage, order: Order) -> process.Run | None:
        place, stdout = stage.set(), order.stdout
        if place.root and "/" in stdout:  # It may print a path, which differs in each copy.
            listed = (each["stdout"] for each in self._orders(place)["orders"])
            stdout = next((text for text in listed if place.as_at_home(text) == stdout), stdout)
        try:
            witness = oracle.explain(
                place.file,
                stdout.encode(),
                cwd=place.cwd,
                exit_code=order.exit_code,
                profile=self.target.profile,
            )
        except oracle.OracleError as error:
            order.cause = f"the oracle has no witness: {error}"
            return None
        if "schedule" not in witness:
            order.cause = "the oracle has no witness"
            return None
        for schedule in schedule_texts(witness["schedule"]):
            place = stage.set(self.target.prelude)
            result = replay(self.target, place, schedule, stdout, order.exit_code, self.timeout)
            if not result.cause:
                break
        order.forced, order.cause = not result.cause, result.cause
        if len(schedule) <= _LONGEST_INLINE_SCHEDULE and not place.root:
            order.reproduce = shell_command(self.target, case.path, schedule)
        else:
            order.reproduce = self._harness_command(case, order)
        return result.run

    def force_failure(self, case: Case) -> Replay:
        """Run the failing schedule that `loop-oracle verify` finds. Only the ending is compared."""
        with Stage(case) as stage:
            if refusal := self.target.lacks(case) or stage.refusal():
                raise Unsupported(refusal)
            place = stage.set()
            answer = oracle.verify(
                place.file, cwd=place.cwd, profile=self.target.profile, tolerance=self.tolerance
            )
            if answer["passes"] is None:
                raise Unsupported(answer["cause"]["message"])
            if answer["passes"]:
                raise Unsupported(f"{case.path} has no failing order within the tolerance")
            failing = answer["failing"]
            schedule, place = schedule_text(failing["schedule"]), stage.set(self.target.prelude)
            return replay(self.target, place, schedule, None, failing["exit_code"], self.timeout)

    def _harness_command(self, case: Case, order: Order) -> str:
        words = ["force", str(case.path), "--order", str(order.number), "--replay"]
        if self.tolerance is not None:
            words += ["--tolerance", self.tolerance]
        return shlex.join([layout.harness_command(), *words, *self.target.options()])

    def prove(self, cases: Sequence[Case], only: int | None, jobs: int) -> list[Proof]:
        planned = dict(process.parallel(lambda case: (case, self.plan(case, only)), cases, jobs))
        work = [(case, order) for case in cases for order in planned[case].orders]
        with console.progress(len(work)) as advance:
            for _ in process.parallel(lambda item: self.force(*item), work, jobs):
                advance()
        for proof in planned.values():
            if not all(order.forced for order in proof.orders):
                proof.status = "not-forced"
        return [planned[case] for case in cases]
