"""Judge what articles say about event loops, under every profile, and write a Markdown report.

examples:
  loop-harness claims                                rewrite reports/claims.md
  loop-harness claims --profile node10 --output -    one profile, on stdout
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from loop_harness import layout, oracle
from loop_harness.errors import FINE, UNDECIDED
from loop_harness.reports.markdown import text
from loop_harness.suite import claims
from loop_harness.suite.claims import Claim, Counterexample, Verdict
from loop_harness.support import files

Verdicts = Mapping[str, Sequence[Verdict]]  # By profile, then in the order of the claims.

_INTRODUCTION = """\
# What the articles claim

Written by `loop-harness claims`. The statements are paraphrased and tied to cases by a model; the
oracle computes each verdict from all the orders of those cases. "True" means that none of them
gives a counterexample under any timing. A dash means that no case of the claim runs there.
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, default=layout.CASES / "claims.yaml")
    parser.add_argument("--profile", action="append", metavar="P", help="default: all of them")
    parser.add_argument("--output", default="reports/claims.md", metavar="FILE", help="- is stdout")


def _counterexample(example: Counterexample) -> str:
    evidence = example.evidence
    timing = f" after a stall of {example.delay_ms} ms" if example.delay_ms else ""
    found = f"{evidence.case.name} gives {example.outcome}{timing}"
    return text(f"{found}, where the claim needs {evidence.outcome}.")


def _section(number: int, claim: Claim, verdicts: Verdicts) -> Iterator[str]:
    yield f"\n## {number}. {text(claim.says)}\n"
    yield f"From {', '.join(f'“{text(title)}”' for title in claim.articles)}."
    yield f"Cases: {', '.join(text(each.case.name) for each in claim.evidence)}.\n"
    profiles: dict[Verdict, list[str]] = defaultdict(list)
    for profile, column in verdicts.items():
        if column[number - 1].truth != "not applicable":
            profiles[column[number - 1]].append(profile)
    for verdict, names in profiles.items():
        truth = "true only when" if verdict.conditions else verdict.truth
        detail = text(" or ".join(verdict.conditions) or verdict.cause)
        yield f"- {text(', '.join(names))}: **{truth}** {detail}".rstrip()
        yield from (f"  - {_counterexample(each)}" for each in verdict.counterexamples)


def _report(listed: Sequence[Claim], verdicts: Verdicts) -> Iterator[str]:
    yield _INTRODUCTION
    yield f"| | Claim | {' | '.join(map(text, verdicts))} |"
    yield "|---" * (2 + len(verdicts)) + "|"
    for index, claim in enumerate(listed):
        cells = (column[index].truth.replace("not applicable", "-") for column in verdicts.values())
        yield f"| {index + 1} | {text(claim.says)} | {' | '.join(cells)} |"
    for number, claim in enumerate(listed, 1):
        yield from _section(number, claim, verdicts)


def main(args: argparse.Namespace) -> int:
    listed = claims.load(args.file)
    profiles = args.profile or list(oracle.profiles())
    verdicts = {profile: claims.judge(listed, profile) for profile in profiles}
    files.write_text(args.output, "\n".join(_report(listed, verdicts)) + "\n")
    if args.output != "-":
        print(f"wrote {args.output}")
    undecided = any(each.truth == "undecided" for column in verdicts.values() for each in column)
    return UNDECIDED if undecided else FINE
