"""Argument types that several commands share."""

import argparse
import math


def count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1_000_000:
        raise argparse.ArgumentTypeError(f"expected a number from 1 to 1000000, not {text!r}")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"expected seconds above 0, not {text!r}")
    return float(text)


def words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def add_jobs_and_timeout(parser: argparse.ArgumentParser, jobs: int, timeout: float) -> None:
    parser.add_argument("--jobs", type=count, default=jobs, metavar="N", help="runs at once")
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=timeout,
        metavar="SECONDS",
        help="for each run (default %(default)g)",
    )
