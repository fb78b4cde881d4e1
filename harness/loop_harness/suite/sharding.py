"""--shard K/N: divides work by a stable hash, so that every machine agrees on the shares."""

import argparse
import hashlib
import re
from collections.abc import Iterable

from loop_harness.gate.record import Shard


def _parse(text: str) -> Shard:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"expected K/N with K from 1 to N, not {text!r}")
    return Shard(int(match[1]), int(match[2]), "")


def add_argument(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--shard", type=_parse, metavar="K/N", help="do only the Kth of N shares")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def owns(shard: Shard | None, name: str) -> bool:
    return shard is None or int(_digest(name), 16) % shard.count == shard.index - 1


def stamped(shard: Shard | None, whole_work: Iterable[str]) -> Shard | None:
    """The shard as a record holds it; merge joins only shards of the same work."""
    return shard and Shard(shard.index, shard.count, _digest("\n".join(whole_work)))
