"""From documents to claims."""

import contextlib
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from loop_harness.article import findings, judge, pairing, readers, runs, settings, snippets
from loop_harness.article.findings import Claim, RealRun
from loop_harness.article.judge import ALARMS, Judge, Judgement
from loop_harness.article.runs import Oracle, Setting
from loop_harness.article.statements import Fit
from loop_harness.errors import UserError
from loop_harness.oracle import OracleError
from loop_harness.support import files
from loop_harness.targets.targets import Target

SNIPPET_LIMIT = 5000
_REAL_RUN_SECONDS = 10
_PREFACE = 5000  # Characters of a document's opening that may name its host.
_UNSET = Setting(profile="")


@dataclass(frozen=True)
class Options:
    setting: Setting = _UNSET
    tolerance: str | None = None
    time_limit: float = 5
    pictures: Path | None = None
    targets: Sequence[Target] = ()
    values: bool = False


@dataclass(slots=True)
class Unclaimed:
    file: str
    line: int
    reason: str


@dataclass
class Outcome:
    files: list[str] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    unclaimed: list[Unclaimed] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)  # A message for each such file.
    stale: list[str] = field(default_factory=list)  # Expectations that no finding needs.


def check(paths: Sequence[Path], options: Options) -> Outcome:
    outcome = Outcome()
    for path in paths:
        with tempfile.TemporaryDirectory(prefix="loop-article-") as folder:
            oracle = Oracle(Path(folder), options.tolerance, options.time_limit)
            try:
                found = _snippets(path, outcome)
            except UserError as error:
                outcome.unreadable.append(str(error))
            else:
                _check_document(path, found, options, oracle, outcome)
    return outcome


def _snippets(path: Path, outcome: Outcome) -> list[snippets.Snippet]:
    file, blocks = str(path), readers.read(path)
    found = snippets.find(blocks, file)
    if len(found) > SNIPPET_LIMIT:
        raise UserError(f"{file}: more than the limit of {SNIPPET_LIMIT} snippets")
    for pinned in {each.pinned.profile: each.pinned for each in found}.values():
        runs.expect_profile(pinned.profile, f"{file}:{pinned.line}: loop-oracle directive")
    outcome.files.append(file)
    long = (b for b in blocks if b.kind == "code" and len(b.text) > snippets.SIZE_LIMIT)
    outcome.unclaimed += [Unclaimed(file, b.line, "the block is too long to check") for b in long]
    return found


def _check_document(
    path: Path, found: list[snippets.Snippet], options: Options, oracle: Oracle, outcome: Outcome
) -> None:
    preface = pairing.text_of(found[0].before)[:_PREFACE] if found else ""
    assumptions = settings.Assumptions(options.setting, preface)
    oracle.prefetch((each, assumptions.of(each)) for each in found if not each.pinned.skip)
    nothing = "no claim was found" if options.values else "no claim about order was found"
    for snippet in found:
        skip = snippet.pinned.skip
        judged = None if skip else judge.claim_about(snippet, assumptions, oracle, options.values)
        if judged is None:
            reason = "skipped by a directive" if skip else nothing
            outcome.unclaimed.append(Unclaimed(str(path), snippet.line, reason))
            continue
        claim = findings.claim_of(str(path), *judged)
        if options.pictures and claim.verdict in ALARMS:
            name = f"{len(outcome.claims) + 1}-{path.stem}-{claim.line}.html"
            claim.picture = _draw(claim, *judged, options.pictures / name)
        claim.real_runs = [_run_for_real(target, *judged) for target in options.targets]
        outcome.claims.append(claim)


def _draw(claim: Claim, case: Judge, judgement: Judgement, destination: Path) -> str:
    from loop_harness.reports import picture

    setting = judgement.run.setting
    stdout = None if case.words.endless else case.claimed_stdout(judgement.statement)
    listing = case.oracle.listing_options()
    try:
        page = picture.render(
            case.oracle.save(case.snippet, setting),
            title=f"{claim.file}:{claim.line}",
            first_line=claim.line - runs.source(case.snippet, setting)[1],
            stdout=stdout,
            badge=claim.verdict,
            claim=claim.claimed,
            **case.oracle.options(setting),
            **(listing if stdout is None else {"tolerance": listing["tolerance"]}),
        )
    except (picture.NoPicture, OracleError):  # The finding stands without its picture.
        return ""
    files.write_text(destination, page)
    return str(destination)


def _run_for_real(target: Target, case: Judge, judgement: Judgement) -> RealRun:
    """One run is evidence for the reader; it changes no verdict."""
    file = case.oracle.save(case.snippet, Setting(target.profile, judgement.run.setting.module))
    if judgement.run.module == "module" and file.suffix == ".js":
        file = file.rename(file.with_suffix(".mjs"))
    with contextlib.chdir(file.parent):  # What it writes is thrown away with the folder.
        run = target.run(file, _REAL_RUN_SECONDS)
    # A real run does not say which call printed a line, so that is taken from the oracle's.
    traced = {line.text: line for order in judgement.run.orders for line in order.lines}
    lines = [traced.get(text, runs.Printed(text)) for text in runs.lines_of(run.text)]
    cut = bool(run.killed) or len(lines) > runs.LINE_LIMIT
    order = runs.Order(tuple(lines[: runs.LINE_LIMIT]), 0, cut)
    as_claimed = judgement.statement.assertion.fit(order) != Fit.NO
    return RealRun(target.name, order.stdout, run.exit_code, as_claimed)
