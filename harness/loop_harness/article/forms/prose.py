"""Running text: bare lines of output, sentences, and explanations that go through every line."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from loop_harness.article import cues
from loop_harness.article.blocks import LIST_MARKER, Block
from loop_harness.article.cues import MENTION
from loop_harness.article.forms import listings, phrases, rows, sentences
from loop_harness.article.forms.phrases import Phrase
from loop_harness.article.statements import Listing, Statement, Weight
from loop_harness.article.vocabulary import Item, Vocabulary, tokens

_MOST_STEPS = 200
_CLAUSE_END = re.compile(rf"{phrases.SENTENCE_END.pattern}|[;；，]|,(?! ?{MENTION})")


def read(run: Sequence[Block], intro: str, words: Vocabulary) -> Iterator[Statement]:
    lines = [(b.line + n, row) for b in run for n, row in enumerate(b.text.split("\n"))]
    shown = listings.bare(lines, intro, words)
    yield from shown
    if len({block.kind for block in run}) > 1:  # Steps with remarks between them.
        yield from _story([block for block in run if block.kind == "item"], intro, words)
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
    marker = LIST_MARKER.match(step.text) if step.kind == "item" else None
    return phrases.of(step.text[marker.end() if marker else 0 :], words)


def _story(steps: Sequence[Block], intro: str, words: Vocabulary) -> list[Statement]:
    """Several readings of the same steps; the surest comes first."""
    if words.size < 2 or not steps or cues.is_decoy(intro):
        return []
    told, line = [_phrase(step, words) for step in steps], steps[0].line
    about_output = cues.has("output order answer", intro)
    numbered = steps[0].kind == "item" and steps[0].text[0].isdigit()
    found = []
    if steps[0].kind == "item" and (leading := _leading(told, words)):
        heads = " ".join(re.split(r"[,.:;，。：(—–]| - ", each.skeleton)[0] for each in told)
        listed = cues.has("aside", heads) or words.follows_source(leading)  # As the code has them.
        sure = not cues.has("aside", intro) and (about_output or (numbered and not listed))
        weight = Weight.OUTPUT if about_output else Weight.STORY
        found = [Statement(Listing(tuple(leading)), "list", line, weight, sure, intro)]
    marked_only = any(map(phrases.has_marks, told))
    parts = (phrase.certain(marked_only).split(_CLAUSE_END) for phrase in told)
    clauses = [clause for part in parts for clause in part if clause.mentions]
    if (
        (len(clauses) == 1 and cues.has("before after", clauses[0].skeleton))
        or not clauses
        or any(map(phrases.is_question, clauses))
    ):
        return found
    # A line may be named when it is queued as well as when it is printed.
    printing = [clause for clause in clauses if cues.has("output", clause.skeleton)]
    unqueued = [clause for clause in clauses if not cues.has("aside", clause.skeleton)]
    text = " ".join([intro, *(step.text for step in steps)])
    straight = numbered or cues.has("then order first", cues.without("and", text))
    straight &= not any(cues.has("first", clause.skeleton) for clause in clauses[1:])
    straight &= not any(cues.has("last", clause.skeleton) for clause in clauses[:-2] + clauses[:1])
    straight &= not any(cues.has("before after never not", each.skeleton) for each in clauses)
    straight &= not any(cues.has("aside", c.skeleton.partition(MENTION)[2]) for c in printing)
    queued_only = [clause for clause in clauses if clause not in printing + unqueued]
    last_named = {item.keys: item for item in _lines_of(clauses, words)[::-1]}
    readings = [
        (_lines_of(printing, words, unprinted=True), straight),
        (
            _lines_of(clauses, words),
            straight and bool(printing or about_output) and not queued_only,
        ),
        (_lines_of(unqueued, words), False),
        (list(last_named.values())[::-1], False),
    ]
    if straight and any(item.quality == "foreign" for item in readings[0][0]):
        del readings[1:]  # It says that something is printed, and it is not.
    for items, sure in readings:
        if words.is_whole([item for item in items if item.quality != "foreign"]):
            found.append(Statement(Listing(tuple(items)), "steps", line, Weight.STORY, sure, intro))
    if not found and len({item.keys for item in readings[0][0]}) > 1:  # It stops short.
        listing = Listing(tuple(readings[0][0]), partial=True)
        found.append(Statement(listing, "steps", line, Weight.DETAIL, False, intro))
    return found


def _lines_of(clauses: list[Phrase], words: Vocabulary, unprinted: bool = False) -> list[Item]:
    """`unprinted`: with the messages of calls that never run."""
    items = words.without_surplus([item for clause in clauses for item in clause.items])
    unprinted &= not any(cues.has("condition", clause.skeleton) for clause in clauses)
    own = [
        i for i in items if i.quality != "foreign" or (unprinted and min(i.keys) in words.spoken)
    ]
    return [item for item in own if item.keys]


def _leading(told: list[Phrase], words: Vocabulary) -> list[Item]:
    """The lines with which the steps begin, if that is how the list is made."""
    items, starts = list[Item](), 0
    for phrase in told:
        lead, *gaps = phrase.skeleton.split(MENTION)
        if gaps and not tokens(cues.without("then first output ordinal", lead)):
            starts += 1
            for mention, gap in zip(phrase.mentions, gaps, strict=True):
                items.append(mention.item)
                if not rows.is_joint(gap) or re.search("[:：—–-]", gap):
                    break
    named = [item for item in words.without_surplus(items) if item.keys]
    own = [item for item in named if item.quality != "foreign"]
    enough = len(named) >= words.size and 3 * starts >= 2 * len(told) and 2 * len(own) >= len(named)
    return named if enough and (words.is_whole(own) or len(own) < words.size) else []
