"""Running text with the program's lines picked out of it."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from loop_harness.article import cues
from loop_harness.article.cues import MENTION
from loop_harness.article.forms import rows
from loop_harness.article.vocabulary import Item, Mention, Vocabulary, key_of, tokens

_MARKED = re.compile(
    r"(?:console\.log|alert)\((?:[^()\n]{1,200})\)|`[^`]{1,400}`|\"[^\"\n]{1,200}\""
    r"|(?<![a-zA-Zà-ÿ])'[^'\n]{1,200}'(?![a-zA-Zà-ÿ])"
    r"|[“„][^“”„\n]{1,200}[”“]|‘[^‘’\n]{1,200}’|«[^«»\n]{1,200}»|「[^「」\n]{1,200}」|『[^『』\n]{1,200}』"
)
_PRINT_CALL = re.compile(r"(?:console\.log|alert|log)\((.*)\);?")
_API = re.compile(
    r"[\w.]*(?:\(.*|\.\w+)|set(?:Timeout|Immediate|Interval)|nextTick|queueMicrotask|Promises?"
    r"|await|async|then|catch|finally|resolve|reject"
)
_EXPRESSION = re.compile(r"\w ?(?:[*/%+]|=+|&&|\|\|) ?\w|^[\[{].*[\]}]$")
SENTENCE_END = re.compile(r"(?<![.\d])[.!?](?!\.)(?:\s+|$)|(?<=[^\s\d]\d)[.!?]\s+|[。！？]")
SHORT = 8  # Words, in a sentence that leaves no room for a qualification.
_LONGEST_TEXT = 6000


@dataclass(frozen=True, slots=True)
class Phrase:
    """`skeleton` is the text with cues.MENTION in place of each mention."""

    skeleton: str
    mentions: tuple[Mention, ...]

    @property
    def items(self) -> list[Item]:
        return [mention.item for mention in self.mentions]

    def split(self, ends: re.Pattern[str]) -> Iterator["Phrase"]:
        start = used = 0
        for end in [*(match.end() for match in ends.finditer(self.skeleton)), len(self.skeleton)]:
            piece = self.skeleton[start:end]
            count = piece.count(MENTION)
            if piece.strip():
                yield Phrase(piece, self.mentions[used : used + count])
            start, used = end, used + count

    def runs(self) -> Iterator[tuple[list[Mention], list[str]]]:
        """Mentions with only joints between them, and the text after each."""
        gaps, start = self.skeleton.split(MENTION)[1:], 0
        for end, gap in enumerate(gaps, 1):
            if end == len(gaps) or not rows.is_joint(gap):
                yield list(self.mentions[start:end]), gaps[start:end]
                start = end

    def without_asides(self) -> "Phrase":
        """In "a (after 1 second), b" the number is no line."""
        leads = itertools.accumulate(self.skeleton.split(MENTION))
        inside = [re.search(r"[(（][^)）]*$", lead) for lead in leads]
        kept = [m for n, m in enumerate(self.mentions) if not (n and inside[n])]
        return self.keeping(kept) if len(kept) > 1 else self

    def keeping(self, kept: list[Mention]) -> "Phrase":
        """With the other mentions turned back into text."""
        first, *gaps = self.skeleton.split(MENTION)
        keep = set(kept)
        parts = [
            (MENTION if mention in keep else mention.item.text) + gap
            for mention, gap in zip(self.mentions, gaps, strict=True)
        ]
        return Phrase(first + "".join(parts), tuple(kept))

    def certain(self, marked_only: bool) -> "Phrase":
        """Without what may be a plain word or number of the text."""
        plain = (m for m in self.mentions if m.item.quality == "exact" and not marked_only)
        lines = {each for each in plain if not _API.fullmatch(each.item.text)}
        return self.keeping([each for each in self.mentions if each.marked or each in lines])

    def __str__(self) -> str:
        return self.keeping([]).skeleton


def is_short(text: str) -> bool:
    return len(tokens(text)) <= SHORT


def announces(text: str) -> bool:
    return text.rstrip().endswith((":", "："))


def last_sentence(text: str) -> str:
    sentences = SENTENCE_END.split(text[-600:].split("；\n")[-1])
    return next((each for each in reversed(sentences) if each.strip()), "")


def intro(text: str) -> str:
    """The last sentence, with the one before it if that names the code that is meant."""
    last = last_sentence(text)
    earlier = last_sentence(text[: text.rfind(last)])
    return f"{earlier}. {last}" if earlier and cues.has("ahead module", earlier) else last


def of(text: str, words: Vocabulary) -> Phrase:
    text = text[:_LONGEST_TEXT].replace(MENTION, "")
    mentions = words.scan(text)
    for span in _MARKED.finditer(text):
        start, end = span.span()
        touching = [m for m in mentions if m.start < end and m.end > start]
        if all(start <= m.start and m.end <= end for m in touching):
            mentions = [m for m in mentions if m not in touching]
            mentions += [Mention(start, end, item, True) for item in _marked(span[0], words)]
    mentions.sort(key=lambda mention: mention.start)
    parts, position = [], 0
    for mention in mentions:
        parts += [text[position : mention.start] if position <= mention.start else ", ", MENTION]
        position = mention.end
    numbered = tuple(replace(mention, end=index) for index, mention in enumerate(mentions))
    return Phrase(" ".join(("".join(parts) + text[position:]).split()), numbered)


def _marked(span: str, words: Vocabulary) -> list[Item]:
    inside = span.strip("`") if span[0] in "`ca" else span[1:-1]
    if call := _PRINT_CALL.fullmatch(inside):
        item = words.known(call[1])
        return [item] if item and item.quality == "exact" else []
    item = words.known(inside)
    if item and (item.quality == "exact" or key_of(inside) in words.spoken):
        return [item]
    if _API.fullmatch(inside) or inside in words.code.words or _EXPRESSION.search(inside):
        return []
    return [item for item in rows.read(inside, words) if item.keys]


def has_marks(phrase: Phrase) -> bool:
    return any(mention.marked and mention.item.quality == "exact" for mention in phrase.mentions)


def is_question(phrase: Phrase) -> bool:
    return phrase.skeleton.rstrip().endswith(("?", "？")) or cues.doubts(phrase.skeleton)
