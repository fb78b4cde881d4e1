"""A statement about callbacks that are named by their kind: "the immediate beats the timer"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from loop_harness.article import cues
from loop_harness.article.blocks import Block
from loop_harness.article.forms import listings, phrases, sentences
from loop_harness.article.javascript import PRINTS, Call, Outline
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


def read(code: Outline, paragraphs: list[Block], words: Vocabulary) -> list[Statement]:
    lines = _lines_by_name(code, words)
    if not lines:
        return []
    choices = "|".join(f"({names})" for names in lines)
    name = re.compile(rf"(?i)`?(?<![a-z.])(?:{choices})(?![a-z])(?:\([^()]*\))?`?{_FILLER}")
    texts, found = list(lines.values()), []
    only_these = words.among(texts)
    in_io = any(set(texts) <= set(_lines_in(call, words)) for call in _calls(code, "readFile"))
    for block in (each for each in paragraphs if each.kind != "code" and name.search(each.text)):
        text = name.sub(lambda match: f"`{texts[(match.lastindex or 1) - 1]}`", block.text)
        phrase = phrases.of(text, only_these)
        said = sentences.read(phrase, block.line, "", only_these) or _in_turn(phrase, block.line)
        for each in () if phrases.has_marks(phrases.of(block.text, words)) else said:
            gist = cues.gist(each.context)
            # A sentence with a condition may state a rule, and not what this code does.
            rule = cues.has("condition", gist) and not (in_io and re.search("i/o|readfile", gist))
            if len(each.named) != 1 and not rule and len(tokens(gist)) <= _LONGEST_SENTENCE:
                part = listings.as_part(each) if each.named else each  # Of these lines only.
                sure = each.sure and block is paragraphs[0]
                found.append(replace(part, form="kinds", sure=sure, independent=False))
    return found


def _in_turn(phrase: phrases.Phrase, line: int) -> Iterator[Statement]:
    """A loose account of one callback, "and only then" of another."""
    for sentence in phrase.split(phrases.SENTENCE_END):
        if len(sentence.mentions) == 2:
            between = cues.without("and", sentence.skeleton.split(cues.MENTION)[1])
            if cues.has("then", between) and not phrases.is_question(sentence):
                before = Before(*((item,) for item in sentence.items))
                yield Statement(before, "kinds", line, Weight.DETAIL, False, str(sentence))


def _calls(code: Outline, function: str) -> list[Call]:
    return [call for call in code.calls if call.name.rpartition(".")[2] == function]


def _lines_by_name(code: Outline, words: Vocabulary) -> dict[str, str]:
    """Each name that can mean only one callback, with the one line that that callback prints."""
    found = {}
    ordinals = cues.languages()["en"]["ordinal"].split(", ")
    for function, names in _KINDS.items():
        calls = _calls(code, function)
        for ordinal, call in zip(ordinals, calls, strict=False):
            lines = _lines_in(call, words)
            prints = sum(each.text in ("console", *PRINTS) for each in call.arguments)
            if len(lines) == prints == 1:
                found[names if len(calls) == 1 else f"{ordinal} `?(?:{names})"] = lines[0]
    return found


def _lines_in(call: Call, words: Vocabulary) -> list[str]:
    literals = (each for each in call.arguments if each.kind in ("string", "number"))
    keys = [key_of(each.content) for each in literals if each.start in words.spoken_at]
    return [words.spoken[key] for key in keys if words.counts[key] <= 1]
