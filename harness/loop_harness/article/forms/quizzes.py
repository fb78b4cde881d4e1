"""Multiple choice. The claim is the option that the answer key names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from loop_harness.article import cues
from loop_harness.article.blocks import Block
from loop_harness.article.forms import listings, phrases, rows
from loop_harness.article.statements import VARIES, Statement, Weight
from loop_harness.article.vocabulary import GAP, Item, Vocabulary, tokens

_ALPHABETS = ("ABCDEF", "abcdef", "АБВГДЕ", "абвгде", "123456", "①②③④⑤⑥")
_LABEL = "[" + "".join(_ALPHABETS) + "]"
_OPTION = re.compile(
    rf"\s*(?:[-*+•]\s+)?(\[[ xX]\]\s*)?(?:Option )?[(（]?({_LABEL})"
    rf"(?:[.):：、）．]|$|(?<=[①-⑥]))\s*|\s*[-*+]\s+(\[[ xX]\])\s*"
)
_NEXT_OPTION = re.compile(r"(?<=[^\s*+•-]) {1,9}(?=[B-F][.):：、]\s|\(?[B-Fb-f]\)\s)")
_TICK = re.compile(r"[✅✔✓☑]|\[[xX]\]")
_KEY = re.compile(rf"(?<![^\W\u2e80-\ud7ff])({_LABEL})(?![^\W\u2e80-\ud7ff]|')")
_KEY_ALONE = re.compile(rf"\W*({_LABEL})(?:\W*$|[.):：]\s|\s[—–-]\s)")
_MOST_ROWS = 50  # Of a block, that may hold an option or the key.
_KEY_REACH = 12  # Blocks after the options.


@dataclass(frozen=True)
class Quiz:
    options: list[Block]  # Each with its label as its tag, and a ticked one with a tick.
    rest: list[Block]  # The blocks after the options.


def find(blocks: Sequence[Block], later: Sequence[Block], words: Vocabulary) -> Quiz | None:
    options: list[Block] = []
    alphabet, end = "", len(blocks)
    if sum("✅" in each.text for each in blocks) == 1:  # Plain bullets, of which one is ticked.
        blocks = [replace(b, text=re.sub(r"^- (?!\[)", "- [ ] ", b.text)) for b in blocks]
    for index, block in enumerate(blocks):
        added = False
        text = _NEXT_OPTION.sub("\n", block.text) if _OPTION.match(block.text) else block.text
        for offset, row in enumerate(text.split("\n")[:_MOST_ROWS]):
            match = None if words.known(row) else _OPTION.match(row)
            if match and not options:
                alphabet = next((each for each in _ALPHABETS if each[0] == match[2]), "")
            if match and (match[2] or "") == alphabet[len(options) : len(options) + 1]:
                tag = f"{match[2] or ''}{'✓' * bool(_TICK.search(row))}"
                options.append(Block("item", row[match.end() :], block.line + offset, tag))
                added = True
            elif options and block.kind == "code" and (added or not options[-1].text):
                options[-1], added = replace(options[-1], text=f"{options[-1].text}\n{row}"), True
        if len(options) > 1 and not added:
            end = index
            break
        options = options if added else []
    quiz = Quiz(options, [*blocks[end:], *later])
    # Options list the same lines; the numbered steps of an explanation do not.
    rivals = sum(len(_items(each.text, words)) >= words.size for each in options) > 1
    lettered = not alphabet[:1].isnumeric() or any(b.text.startswith("- 1") for b in blocks)
    keyed = len(options) > 1 and any(_keys(quiz))
    return quiz if (keyed and (lettered or rivals)) or (rivals and words.size > 1) else None


def _keys(quiz: Quiz) -> Iterator[tuple[Block, int]]:
    """The option that is ticked, or named below; and the line that says so."""
    labelled = {each.tag[:1].upper(): each for each in quiz.options if each.tag}
    if len(ticked := [each for each in quiz.options if "✓" in each.tag]) == 1:
        yield ticked[0], ticked[0].line
    for position, block in enumerate(quiz.rest[:_KEY_REACH]):
        for offset, row in enumerate(block.text.split("\n")[:_MOST_ROWS]):
            for sentence in phrases.SENTENCE_END.split(row[:400]):
                alone = position < 3 and _KEY_ALONE.match(sentence)
                if (alone or cues.has("answer", sentence)) and not cues.is_decoy(sentence):
                    said = sentence if alone else re.split("[:：]", sentence, maxsplit=1)[-1]
                    named = [k for k in _KEY.findall(f"{said} {sentence}") if k.upper() in labelled]
                    named = [k for k in named if k.isupper() or labelled[k.upper()].tag[0] == k]
                    yield from ((labelled[k.upper()], block.line + offset) for k in named)


def _items(text: str, words: Vocabulary) -> list[Item]:
    text = _TICK.sub("", text)
    listed = [i for row in text.split("\n") for i in rows.read(row, words) if i.keys or i == GAP]
    mentioned = phrases.of(text, words).without_asides().certain(marked_only=True).items
    return mentioned if len(mentioned) > len(listed) else listed


def read(quiz: Quiz, question: str, words: Vocabulary) -> list[Statement]:
    option, line = next(_keys(quiz), (None, 0))
    if option is None:
        return []
    items, offered = _items(option.text, words), [_items(o.text, words) for o in quiz.options]
    either = cues.hedges(option.text, weak=True) or cues.has("or", option.text)
    if either and not words.is_whole(items):
        return [Statement(VARIES, "answer", line, Weight.OUTPUT, True, option.text)]
    if words.size > 1 == max(map(len, offered)):
        return []  # Each option is one line, so the question is not about all the output.
    of_output = cues.has("output order", question) or any(map(words.is_whole, offered))
    wordy = len(tokens(option.text)) > sum(len(tokens(i.text)) for i in items) + phrases.SHORT // 2
    of_names = wordy and all(item.quality == "foreign" for item in items)
    if of_names or not (of_output or len(items) >= words.size):
        return []
    unordered = wordy and cues.has("and", option.text) and words.follows_source(items)
    found = listings.statement(items, line, option.text, "answer", words)
    return [replace(s, weight=Weight.OUTPUT, sure=s.sure and not unordered) for s in found]
