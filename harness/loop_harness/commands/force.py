"""Make a real loop print each order that the oracle lists, by steering its clock and its pool.

The status is 0 when every listed order was reproduced, and 3 otherwise. Linux only.

examples:
  loop-harness force race.js                          every order, and the command for each
  loop-harness force race.js --tolerance 500 --order 2
  loop-harness force flaky.test.js --failure --replay
  loop-harness force race.js --target libuv
  loop-harness force cases --surface basic
"""

import argparse
import json
import sys
from collections import Counter
from dataclasses import asdict
from typing import TextIO

from loop_harness.commands import options
from loop_harness.errors import FINDING, FINE, UNDECIDED, Unsupported, UserError
from loop_harness.force.campaign import Campaign, Order, Proof
from loop_harness.gate import judge
from loop_harness.gate.record import outcome_lines
from loop_harness.gate.runner import DEFAULT_JOBS
from loop_harness.suite import features, probes, selection
from loop_harness.suite.case import Case
from loop_harness.support import files, process
from loop_harness.support.terminal import paint, printable
from loop_harness.targets import targets
from loop_harness.targets.targets import CommandTarget, Target

SYSTEM = sys.platform
_WIDTH = 160


def add_arguments(parser: argparse.ArgumentParser) -> None:
    selection.add_arguments(parser, suite_by_default=False)
    targets.add_arguments(parser)
    add = parser.add_argument
    add("--surface", choices=["basic"], help="only programs of timers, ticks, promises and fs")
    add("--tolerance", metavar="MS|inf", help="force the orders within this delay (default 10)")
    add("--order", type=options.count, metavar="N", help="only this order, as listed by the oracle")
    add("--failure", action="store_true", help="the failing order that loop-oracle verify finds")
    add("--replay", action="store_true", help="with either: give the program's output and status")
    options.add_jobs_and_timeout(parser, DEFAULT_JOBS, targets.DEFAULT_TIMEOUT)
    add("--verbose", "-v", action="store_true", help="print every order, as for a single file")
    add("--json", metavar="FILE", help="write every order's result (- for stdout)")


def main(args: argparse.Namespace) -> int:
    cases = [case for case in selection.select(args) if not case.for_browser]
    if args.surface:
        cases = [case for case in cases if features.BASIC.issuperset(probes.needs(case))]
    if not cases:
        raise UserError("no case was selected that force can run")
    if SYSTEM != "linux":
        return _cannot("force works only on Linux, where it preloads a library into the target")
    with targets.selected(args, ["node"]) as chosen:
        for target in chosen:
            if not isinstance(target, CommandTarget) or target.fake_clock:
                return _cannot(f"{target.name} cannot be forced: it does not run on libuv's clock")
        campaigns = [_campaign(target, args) for target in chosen]
        if args.failure:
            return _force_failure(campaigns, cases, args.replay)
        if args.replay:
            return _replay(campaigns, cases, args.order)
        proofs = [proof for each in campaigns for proof in each.prove(cases, args.order, args.jobs)]
    out = sys.stderr if args.json == "-" else sys.stdout
    for proof in proofs:
        _show(proof, args.verbose or len(cases) == 1, out)
    for target in chosen:
        _summarise(target, [proof for proof in proofs if proof.target == target.name], out)
    if args.json:
        results = [asdict(proof) for proof in proofs]
        files.write_text(args.json, json.dumps({"format": 1, "results": results}) + "\n")
    return FINE if all(proof.status == "forced" for proof in proofs) else UNDECIDED


def _cannot(cause: str) -> int:
    print(f"loop-harness: {printable(cause)}", file=sys.stderr)
    return UNDECIDED


def _campaign(target: Target, args: argparse.Namespace) -> Campaign:
    assert isinstance(target, CommandTarget)
    judge.require_profile(target.profile)
    return Campaign(target, args.tolerance, args.timeout)


def _replay(campaigns: list[Campaign], cases: list[Case], number: int | None) -> int:
    if number is None or len(cases) * len(campaigns) != 1:
        raise UserError("--replay needs one file, one target and --order N")
    proof = campaigns[0].plan(cases[0], number)
    if not proof.orders:
        return _cannot(proof.cause)
    [order] = proof.orders
    run = campaigns[0].force(cases[0], order)
    if not run or not order.forced:
        return _cannot(order.cause)
    return _pass_on(run)


def _force_failure(campaigns: list[Campaign], cases: list[Case], replay: bool) -> int:
    if len(cases) * len(campaigns) != 1:
        raise UserError("--failure needs one file and one target")
    try:
        result = campaigns[0].force_failure(cases[0])
    except Unsupported as reason:
        return _cannot(str(reason))
    if result.cause:
        return _cannot(f"not forced: {result.cause}")
    if replay:
        return _pass_on(result.run)
    print(printable(f"FORCED {cases[0].path} to fail on {campaigns[0].target.name}"))
    return FINE


def _pass_on(run: process.Run) -> int:
    sys.stdout.buffer.write(run.stdout)
    sys.stderr.buffer.write(run.stderr)
    if run.exit_code is None:
        print("loop-harness: the program did not end, and was stopped", file=sys.stderr)
        return FINDING
    return run.exit_code


def _show(proof: Proof, everything: bool, out: TextIO) -> None:
    if proof.status == "forced" and not everything:
        return
    forced = sum(order.forced for order in proof.orders)
    detail = proof.cause or f"{forced} of {len(proof.orders)} orders forced"
    if not proof.complete:
        detail += "; a limit cut the list of orders"
    status = paint(proof.status.upper(), "green" if proof.status == "forced" else "yellow", out)
    print(status, printable(f"{proof.file} on {proof.target}: {detail}"), file=out)
    for order in proof.orders:
        if everything or not order.forced:
            _show_order(order, out)


def _show_order(order: Order, out: TextIO) -> None:
    lines = " | ".join(outcome_lines(order.stdout, order.exit_code))
    shown = lines if len(lines) <= _WIDTH else lines[:_WIDTH] + "..."
    print(printable(f"  order {order.number} (delay {order.delay_ms} ms): {shown}"), file=out)
    if order.cause:
        print("    " + paint(printable(f"not forced: {order.cause}"), "yellow", out), file=out)
    if order.reproduce:
        print("    " + paint(printable(order.reproduce), "dim", out), file=out)


def _summarise(target: Target, proofs: list[Proof], out: TextIO) -> None:
    orders = [order for proof in proofs for order in proof.orders]
    counts = Counter(proof.status for proof in proofs)
    programs = ", ".join(f"{count} {status}" for status, count in sorted(counts.items()))
    tally = f"{sum(order.forced for order in orders)} of {len(orders)} orders forced"
    about = "; ".join(filter(None, (target.version, f"profile {target.profile}")))
    print(printable(f"{target.name}  {tally}; programs: {programs}  ({about})"), file=out)
