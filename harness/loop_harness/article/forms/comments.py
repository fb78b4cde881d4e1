"""Comments in the code: output set as a comment, and a rank or value beside each call."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from loop_harness.article import cues, directives
from loop_harness.article.forms import listings, phrases, prose, sentences, values
from loop_harness.article.javascript import Outline
from loop_harness.article.runs import Order
from loop_harness.article.snippets import Snippet
from loop_harness.article.statements import Listing, Never, Statement, Weight
from loop_harness.article.vocabulary import Item, Vocabulary, key_of, tokens

_RANK = re.compile(
    r"\W*(?:[^\W\d]{1,12}\W{1,3}){0,2}?(?:第)?(\d{1,2}|[①-⑳])(?![\d.]*\s?(?:m?s|sec\w*|秒|초)\b)"
    r"(?:st|nd|rd|th|[ºª°oeй]|er|ère|-?[йеоя]|番目?|번째|个|步)?(?![^\W\u2e80-\ud7ff]|\.\d)"
)
_LABEL = re.compile(r"[(（①<\[]|[^\W\d]{4}")


@dataclass(frozen=True, slots=True)
class _Remark:
    """A comment, with the comments that go on from it on the next lines."""

    text: str
    line: int  # In the snippet's code, from 1.
    beside: range | None  # The lines of the code that it trails.


def read(snippet: Snippet, intro: str, orders: list[Order], words: Vocabulary) -> list[Statement]:
    code, remarks = snippet.code, list(_remarks(snippet.code))
    found, of_calls, spoken = list[Statement](), [], set(words.spoken)
    for remark in remarks:
        said = _of_output(remark, code, words)
        known = [[i for i in s.named if i.quality == "exact" or i.keys & spoken] for s in said]
        lists = any(len(items) > 1 for items in known) and not remark.beside
        whole = lists or any(words.is_whole(each.named) for each in said)
        if value := None if whole else _of_call(remark, code, orders, words):
            of_calls.append(value)
        else:
            found += said or _never(remark, code)
    if of_calls or len(found) > 1:  # A block may hold several examples, each with its output.
        found = [_of_a_part(each, words) for each in found]
    misfits = [each for each in of_calls if not any(map(each.assertion.fit, orders))]
    if misfits or not of_calls:  # Else the numbers are what the calls print.
        ranks = _ranks(code, remarks, intro, orders, words)
        numbers = [each for each in misfits if _RANK.match(each.context)]
        if any(each.sure for each in ranks) or len({each.context for each in numbers}) > 1:
            of_calls = [each for each in of_calls if each not in numbers]  # Ranks, or labels.
        found += ranks
    return [replace(each, line=snippet.line + each.line - 1) for each in found + of_calls]


def _remarks(code: Outline) -> Iterator[_Remark]:
    held: _Remark | None = None
    for comment in (c for c in code.comments if not directives.PREFIX.match(c.content)):
        remark = _Remark(comment.content, comment.line, code.spans.get(comment.line))
        if held:
            gap = remark.line - held.line - held.text.count("\n")
            labelled = phrases.announces(held.text)
            own_call = held.beside and held.line in code.print_at and not labelled
            if not remark.beside and not own_call and gap <= 1 + labelled:
                remark = replace(held, text=held.text + "\n" * gap + remark.text)
            else:
                yield held
        held = remark
    yield from [held] if held else ()


def _of_output(remark: _Remark, code: Outline, words: Vocabulary) -> list[Statement]:
    """The comment as a statement about the output of all the code."""
    said = listings.read(remark.text, remark.line, "", "comment", words)
    if not any(each.weight == Weight.OUTPUT for each in said):
        said = sentences.read(phrases.of(remark.text, words), remark.line, "", words) + said
        said = said or prose.read_rows(remark.text, remark.line, words)
    if remark.beside:  # One line beside a call is that call's value, and not all the output.
        said = [each for each in said if len(each.named) != 1]
    among_prints = len(code.prints) > 1 and min(code.print_at) <= remark.line <= max(code.print_at)
    return [_of_a_part(each, words) for each in said] if among_prints else said


def _of_a_part(statement: Statement, words: Vocabulary) -> Statement:
    short = statement.named and not words.is_whole(statement.named)
    return listings.as_part(statement) if short else statement


def _of_call(
    remark: _Remark, code: Outline, orders: list[Order], words: Vocabulary
) -> Statement | None:
    """The comment as a statement about the code that it trails, or stands right below."""
    line = remark.line - (not remark.beside)
    lines, call = code.spans.get(line), code.print_at.get(line)
    if not lines or (call and call.constant and remark.beside):
        return None
    if not call and "console.log)" in code.text.split("\n")[line - 1]:
        lines = range(1)  # A promise makes the call, with no code on the stack.
    heads_next = not remark.beside and remark.line + remark.text.count("\n") + 1 in code.spans
    direct = call is not None and not heads_next
    return values.read(remark.text, remark.line, lines, direct, orders, words)


def _ranks(
    code: Outline, remarks: list[_Remark], intro: str, orders: list[Order], words: Vocabulary
) -> list[Statement]:
    ranked = [
        (rank, item, each)
        for each in remarks
        if each.beside and (rank := _rank(each.text))
        if (item := _printed_at(each.line, code, orders, words))
    ]
    numbers, said = [each[0] for each in ranked], " ".join(each[2].text for each in ranked)
    # In the order of the source, and above all in brackets, numbers may be mere labels.
    explained = cues.has("order", intro) or cues.has("output", said)
    shuffled = numbers != sorted(numbers)
    labels = not shuffled and (cues.has("aside", said) or (_LABEL.search(said) and not explained))
    repeat_output = all(key_of(str(rank)) in item.keys for rank, item, _ in ranked)
    if labels or repeat_output or not len(set(numbers)) == len(numbers) > 1:
        return []
    items = tuple(item for _, item, _ in sorted(ranked, key=lambda each: each[0]))
    sure = max(numbers) <= words.size and all(len(item.keys) == 1 for item in items)
    listing, line = Listing(items, partial=True), ranked[0][2].line
    return [Statement(listing, "ranks", line, Weight.DETAIL, sure, said, independent=shuffled)]


def _rank(text: str) -> int:
    digits = match[1] if (match := _RANK.match(text)) else "0"
    return int(digits) if digits.isdecimal() else int(unicodedata.numeric(digits))


def _printed_at(line: int, code: Outline, orders: list[Order], words: Vocabulary) -> Item | None:
    """What the code on this line prints, or else the code that it opens, closes or calls."""
    printed = [each for order in orders for each in order.lines if key_of(each.text)]
    span = code.spans.get(line, range(0))
    mine = [each for each in printed if each.call == line]
    mine = mine or [each for each in printed if each.call in span or each.caller in span]
    passed = {key_of(each.content) for each in code.strings if each.line == line}
    keys = passed.intersection(words.texts) or {key_of(each.text) for each in mine}
    one_call = keys and len({each.call for each in mine}) < 2
    return Item(words.texts[min(keys)], frozenset(keys), "exact") if one_call else None


def _never(remark: _Remark, code: Outline) -> list[Statement]:
    """Beside a call or above it, or by the code that schedules it: "never runs"."""
    gist = re.split(r"[,.;，。(]| (?:because|since|as) ", remark.text)[0]
    lines = remark.beside or range(remark.line + 1, code.spans.get(remark.line + 1, range(0)).stop)
    calls, rest = [c for c in code.prints if c.lines[0] in lines], cues.without("never", gist)
    of_running = not tokens(rest) or cues.has("output runs", gist)
    if len(calls) != 1 or not (cues.has("never", gist) and of_running):
        return []
    sure = phrases.is_short(gist) and not cues.has("first contrast condition", rest)
    text = " ".join(each.text for each in calls[0].arguments)
    never = Never(Item(text, frozenset(), "exact"), calls[0].lines)
    return [Statement(never, "comment", remark.line, Weight.DETAIL, sure, gist, independent=True)]
