"""Decides which parts of a document speak of a snippet, and gathers their statements."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from loop_harness.article import cues, javascript
from loop_harness.article.blocks import Block
from loop_harness.article.forms import (
    callbacks,
    comments,
    listings,
    phrases,
    prose,
    quizzes,
    tables,
)
from loop_harness.article.runs import Order
from loop_harness.article.snippets import FRAGMENT, Snippet
from loop_harness.article.statements import Listing, Statement, Weight
from loop_harness.article.vocabulary import Item, Vocabulary, key_of, tokens

_REACH = 150  # Blocks on either side of a snippet that may speak of it.
_NEAR = 4
_CLAUSE_END = re.compile(r"[,;，；(（)）]|\b(?:and|but|so|because)\b(?! ?\0)")


def text_of(blocks: Sequence[Block]) -> str:
    return " ".join(block.text for block in blocks if block.kind != "code")


def lead_in(snippet: Snippet) -> list[Block]:
    """The heading and the text that lead up to the snippet, as far as they are its own."""
    blocks = snippet.before[-_NEAR:]
    starts = [index for index, block in enumerate(blocks) if block.kind in ("heading", "code")]
    return blocks[starts[-1] if starts else -1 if snippet.previous else 0 :]


def aftermath(snippet: Snippet) -> list[Block]:
    """The rest of its section, without the sentence that introduces the next snippet."""
    blocks = list(itertools.takewhile(_keeps_subject, snippet.after[:_REACH]))
    for last in blocks[-1:] if snippet.next and len(blocks) == len(snippet.after) else ():
        if last.kind == "prose" and phrases.announces(last.text):
            earlier = last.text.removesuffix(phrases.last_sentence(last.text))
            blocks[-1] = replace(last, text=earlier)
    return blocks


def _keeps_subject(block: Block) -> bool:
    """A heading such as "Result" does; one that only has such a word in it does not."""
    subjects = "output answer order why" if phrases.is_short(block.text) else "why"
    return block.kind != "heading" or cues.has(subjects, block.text)


def statements(snippet: Snippet, orders: list[Order], words: Vocabulary) -> list[Statement]:
    """Everything that the document says of the snippet's output, in order."""
    if snippet.pinned.claim is not None:
        keys = ((text, key_of(text)) for text in snippet.pinned.claim)
        items = (words.known(t) or Item(t, frozenset([k]), "foreign") for t, k in keys if k)
        listing = Listing(tuple(items), verbatim=True)
        return [Statement(listing, "directive", snippet.pinned.line, Weight.OUTPUT, True)]
    found = _own(snippet, orders, words)
    if all(each.weight > Weight.STORY for each in found):
        found += _stated_before(snippet, words) + _shared(snippet, words)
    if not any(each.sure for each in found):
        found += callbacks.read(aftermath(snippet)[:_NEAR], words)
    return found


def _own(snippet: Snippet, orders: list[Order], words: Vocabulary) -> list[Statement]:
    question, near = text_of(lead_in(snippet)), aftermath(snippet)
    found, far = comments.read(snippet, question, orders, words), snippet.after[len(near) : _REACH]
    if quiz := quizzes.find(near, far, words):
        answer = quizzes.read(quiz, f"{question} {text_of(near[:2])}", words)
        return found + (answer or list(_read(quiz.rest, words)))
    told = list(_read(near, words))
    for each in _read(far, words):  # Under another heading, only a whole output counts.
        if words.is_whole(each.named):
            told.append(
                replace(each, sure=each.sure and each.weight == Weight.OUTPUT, independent=False)
            )
    # Once other code has been shown, the text may be about a changed program.
    fragments = (block for block in snippet.after[:_REACH] if block.tag == FRAGMENT)
    code = snippet.code.essence
    changes = [block.line for block in fragments if javascript.of(block.text).essence not in code]
    for each in told:
        if not (snippet.next and cues.has("ahead", each.context)):
            found.append(replace(each, sure=False) if changes and each.line > changes[0] else each)
    return _completed(found, words)


def _completed(found: list[Statement], words: Vocabulary) -> list[Statement]:
    """A listing that lacks lines may be one of several parts of the output."""
    parts = [s for s in found if s.form in ("block", "lines") and 0 < len(s.named) < words.size]
    others, items = [s for s in found if s not in parts], [i for s in parts for i in s.named]
    if len(parts) > 1 and words.is_whole(items):
        sure = not any(cues.has("aside", each.context) for each in parts)
        return [replace(parts[0], assertion=Listing(tuple(items)), weight=Weight.OUTPUT, sure=sure)]
    if len(parts) > 1 or any(words.is_whole(each.named) for each in others):
        return others + [listings.as_part(each) for each in parts if len(each.named) > 1]
    return [each for each in found if each not in parts or each.sure or len(each.named) > 1]


def _stated_before(snippet: Snippet, words: Vocabulary) -> list[Statement]:
    blocks = snippet.before[-_REACH:]
    start = max((i for i, block in enumerate(blocks) if block.kind == "heading"), default=None)
    # Text between two snippets with the same messages is about the first, unless it says not.
    earlier = snippet.previous.code.strings if snippet.previous and start is None else None
    mine, theirs = ({key_of(s.content) for s in x} for x in (snippet.code.strings, earlier or ()))
    shared = earlier is not None and 2 * len(mine & theirs) >= len(mine)
    found = []
    for each in _read(blocks[start or 0 :], words):
        if words.is_whole(each.named) and (not shared or cues.has("ahead", each.context)):
            last_paragraph = each.line >= blocks[-1].line and blocks[-1].kind == "prose"
            sure = each.sure and (each.weight == Weight.OUTPUT or last_paragraph)
            found.append(replace(each, sure=sure, independent=False))
    return found


def _shared(snippet: Snippet, words: Vocabulary) -> list[Statement]:
    """The output of a neighbour, if the text says that it is the same or shows it for both."""
    said: list[Statement] = []
    remark = next((b for b in aftermath(snippet)[:1] if _says_same_output(b.text)), None)
    if snippet.previous and remark:
        theirs = _own(snippet.previous, [], words)
        said = [replace(each, form="same as above", line=remark.line) for each in theirs]
    elif snippet.next and len(snippet.after) <= 2:
        around = text_of(snippet.after + snippet.next.after[:1] + lead_in(snippet))
        said = _own(snippet.next, [], words) if cues.has("same", around) else []
    return [each for each in said if each.weight == Weight.OUTPUT and words.is_whole(each.named)]


def _says_same_output(text: str) -> bool:
    said = re.split("[.!。！]", text)[0]
    denied = cues.has("not decoy", said) or re.search("[?？]", said)
    return cues.has("same", said) and cues.has("output order", said) and not denied


def _read(blocks: Sequence[Block], words: Vocabulary) -> Iterator[Statement]:
    """The statements of consecutive blocks, in order."""
    intro = ""
    for kind, group in itertools.groupby(blocks, lambda b: b.kind in ("code", "row") and b.kind):
        run = list(group)
        for block in run if kind == "code" else ():
            if block.tag != FRAGMENT and not _is_retracted(block, blocks):
                yield from _block(block, intro, words)
        if kind == "row":
            yield from tables.read(run, intro, words)
        elif not kind:
            yield from sorted(prose.read(run, intro, words), key=lambda each: each.line)
        intro = "" if kind else phrases.intro(run[-1].text)


def _block(block: Block, intro: str, words: Vocabulary) -> list[Statement]:
    text = re.sub(r"(?m)^\s*(?://|/?\*+/?)", "", block.text)  # It may be set as a comment.
    listed = listings.read(text, block.line, intro, "block", words)
    if any(words.is_whole(each.named) for each in listed):
        return listed
    return prose.read_rows(text, block.line, words) + listed


def _is_retracted(shown: Block, blocks: Sequence[Block]) -> bool:
    """Whether the text goes straight on to say "Wrong!", "Not quite." or the like."""
    following = next((b.text for b in blocks if b.line > shown.line and b.kind == "prose"), "")
    sentence = phrases.SENTENCE_END.split(following[:200])[0]
    short = phrases.is_short(sentence) and not phrases.announces(sentence)
    return short and not cues.has("perhaps condition", sentence) and cues.doubts(sentence)


def announced_output(snippet: Snippet) -> int | None:
    """The line of a block that comes straight after the snippet and words such as "it prints"."""
    match aftermath(snippet)[:2]:
        case [Block(kind="prose" | "heading") as intro, Block(kind="code") as block]:
            said = phrases.intro(intro.text)
            if block.tag != FRAGMENT and cues.has("output", said) and not cues.is_decoy(said):
                return block.line
    return None


def is_hedged(snippet: Snippet, statement: Statement, words: Vocabulary) -> bool:
    """A word such as "usually" counts only in a clause about the order, and yields to "always"."""
    certain = cues.has("always", cues.without("hedge", statement.context))
    quiz = quizzes.find(aftermath(snippet), [], words)
    options = {option.line for option in quiz.options} if quiz else set()
    own = Block("code", statement.context, 0)
    remarks = [Block("code", each.content, 0) for each in snippet.code.comments]
    for block in [own, *lead_in(snippet), *remarks, *aftermath(snippet)]:
        said = phrases.of(block.text, words).certain(marked_only=block.kind != "code")
        relevant = block.line not in options and block.tag != FRAGMENT
        for sentence in said.split(phrases.SENTENCE_END) if relevant else ():
            text = sentence.skeleton
            firm = (certain and block is not own) or cues.has("same always", text)
            wavers = any(map(_wavers, sentence.split(_CLAUSE_END))) and not cues.is_decoy(text)
            if cues.hedges(text) or (wavers and not firm and block.kind != "heading"):
                return True
    return snippet.pinned.hedged


def _wavers(clause: phrases.Phrase) -> bool:
    text = clause.skeleton
    alone = not tokens(cues.without("perhaps", text))  # As in "Output (usually):".
    about_order = alone or clause.mentions or cues.has("output order first last runs", text)
    return bool(about_order) and not cues.has("elsewhere", text) and cues.hedges(text, weak=True)
