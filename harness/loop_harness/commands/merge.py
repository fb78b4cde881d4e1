"""Join the records of every shard of a run into one, and write its reports.

The exit status is that of the whole run. Missing or overlapping shards are refused.

example:
  loop-harness merge shard-*.json --json all.json --html report.html
"""

import argparse
import sys
from collections import Counter

from loop_harness import reports
from loop_harness.errors import UserError
from loop_harness.gate import causes, record
from loop_harness.gate.record import Record
from loop_harness.reports import console
from loop_harness.support import files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shards", nargs="+", metavar="RECORD", help="from run --shard K/N --json")
    parser.add_argument("--json", metavar="FILE", help="write the whole record (- for stdout)")
    reports.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    out = sys.stderr if reports.takes_stdout(args) else sys.stdout
    files.require_apart((getattr(args, name) for name in reports.FORMATS), args.shards)
    shards = [(path, record.load(path)) for path in args.shards]
    _require_each_shard_once(shards)
    whole = _join([shard for _, shard in shards])
    causes.explain(whole)  # No shard has all the evidence.
    console.show(whole, out)
    if args.json:
        record.save(whole, args.json)
    reports.write(whole, args)
    return whole.exit_status()


def _require_each_shard_once(shards: list[tuple[str, Record]]) -> None:
    first_path, first = shards[0]
    holder: dict[int, str] = {}
    for path, each in shards:
        if not each.shard or not first.shard:
            raise UserError(f"{path} is not a shard: it was run without --shard")
        index, count = each.shard.index, each.shard.count
        if count != first.shard.count:
            raise UserError(f"{path} is one of {count} shards, {first_path} of {first.shard.count}")
        if each.shard.selection != first.shard.selection:
            raise UserError(f"{path} and {first_path} divide different cases")
        if _builds(each) != _builds(first):
            raise UserError(f"{path} and {first_path} ran on different targets or versions")
        if index in holder:
            raise UserError(f"{holder[index]} and {path} overlap: both are shard {index}/{count}")
        holder[index] = path
    if missing := next((k for k in range(1, count + 1) if k not in holder), None):
        raise UserError(f"shard {missing}/{count} is missing: got {len(holder)} of {count}")


def _builds(shard: Record) -> list[tuple[str, str, str]]:
    return sorted((target.name, target.version, target.profile) for target in shard.targets)


def _join(shards: list[Record]) -> Record:
    results = [result for shard in shards for result in shard.results]
    for (case, target), uses in Counter((r.case, r.target) for r in results).most_common(1):
        if uses > 1:
            raise UserError(f"the shards overlap: {case} on {target} is in {uses} of them")
    return record.joined(shards)
