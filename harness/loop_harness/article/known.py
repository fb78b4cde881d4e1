"""Findings that a project has accepted, in the file format of `run --expectations`."""

import hashlib
import os
from collections import Counter
from pathlib import Path

from loop_harness.article.check import Outcome
from loop_harness.article.findings import Claim
from loop_harness.gate import expectations


def _document(file: str, expected: Path) -> str:
    """From the folder of the expectations, so that it is the same wherever the command starts."""
    return Path(os.path.relpath(file, expected.parent)).as_posix()


def _names(claims: list[Claim], expected: Path) -> dict[str, Claim]:
    """A claim is named for its document and its code, so it keeps its name when lines move."""
    names, seen = {}, Counter[str]()
    for claim in claims:
        digest = hashlib.sha256("".join(claim.code.split()).encode(errors="replace")).hexdigest()
        name = f"{_document(claim.file, expected)}#{digest[:8]}"
        seen[name] += 1
        names[name if seen[name] == 1 else f"{name}-{seen[name]}"] = claim
    return names


def apply(
    path: Path, known: expectations.Known, outcome: Outcome, fail_on: list[str], update: bool
) -> None:
    """Marks the claims that are expected, and lists the entries that are out of date."""
    findings = _names([claim for claim in outcome.claims if claim.verdict != "holds"], path)
    checked = {_document(file, path) for file in outcome.files}
    for name in list(known.cases):
        document = name.rpartition("#")[0]
        left_out = document not in checked and (path.parent / document).exists()
        if name not in findings and not left_out:
            del known.cases[name]
            outcome.stale += [] if update else [name]
    for name, claim in findings.items():
        pinned, entry = (claim.verdict, *claim.claimed.split("\n")), known.cases.get(name)
        if update and (entry or claim.verdict in fail_on):
            same_verdict = entry and any(lines[:1] == pinned[:1] for lines in entry.outcomes)
            reason = entry.reason if entry and same_verdict else claim.message
            entry = known.cases[name] = expectations.Entry(reason, frozenset([pinned]))
        if entry and pinned in entry.outcomes:
            claim.expected = entry.reason
    if update:
        expectations.save(path, known)
