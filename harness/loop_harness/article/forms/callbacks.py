"""A statement about callbacks that are named by their kind: "the immediate beats the timer"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from loop_harness.article import cues
from loop_harness.article.blocks import Block
from loop_harness.article.forms import listings, phrases, sentences
from loop_harness.article.runs import Order, Printed
from loop_harness.article.statements import Before, Statement, Weight
from loop_harness.article.vocabulary import Vocabulary, key_of, tokens

# The function that schedules each kind, and what texts call it.
_KINDS = {
    "setTimeout": "settimeout|timeout|timer",
    "setImmediate": "setimmediate|immediate",
    "nextTick": r"(?:process\.)?nexttick",
    "queueMicrotask": "queuemicrotask",
    "then": r"promise(?:\.resolve\(\))?\.then|\.then|promise",
    "readFile": r"(?:fs\.)?readfile",
}
_FILLER = "(?: ?(?:callbacks?|的?回调|のコールバック|콜백))?"
_LONGEST_SENTENCE = 30  # Words.


def read(paragraphs: list[Block], words: Vocabulary) -> list[Statement]:
    """Reads the text as if it quoted each callback's line in the place of its name."""
    lines = dict(_lines_by_name(words))
    choices = "|".join(f"({names})" for names in lines)
    name = re.compile(rf"(?i)`?(?<![a-z.])(?:{choices})(?![a-z])(?:\([^()]*\))?`?{_FILLER}")
    texts, found = list(lines.values()), []
    only_these = Vocabulary(words.code, [Order(tuple(map(Printed, dict.fromkeys(texts))))])
    for block in paragraphs if lines else ():
        if block.kind == "code" or phrases.has_marks(phrases.of(block.text, words)):
            continue
        text = name.sub(lambda match: f"`{texts[(match.lastindex or 1) - 1]}`", block.text)
        phrase = phrases.of(text, only_these)
        said = sentences.read(phrase, block.line, "", only_these)
        for each in said or _in_turn(phrase, block.line):
            gist = cues.gist(each.context)
            # A sentence with a condition may state a rule, and not what this code does.
            plain = not cues.has("condition", gist) and len(tokens(gist)) <= _LONGEST_SENTENCE
            if plain and len(each.named) != 1 and text != block.text:
                part = listings.as_part(each) if each.named else each  # Of these lines only.
                sure = each.sure and block is paragraphs[0]
                found.append(replace(part, form="kinds", sure=sure, independent=False))
    return found


def _in_turn(phrase: phrases.Phrase, line: int) -> Iterator[Statement]:
    """A loose account of one callback, "and only then" of another."""
    for sentence in phrase.split(phrases.SENTENCE_END):
        gaps = sentence.skeleton.split(cues.MENTION)[1:-1]
        if len(gaps) == 1 and cues.has("then", cues.without("and", gaps[0])):
            before = Before(*((item,) for item in sentence.items))
            yield Statement(before, "kinds", line, Weight.DETAIL, False, str(sentence))


def _lines_by_name(words: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each name that can mean only one callback, with the one line that that callback prints."""
    for function, names in _KINDS.items():
        calls = [call for call in words.code.calls if call.method == function]
        for ordinal, call in zip(("first", "second", "third"), calls, strict=False):
            keys = [key_of(t.content) for t in call.arguments if t.start in words.spoken_at]
            prints = sum(each.text in ("console", "alert") for each in call.arguments)
            if len(keys) == prints == 1 and words.counts[keys[0]] <= 1:
                name = names if len(calls) == 1 else f"{ordinal} `?(?:{names})"
                yield name, words.spoken[keys[0]]
