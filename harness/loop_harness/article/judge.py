"""Gives each statement about a snippet its verdict, and the snippet the one that counts."""

from dataclasses import dataclass, field, replace
from typing import Literal

from loop_harness import oracle
from loop_harness.article import cues, doubts, pages, pairing, prelude
from loop_harness.article.runs import MASK, Oracle, Order, Run, Setting
from loop_harness.article.settings import Assumptions
from loop_harness.article.snippets import Snippet
from loop_harness.article.statements import VARIES, Before, Fit, Listing, Statement, Weight
from loop_harness.article.vocabulary import GAP, Vocabulary, key_of

Verdict = Literal["holds", "race", "misprinted", "wrong", "unchecked"]
ALARMS: tuple[Verdict, ...] = ("wrong", "race", "misprinted")
_BEST_FIRST: tuple[Verdict, ...] = ("holds", "misprinted", "race", "unchecked", "wrong")
_MOST_STATEMENTS = 60
_SET_OUT = ("block", "comment", "answer", "directive")  # Forms that are plainly meant as output.
_OF_THIS_CODE = ("value", "ranks", "comment", "answer")  # Forms that can mean nothing else.
_ASYNC_WORDS = {*prelude.TIMERS, "then", "await", "fetch", "addEventListener", "MutationObserver"}


@dataclass(frozen=True)
class Judgement:
    statement: Statement
    run: Run
    verdict: Verdict
    reason: str = ""
    fitting: list[Order] = field(default_factory=list)
    legal: bool = False  # Some timing gives it, if only beyond the tolerance.


class Judge:
    """Of one snippet, with one click of a user or none."""

    def __init__(self, snippet: Snippet, assumed: Assumptions, source: Oracle, click: str) -> None:
        self.snippet, self.assumptions, self.oracle = snippet, assumed, source
        self.setting = replace(assumed.of(snippet), click=click)
        self.run = source.run(snippet, self.setting)
        self.words = Vocabulary(snippet.program, self.run.orders)
        # Nothing runs for a cleared timer, a pending promise, or code that stops at once.
        stopped = self.run.cause or self.run.throws
        hints = _ASYNC_WORDS if stopped else {"clearTimeout", "clearImmediate", "then"}
        self.schedules = self.run.schedules or not snippet.program.words.isdisjoint(hints)

    def claim(self, values: bool) -> Judgement | None:
        """None when the text says nothing of the output, or without `values` of its order."""
        everything = values or self.schedules or self.snippet.pinned.claim is not None
        if not everything and (self.run.cause or len(self.words.texts) < 2):
            return None
        found = pairing.statements(self.snippet, self.run.orders, self.words)
        found = [each for each in found if everything or self._is_about_order(each)]
        beside_calls = any(each.weight == Weight.VALUE for each in found)
        if beside_calls or not self.schedules:
            found = [each for each in found if self._is_plainly_output(each, beside_calls)]
        found = sorted(found, key=lambda each: each.weight)[:_MOST_STATEMENTS]
        judged = [fair for each in found if (fair := self._fair(self._judge(each)))]
        if doubts.is_exercise(self.snippet, self.schedules):
            judged = [each for each in judged if each.verdict == "holds"]
        elif not judged and everything:
            return self._unnamed(announced=not any(each.sure for each in found))
        judged = [each for each in judged if everything or each.verdict in ("holds", "wrong")]
        return _choose(judged) if judged else None

    def _is_plainly_output(self, statement: Statement, beside_calls: bool) -> bool:
        """Text about values is full of numbers and names that are not output."""
        named, set_out = statement.named, statement.form in _SET_OUT
        if not named or statement.form in ("value", "answer", "directive"):
            return statement.assertion is not VARIES
        exact, whole = all(item.quality == "exact" for item in named), self.words.is_whole(named)
        if beside_calls:
            return exact and (whole or set_out)
        return whole or (set_out and (exact or cues.has("output", statement.context)))

    def _is_about_order(self, statement: Statement) -> bool:
        """Whether it names the right lines, so that nothing but their order is in question."""
        named = statement.named
        exact = 2 * sum(item.quality == "exact" for item in named) >= len(named) > 1
        related = isinstance(statement.assertion, Before) or statement.form == "ranks"
        return related or (exact and self.words.is_whole(named))

    def _fair(self, judgement: Judgement) -> Judgement | None:
        """With the author's hedges, and our own doubts, taken into account."""
        statement, snippet = judgement.statement, self.snippet
        if judgement.verdict == "holds":
            return judgement
        excusable = judgement.legal and judgement.verdict != "misprinted"
        if excusable and pairing.is_hedged(snippet, statement, self.words):
            return replace(judgement, verdict="holds", reason="legal, and said to vary")
        meant = statement.sure or (statement.form in _SET_OUT and statement.weight == Weight.OUTPUT)
        if not self.schedules and statement.form not in _OF_THIS_CODE:  # It may list anything.
            meant &= not statement.context.strip() or cues.has("output answer", statement.context)
        if not meant or cues.has("supposed", cues.without("firm", statement.context)):
            return None
        in_order_only = bool(judgement.fitting) or self._is_about_order(statement)
        doubt = doubts.reason(snippet, statement, judgement.run, in_order_only)
        return replace(judgement, verdict="unchecked", reason=doubt) if doubt else judgement

    def _unnamed(self, announced: bool) -> Judgement | None:
        """The text names no line, but announces an output or says that the order varies."""
        if announced and (line := pairing.announced_output(self.snippet)):
            reason = self.run.cause or "none of the lines that the code prints is in the output"
            statement = Statement(Listing(()), "block", line, Weight.OUTPUT, False)
            return Judgement(statement, self.run, "unchecked", reason)
        statement = Statement(VARIES, "sentence", self.snippet.line, Weight.DETAIL, False)
        varies = compare(statement, self.run)
        said = varies.legal and pairing.is_hedged(self.snippet, statement, self.words)
        return varies if said else None

    def _judge(self, statement: Statement) -> Judgement:
        """In the first setting where it holds, or else where it fares best."""
        named, only = self.assumptions.named(self.snippet, statement.context)
        tried = named if only else [self.setting, *named]
        if (statement.sure or self.run.cause) and not only:
            tried += self.assumptions.possible(self.snippet)
        statement = replace(statement, independent=statement.independent or only)
        results = []
        for setting in dict.fromkeys(tried):
            results.append(self._judge_in(statement, setting))
            if results[-1].verdict == "holds":
                return results[-1]
        if prelude.reads_files(self.snippet.program):  # It may show a read that fails.
            failing = self._judge_in(statement, replace(tried[0], files="none"))
            if failing.verdict == "holds":
                return failing
        if not results[0].run.throws:  # Else even an undecided host may be the one that is meant.
            results = [results[0], *(each for each in results if not each.run.cause)]
        return min(results, key=lambda each: (_BEST_FIRST.index(each.verdict), each.run.throws))

    def _judge_in(self, statement: Statement, setting: Setting) -> Judgement:
        run = self.oracle.run(self.snippet, setting)
        judgement = compare(statement, run)
        timed = judgement.verdict == "wrong" and statement.sure and not run.guaranteed
        check = self._check(statement, setting) if timed else {}
        if check.get("legal") and run.complete:
            reason = f"it takes {check['delay_ms']} ms of delay, which is beyond the tolerance"
            return replace(judgement, reason=reason, legal=True)
        if check.get("legal"):
            return Judgement(statement, run, "race", "stated as certain, but one of many", [], True)
        if not run.complete and judgement.verdict != "race" and check.get("legal") is not False:
            return Judgement(statement, run, "unchecked", "the code has too many orders to list")
        return judgement

    def claimed_stdout(self, statement: Statement) -> bytes | None:
        """The bytes that a whole listing stands for, if they can be told."""
        printed = [line for order in self.run.orders[:1] for line in order.lines]
        plain = not any(MASK in ln.text or ln.stderr or not key_of(ln.text) for ln in printed)
        named, listing = statement.named, statement.assertion
        if not (plain and isinstance(listing, Listing)) or GAP in listing.items[:-1]:
            return None
        short = listing.partial and len(named) < self.words.size
        if short or any(len(item.keys) > 1 for item in named):
            return None
        lines = (self.words.texts.get(min(item.keys), item.text) for item in named)
        return "".join(f"{line}\n" for line in lines).encode(errors="replace")

    def _check(self, statement: Statement, setting: Setting) -> oracle.Json:
        stdout, listing = self.claimed_stdout(statement), statement.assertion
        if stdout is None or not isinstance(listing, Listing):
            return {}
        file, prefix = self.oracle.save(self.snippet, setting), GAP in listing.items
        options = self.oracle.options(setting)
        return oracle.check(file, stdout, prefix=prefix or self.words.endless, **options)


def claim_about(
    snippet: Snippet, assumptions: Assumptions, source: Oracle, values: bool
) -> tuple[Judge, Judgement] | None:
    """A text rarely says exactly where the reader clicks, so each likely place is tried."""
    markup = snippet.shown if snippet.is_page else snippet.markup
    clicks = pages.clicks(snippet.program, markup) if markup is not None else []
    cases = [Judge(snippet, assumptions, source, click) for click in ["", *clicks]]
    cases.sort(key=lambda case: (bool(case.run.cause), -case.words.size))
    found = [(case, judgement) for case in cases if (judgement := case.claim(values))]
    fullest = max((len(each.statement.named) for _, each in found), default=0)
    fitting = [pair for pair in found if pair[1].legal and len(pair[1].statement.named) == fullest]
    return next(iter(fitting or found), None)


def compare(statement: Statement, run: Run) -> Judgement:
    """The verdict by the orders within the tolerance, as if the statement were certain."""
    if run.cause:
        return Judgement(statement, run, "unchecked", run.cause)
    assertion, distinct = statement.assertion, len({order.stdout for order in run.orders})
    if assertion is VARIES and distinct == 1:
        verdict: Verdict = "wrong" if run.guaranteed else "unchecked"
        return Judgement(statement, run, verdict, "only one order is within the tolerance")
    fits = [assertion.fit(order) for order in run.orders]
    fitting = [order for order, fit in zip(run.orders, fits, strict=True) if fit == max(fits)]
    if max(fits) == Fit.NO:
        return Judgement(statement, run, "wrong", assertion.fault(fitting[0]))
    if max(fits) == Fit.WITH_SLIPS:
        return Judgement(statement, run, "misprinted", assertion.fault(fitting[0]), fitting, True)
    if len({order.stdout for order in fitting}) < distinct:  # Where stderr falls makes no race.
        count = f"{distinct}{'' if run.complete else ' or more'}"
        reason = f"stated as certain, but {count} orders are within the tolerance"
        return Judgement(statement, run, "race", reason, fitting, legal=True)
    reason = "true of every order within the tolerance"
    return Judgement(statement, run, "holds", reason, fitting, legal=True)


def _choose(judged: list[Judgement]) -> Judgement:
    """The main claim; or, if that is true, another that is not. `judged` is by weight."""
    first = judged[0]
    rivals = [each for each in judged if each.statement.weight == first.statement.weight]
    whole = first.statement.weight <= Weight.STORY
    one_of_two = any(cues.has("or", j.statement.context) for j in rivals if j.statement.independent)
    if first.verdict in ("wrong", "unchecked") and not (first.statement.independent or one_of_two):
        # It may be a decoy that no cue gave away.
        corrections = [each for each in judged if cues.has("actual", each.statement.context)]
        first = next((each for each in rivals + corrections if each.fitting and whole), first)
    shown = {each.fitting[0] for each in rivals if each.verdict == "race" and each.fitting}
    if first.verdict == "race" and whole and len(shown) > 1:
        first = replace(first, verdict="holds", reason="legal, and shown with another order")
        judged = [each for each in judged if each.verdict != "race"]
    if first.verdict in ("wrong", "misprinted"):
        return first
    others = (j for j in judged if j.statement.independent or (j in rivals and not whole))
    worse = (each for each in others if each.verdict in ALARMS and each.verdict != first.verdict)
    return next(worse, first)
