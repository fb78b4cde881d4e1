"""Recognises a program's own lines in text, whatever language the text is in.

Lines are compared by their keys: the words, numbers and pictures, without spacing or punctuation.
"""

import bisect
import difflib
import functools
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from loop_harness.article.javascript import Outline
from loop_harness.article.runs import MASK, Order

_TOKEN = re.compile(
    r"\d+(?:\.\d+(?=\s?m?s\b))?|[^\W\d_\u2e80-\ud7ff]+"
    r"|[\u3040-\u30fa\u30fc-\ud7ff\ufffc\u2300-\u23ff\u2600-\u2793\U0001f000-\U0001faff]"
)
_VALUES = {"undefined", "null", "true", "false", "nan", MASK}
# A sign that a line shows an object or a function, or a part of one.
OBJECT = re.compile(r"[{}]|^\s*[\[\]]$|\[(?: |[A-Z][a-z]+[: ])|^  +\S|\bfunction\b|=>")
_STACK_FRAME = re.compile(rf"\s+at ?{MASK}?")
# Where Node and browsers show one value differently, and ticks that authors add.
_NOTATION = re.compile(
    r"<\d+ (empty) items?>|(empty) ?[x×] ?\d+|(?<= )[✓✔✗✘]\s*$"
    r"|(?:\bArray ?)?\(\d+\)(?= ?\[)|\b(?:Object|Array)(?= [{\[])|<(?!rej)\w+>:(?: .fulfilled.)?"
)
_LONGEST_LINE = 400
_LONGEST_VALUE = 20  # Characters after a label.
_TYPO_SIMILARITY = 0.74

Quality = Literal[
    "exact",
    "case",  # Right but for capitals.
    "loose",  # Abbreviated, or with a note.
    "slip",  # Misspelt.
    "foreign",  # Something that this code could print, but does not.
    "stray",  # Not recognised.
    "gap",  # An ellipsis.
]
GUESSES: tuple[Quality, ...] = ("loose", "slip")


@dataclass(frozen=True, slots=True)
class Item:
    """A piece of the document's text, and the keys of the lines that it can stand for."""

    text: str
    keys: frozenset[str]
    quality: Quality


GAP = Item("...", frozenset(), "gap")


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    item: Item
    marked: bool = False  # In quotes or as code.


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(_NOTATION.sub(r"\1\2", text))


def _joined(words: Iterable[str]) -> str:
    return "".join(f"{word}," if word[0].isdigit() else word for word in words)


@functools.lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """Empty for a line that says nothing, such as a rule or a stack frame."""
    key = "" if _STACK_FRAME.fullmatch(text) else _joined(tokens(text[:_LONGEST_LINE]))
    return key if key.strip(MASK) else ""


def _shape(word: str) -> str:
    return "#" if word[0].isdigit() or word.lower() in _VALUES else word.lower()


def shape_of(text: str) -> str:
    """Its words in small letters, with # for each number or other plain value."""
    return "".join(map(_shape, tokens(text[:_LONGEST_LINE])))


def is_within(few: Sequence[str], many: Sequence[str]) -> bool:
    rest = iter(many)
    return all(word in rest for word in few)


class Vocabulary:
    """The lines of one program: those that it prints, and those that its code could print."""

    def __init__(self, code: Outline, orders: Sequence[Order]) -> None:
        self.code = code
        self.texts: dict[str, str] = {}  # Key to line, for every line that is printed.
        self.counts: Counter[str] = Counter()  # How often, at most.
        for order in orders:
            keys = [key_of(line.text) for line in order.lines]
            self.texts |= {k: line.text for k, line in zip(keys, order.lines, strict=True) if k}
            self.counts |= Counter(filter(None, keys))
        self.endless = any(order.cut for order in orders)
        self.size = min(map(_size, orders), default=0)
        constants = [call.constant for call in code.prints if call.constant]
        self.spoken_at = {each.start for each in constants if key_of(each.content)}
        # What a call prints as it stands, in the order of the source.
        self.spoken = {key_of(s.content): s.content for s in constants if s.start in self.spoken_at}
        self.literals = {key_of(s.content): s.start for s in [*code.strings, *constants]}
        self.literals.pop("", None)
        printed = "\n".join(self.texts)
        unprinted = {key: text for key, text in self.spoken.items() if key not in printed}
        firsts = (call.arguments[0] for call in code.prints if call.arguments and not call.constant)
        self._labels = {key_of(each.content) for each in firsts if each.kind == "string"} - {""}
        if not orders:
            self.texts, self.counts, self.size = unprinted, Counter(list(unprinted)), len(unprinted)
        self.words = {key: tokens(text.lower()) for key, text in self.texts.items()}
        self.by_shape: defaultdict[str, list[str]] = defaultdict(list)
        for key, text in (unprinted | self.texts).items():
            self.by_shape[shape_of(text)].append(key)
        self.shapes = sorted(self.by_shape)
        self.masked = {
            key: re.compile(".*".join(map(re.escape, key.split(MASK, 3))))
            for key in self.texts
            if MASK in key
        }

    def known(self, text: str) -> Item | None:
        """The line that all of the text is, give or take capitals and values."""
        words = tokens(text)
        return self._by_shape(text, words, "".join(map(_shape, words)))

    def _by_shape(self, text: str, words: list[str], shape: str) -> Item | None:
        key, same_shape = _joined(words), self.by_shape.get(shape)
        if not same_shape:
            return None
        if key in same_shape:
            return Item(text, frozenset([key]), "exact" if key in self.texts else "foreign")
        if keys := [k for k in same_shape if k in self.masked and self.masked[k].fullmatch(key)]:
            return Item(text, frozenset(keys), "exact")
        if keys := [each for each in same_shape if each.lower() == key.lower()]:
            return Item(text, frozenset(keys), "case" if keys[0] in self.texts else "foreign")
        if shape.strip("#") and self.literals.keys() >= set(same_shape):
            return Item(text, frozenset(same_shape), "slip")
        return Item(text, frozenset([key]), "foreign")

    def resembled(self, text: str) -> Item | None:
        """The lines that the text abbreviates, annotates or misspells."""
        key, words = key_of(text), tokens(text.lower())
        if not key or len(text) > _LONGEST_LINE:
            return None
        if keys := [k for k, pattern in self.masked.items() if pattern.fullmatch(key)]:
            return Item(text, frozenset(keys), "exact")
        if keys := [k for k, line in self.words.items() if is_within(words, line)]:
            # A word that has only lost its digit is misspelt, and not abbreviated.
            undigited = re.sub(r"(?<=[a-z])\d+ ", " ", self.texts[keys[0]])
            return Item(text, frozenset(keys), "slip" if key == key_of(undigited) else "loose")
        if key in self.literals or self._is_of_another_run(key):
            return Item(text, frozenset([key]), "foreign")
        for annotated, line in sorted(self.words.items(), key=lambda each: -len(each[1])):
            if 2 * len(line) > len(words) and is_within(line, words):
                return Item(text, frozenset([annotated]), "loose")
        return self._misspelt(text, key, words)

    def _is_of_another_run(self, key: str) -> bool:
        """A label with a value that it is not printed with, or a promise that is pending."""
        if re.match("Promise(?!pending).", key) and self.counts["Promisepending"] == 1:
            return sum(each.startswith("Promise") for each in self.texts) == 1
        for label in (each for each in self._labels if key.startswith(each)):
            value, printed = key.removeprefix(label), any(k.startswith(label) for k in self.texts)
            if value in self.literals or (not printed and len(value) < _LONGEST_VALUE):
                return True
        return False

    def _misspelt(self, text: str, key: str, words: list[str]) -> Item | None:
        folded = {each.lower(): each for each in self.texts}
        close = difflib.get_close_matches(key.lower(), folded, 1, _TYPO_SIMILARITY)
        if not close or len(key) < 3:
            return None
        line = folded[close[0]]
        if line not in self.literals:  # It holds a computed value, and the text has another.
            new = _joined(word for word in words if word not in self.words[line])
            if new in map(str.lower, self.literals) or _shape(new or "-") == "#":
                return Item(text, frozenset([key]), "foreign")
        return Item(text, frozenset([line]), "slip")

    def scan(self, text: str) -> list[Mention]:
        """The longest known lines that stand in the text as whole words, from left to right."""
        matches = list(_TOKEN.finditer(text))
        shapes = [_shape(match[0]) for match in matches]
        found, first = [], 0
        while first < len(matches):
            best, shape = None, ""
            for last in range(first, len(matches)):
                shape += shapes[last]
                index = bisect.bisect_left(self.shapes, shape)
                if index == len(self.shapes) or not self.shapes[index].startswith(shape):
                    break
                start, end = matches[first].start(), matches[last].end()
                if self.shapes[index] == shape and _stands_alone(text, start, end):
                    words = [match[0] for match in matches[first : last + 1]]
                    item = self._by_shape(text[start:end], words, shape)
                    beaten = best is None or best[1].item.quality != "exact"
                    if item and (beaten or item.quality == "exact"):
                        best = last, Mention(start, end, item)
            if best:
                first = best[0]
                found.append(best[1])
            first += 1
        return found

    def owns(self, item: Item) -> bool:
        """Whether the code prints this line, or has a call that would."""
        return item.quality != "foreign" or not item.keys.isdisjoint(self.spoken)

    def others(self, item: Item) -> tuple[Item, ...]:
        """The lines but for this one; none unless it is printed."""
        rest = (key for key in self.texts if key not in item.keys and item.quality != "foreign")
        return tuple(Item(self.texts[key], frozenset([key]), "exact") for key in rest)

    def without_surplus(self, items: Sequence[Item]) -> list[Item]:
        """A guess at a line that the other items already account for is only a note."""
        left = self.counts - Counter(k for i in items if i.quality not in GUESSES for k in i.keys)
        rows = itertools.groupby(items, lambda i: i.keys if i.quality == "loose" else id(i))
        once = ([*run] for _, run in rows)  # The rows of one object all abbreviate one line.
        items = [item for run in once for item in run[: sum(left[k] for k in run[0].keys) or 1]]
        return [
            item
            if item.quality not in GUESSES or any(left[key] for key in item.keys)
            else Item(item.text, frozenset(), "stray")
            for item in items
        ]

    def follows_source(self, items: Sequence[Item]) -> bool:
        """Whether the items may merely list the messages as the code has them."""
        places = [self.literals.get(min(item.keys)) for item in items if item.keys]
        found = [place for place in places if place is not None]
        return len(found) < len(places) or found == sorted(found)

    def is_whole(self, items: Sequence[Item]) -> bool:
        """Whether the items name every line as often as it is printed."""
        named = Counter(item.keys for item in items)
        if self.endless or len(items) < self.size or not items:
            return False
        return all(0 < count <= sum(self.counts[k] for k in keys) for keys, count in named.items())


def _size(order: Order) -> int:
    """How many lines a whole listing must show."""
    return sum(bool(key_of(line.text)) and not line.stderr for line in order.lines)


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Not a part of a longer word, number or member expression."""
    before, after = text[max(0, start - 2) : start], text[end : end + 2]
    part = r"[^\W\u2e80-\ud7ff]"
    spaced_start, spaced_end = re.match(part, text[start]), re.match(part, text[end - 1])
    return not (
        (spaced_start and re.search(rf"{part}$|[a-zA-Z]\.$", before))
        or (spaced_end and re.match(rf"{part}|\.[a-z]", after))
    )
