"""From documents to claims."""

import contextlib
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from loop_harness.article import cues, findings, pairing, readers, runs, settings, snippets
from loop_harness.article.findings import Claim, RealRun
from loop_harness.article.judge import ALARMS, Judge, Judgement
from loop_harness.article.runs import Oracle, Setting
from loop_harness.article.statements import Fit
from loop_harness.errors import FINDING, FINE, UNDECIDED, UserError
from loop_harness.support import files
from loop_harness.targets.targets import DEFAULT_PROFILE, Target

SNIPPET_LIMIT = 5000
_REAL_RUN_SECONDS = 10
_PREFACE = 5000  # Characters.


@dataclass(frozen=True)
class Options:
    setting: Setting = field(default_factory=lambda: Setting(""))
    tolerance: str | None = None
    time_limit: float = 2
    pictures: Path | None = None
    targets: Sequence[Target] = ()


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

    def exit_status(self) -> int:
        verdicts = {claim.verdict for claim in self.claims}
        if verdicts.intersection(ALARMS):
            return FINDING
        return FINE if verdicts == {"holds"} else UNDECIDED


def check(paths: Sequence[Path], options: Options) -> Outcome:
    outcome = Outcome()
    for path in paths:
        with tempfile.TemporaryDirectory(prefix="loop-article-") as folder:
            oracle = Oracle(Path(folder), options.tolerance, options.time_limit)
            _check_document(path, options, oracle, outcome)
    return outcome


def _check_document(path: Path, options: Options, oracle: Oracle, outcome: Outcome) -> None:
    file, blocks = str(path), readers.read(path)
    found = snippets.find(blocks, file)
    if len(found) > SNIPPET_LIMIT:
        raise UserError(f"{file}: more than the limit of {SNIPPET_LIMIT} snippets")
    outcome.files.append(file)
    outcome.unclaimed += [
        Unclaimed(file, block.line, "the block is too long to check")
        for block in blocks
        if block.kind == "code" and len(block.text) > snippets.SIZE_LIMIT
    ]
    for pinned in {each.pinned.profile: each.pinned for each in found}.values():
        runs.expect_profile(pinned.profile, f"{file}:{pinned.line}: loop-oracle directive")
    preface = pairing.text_of(found[0].before)[:_PREFACE] if found else ""
    text = pairing.text_of(blocks)
    only_browser = not settings.names_node(text) and cues.has("browser", text)
    assumptions = settings.Assumptions(options.setting, DEFAULT_PROFILE, preface, only_browser)
    oracle.prefetch((each, assumptions.of(each)) for each in found if not each.pinned.skip)
    judged: list[tuple[Judge, Judgement]] = []
    for snippet in found:
        if snippet.pinned.skip:
            outcome.unclaimed.append(Unclaimed(file, snippet.line, "skipped by a directive"))
        elif judgement := (case := Judge(snippet, assumptions, oracle)).claim():
            judged.append((case, judgement))
        else:
            outcome.unclaimed.append(Unclaimed(file, snippet.line, "no claim was found"))
    oracle.prefetch(
        (case.snippet, other) for case, each in judged for other in findings.elsewhere(case, each)
    )
    for case, judgement in judged:
        claim = findings.claim_of(file, case, judgement)
        if options.pictures and claim.verdict in ALARMS:
            name = f"{len(outcome.claims) + 1}-{path.stem}-{claim.line}.html"
            claim.picture = _draw(claim, case, judgement, options.pictures / name)
        claim.real_runs = [_run_for_real(target, case, judgement) for target in options.targets]
        outcome.claims.append(claim)


def _draw(claim: Claim, case: Judge, judgement: Judgement, destination: Path) -> str:
    from loop_harness.reports import picture

    setting = judgement.run.setting
    stdout = None if case.words.endless else case.claimed_stdout(judgement.statement)
    listing = case.oracle.listing_options(runs.LINE_LIMIT)
    try:
        page = picture.render(
            case.oracle.save(runs.source(case.snippet, setting)),
            title=f"{claim.file}:{claim.line}",
            first_line=claim.line - case.snippet.offset,
            stdout=None if stdout is None else stdout.encode(errors="replace"),
            **case.oracle.options(setting),
            **(listing if stdout is None else {"tolerance": listing["tolerance"]}),
        )
    except picture.NoPicture:
        return ""
    files.write_text(destination, page)
    return str(destination)


def _run_for_real(target: Target, case: Judge, judgement: Judgement) -> RealRun:
    """One run is evidence for the reader; it changes no verdict."""
    file = case.oracle.save(
        runs.source(case.snippet, Setting(target.profile, judgement.run.setting.module))
    )
    file = file.rename(file.with_suffix(".mjs" if judgement.run.module == "module" else ".js"))
    with contextlib.chdir(file.parent):  # What it writes is thrown away with the folder.
        run = target.run(file, _REAL_RUN_SECONDS)
    lines = runs.printed(run.text)
    cut = bool(run.killed) or len(lines) > runs.LINE_LIMIT
    order = runs.Order(lines[: runs.LINE_LIMIT], 0, cut)
    as_claimed = judgement.statement.assertion.fit(order) != Fit.NO
    return RealRun(target.name, order.stdout, run.exit_code, as_claimed)
