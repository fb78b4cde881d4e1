"""Running text: bare lines of output, sentences, and explanations that go through every line."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from loop_harness.article import cues
from loop_harness.article.blocks import LIST_MARKER, Block
from loop_harness.article.cues import MENTION
from loop_harness.article.forms import listings, phrases, sentences
from loop_harness.article.forms.phrases import Phrase
from loop_harness.article.statements import Listing, Statement, Weight
from loop_harness.article.vocabulary import Item, Vocabulary, tokens

_MOST_STEPS = 200
_SECTION_NUMBER = re.compile(r"\d+(?:\.\d+)+\.?\s(?=[^\W\d])")
_CLAUSE_END = re.compile(rf"{phrases.SENTENCE_END.pattern}|[;；，]|,(?! ?{MENTION})")


def read(run: Sequence[Block], intro: str, words: Vocabulary) -> Iterator[Statement]:
    lines = [(b.line + n, row) for b in run for n, row in enumerate(b.text.split("\n"))]
    shown = listings.bare(lines, intro, words)
    yield from shown
    for kind, group in itertools.groupby(run, lambda block: block.kind):
        steps = list(group)
        if not any(each.weight == Weight.OUTPUT and each.line == steps[0].line for each in shown):
            if kind == "item" or len(steps) > 1:
                yield from _story(steps, intro, words)
            for block in steps:
                said = sentences.read(_phrase(block, words), block.line, intro, words)
                yield from said
                if kind != "item" and not any(each.weight == Weight.OUTPUT for each in said):
                    yield from _story([block], intro, words)
                intro = phrases.intro(block.text)
        intro = phrases.intro(steps[-1].text)


def read_rows(text: str, line: int, words: Vocabulary) -> list[Statement]:
    """An explanation that is set as comments or in a block, with a step in each row."""
    steps = [Block("prose", row, line) for row in text.split("\n")[:_MOST_STEPS]]
    return [replace(each, sure=False) for each in _story(steps, "", words)]


def _phrase(step: Block, words: Vocabulary) -> Phrase:
    marker = (LIST_MARKER if step.kind == "item" else _SECTION_NUMBER).match(step.text)
    return phrases.of(step.text[marker.end() if marker else 0 :], words)


def _story(steps: Sequence[Block], intro: str, words: Vocabulary) -> list[Statement]:
    """Several readings of the same steps; the surest comes first."""
    if words.size < 2 or not steps or cues.is_decoy(intro):
        return []
    told, line = [_phrase(step, words) for step in steps], steps[0].line
    is_list, text = steps[0].kind == "item", " ".join([intro, *(step.text for step in steps)])
    numbered = is_list and steps[0].text[0].isdigit()
    found = _heads(told, line, intro, numbered, words) if is_list else []
    marked_only = any(map(phrases.has_marks, told))
    parts = (phrase.certain(marked_only).split(_CLAUSE_END) for phrase in told)
    clauses = [clause for part in parts for clause in part if clause.mentions]
    if not clauses or any(map(phrases.is_question, clauses)):
        return found
    in_turn = numbered or cues.has("then order first", cues.without("and", text))
    for listing, sure in _readings(clauses, in_turn and _goes_forward(clauses), words):
        weight = Weight.DETAIL if listing.partial and not sure else Weight.STORY
        found.append(Statement(listing, "steps", line, weight, sure, intro))
    return found


def _goes_forward(clauses: list[Phrase]) -> bool:
    """Whether no clause looks ahead or back."""
    texts = [clause.skeleton for clause in clauses]
    printing = (text for text in texts if cues.has("output", text))
    return not (
        [len(clause.mentions) for clause in clauses] == [2]  # That is left to relations.
        or cues.has("first", " ".join(texts[1:]))
        or cues.has("last", " ".join(texts[:-2] + texts[:1]))
        or any(cues.has("before after never not", text) for text in texts)
        or any(cues.has("aside", text.partition(MENTION)[2]) for text in printing)
    )


def _readings(clauses: list[Phrase], sure: bool, words: Vocabulary) -> list[tuple[Listing, bool]]:
    """A line may be named when it is queued as well as when it is printed."""
    printing = [clause for clause in clauses if cues.has("output", clause.skeleton)]
    unqueued = [clause for clause in clauses if not cues.has("aside", clause.skeleton)]
    said = [i for each in printing if not cues.has("condition", each.skeleton) for i in each.items]
    if sure and any(item.quality == "foreign" and words.owns(item) for item in said):
        return [(Listing(tuple(said), partial=True), True)]  # One of these is never printed.
    printed, named = _lines_of(printing, words), _lines_of(clauses, words)
    all_print = bool(printing) and all(clause in printing + unqueued for clause in clauses)
    last_named = tuple({item.keys: item for item in named[::-1]}.values())[::-1]
    ways = [(printed, sure), (named, sure and all_print), (_lines_of(unqueued, words), False)]
    whole = [(Listing(i), s) for i, s in [*ways, (last_named, False)] if words.is_whole(i)]
    stops_short = not whole and len({item.keys for item in printed}) > 1
    return [(Listing(printed, partial=True), False)] if stops_short else whole


def _lines_of(clauses: list[Phrase], words: Vocabulary) -> tuple[Item, ...]:
    items = words.without_surplus([item for clause in clauses for item in clause.items])
    return tuple(item for item in items if item.keys and item.quality != "foreign")


def _heads(
    told: list[Phrase], line: int, intro: str, numbered: bool, words: Vocabulary
) -> list[Statement]:
    """A list whose items each begin with a line, and go on to explain it."""
    leads = ((each, each.skeleton.partition(MENTION)[0]) for each in told if each.mentions)
    items = [p.items[0] for p, lead in leads if not tokens(cues.without("then first output", lead))]
    if not words.is_whole(items):
        return []
    about_output = cues.has("output order answer", intro)
    in_turn = about_output or (numbered and not words.follows_source(items))
    sure = in_turn and not cues.has("aside", intro)
    weight = Weight.OUTPUT if about_output else Weight.STORY
    return [Statement(Listing(tuple(items)), "list", line, weight, sure, intro)]
