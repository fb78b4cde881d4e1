"""Output shown as rows: a block, a shell transcript, comments, or bare lines of text."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from loop_harness.article import cues
from loop_harness.article.forms import phrases, rows
from loop_harness.article.readers.plain import PROMPT
from loop_harness.article.snippets import SIZE_LIMIT
from loop_harness.article.statements import Listing, Statement, Weight
from loop_harness.article.vocabulary import GAP, Item, Vocabulary, tokens

_MOST_ROWS = 1000
_SHORT_LABEL = 40  # Characters, as in "Or, on another run:".
_DIAGRAM = re.compile("[┌╔┏]")


def read(text: str, line: int, intro: str, form: str, words: Vocabulary) -> list[Statement]:
    """The runs shown in a block or a comment that `intro` leads up to."""
    found: list[Statement] = []
    text = "\n".join(text[:SIZE_LIMIT].split("\n")[:_MOST_ROWS])
    for offset, label, items in () if _DIAGRAM.search(text) else _runs(text, words):
        context = f"{intro} {label}"
        if not cues.is_decoy(label if cues.has("decoy actual", label) else intro):
            found += statement(items, line + offset, context, form, words)
    several = len(found) > 1 and all(each.weight == Weight.OUTPUT for each in found)
    several &= not any(cues.has("actual browser", each.context) for each in found)
    return [replace(each, independent=True) for each in found] if several else found


def _runs(text: str, words: Vocabulary) -> Iterator[tuple[int, str, list[Item]]]:
    """Each run's first row, the labels and prompt around it, and its items."""
    mentions = words.scan(text)
    pieces = [m.item for m in mentions]
    spelt = sum(len(tokens(item.text)) for item in pieces) == len(tokens(text))
    if spelt and words.is_whole(pieces) and all(item.quality == "exact" for item in pieces):
        yield 0, "", pieces  # However it is wrapped.
        return
    first, label, items = 0, "", list[Item]()
    lines = [(row, PROMPT.match(row) and not words.known(row)) for row in text.split("\n")]
    read_rows = [[] if prompt else rows.read(row, words) for row, prompt in lines]
    rest = sum(bool(item.keys) for row_items in read_rows for item in row_items)
    for offset, ((row, prompt), read_items) in enumerate(zip(lines, read_rows, strict=True)):
        is_label = not read_items or read_items[0].quality == "stray"
        named = [item for item in items if item.keys]
        if named and is_label and phrases.announces(row) and cues.has("why", row):
            break  # An explanation names the lines again.
        again = len(named) == words.size > 1 and (words.is_whole(named) or len(read_items) > 1)
        parted = is_label or rest >= words.size
        rest -= sum(bool(item.keys) for item in read_items)
        if named and (prompt or (again and parted and row.strip())):
            yield first, label, items
            label, items = "", []
        if not any(item.keys for item in items):
            first = offset
            label += f" {row}" if is_label or len(read_items) > 1 or ":" in row else ""
            announces = phrases.announces(row) or cues.has("output answer or", row)
            if is_label and (prompt or announces):
                items = []
                continue
        items += read_items
    yield first, label, items


def statement(
    items: Sequence[Item], line: int, context: str, form: str, words: Vocabulary
) -> list[Statement]:
    """The items as a statement, if enough of them are the program's lines."""
    items = words.without_surplus(items)
    named = [item for item in items if item.keys]
    strays = sum(item.quality == "stray" for item in items)
    cued = cues.has("output answer", context) or form == "answer" or bool(PROMPT.search(context))
    own = list(filter(words.owns, named))
    clean = sum(item.quality in ("exact", "case", "foreign") for item in named)
    if not named or (strays > len(named) and not (cued and words.is_whole(named))):
        return []
    # As many values as the code prints, and nothing else; 1, 2, 3 may be line numbers.
    values = form != "lines" and not tokens(context) and len(items) == clean == words.size > 1
    values &= [item.text for item in items] != [str(n + 1) for n in range(len(items))]
    guessed = 2 * clean < len(named) and not (words.is_whole(named) and (cued or len(named) > 1))
    if not cued and (guessed or not (own or values)):
        return []
    open_ended = words.endless or GAP in items
    most = open_ended or 4 * (len(named) + strays) >= 3 * words.size
    excerpt = cues.has("partial", context) or (form == "lines" and not cued)
    partial = not open_ended and len(named) < words.size and (excerpt or (strays and not most))
    commented = strays > len(named) or (strays > 0 and len(named) > words.size and not open_ended)
    sure = (cued or (most and not cues.has("aside", context))) and not guessed and not commented
    if partial or not (most or cued):
        listing, weight = Listing(tuple(items), partial=True), Weight.DETAIL
        sure = sure and len(own) > 1
    else:
        listing = Listing(tuple(items), verbatim=form in ("block", "comment"))
        weight = Weight.OUTPUT if most else Weight.DETAIL
        sure = sure and bool(own or len(named) == words.size or words.endless)
    other_run = cues.has("or", context) and len(context) < _SHORT_LABEL
    independent = (cues.insists(context) or other_run) and words.is_whole(named)
    return [Statement(listing, form, line, weight, sure, context, independent)]


def as_part(statement: Statement) -> Statement:
    """As said of some of the lines only."""
    listing = Listing(tuple(statement.named), partial=True)
    sure = statement.sure and all(item.quality == "exact" for item in statement.named)
    return replace(statement, assertion=listing, weight=Weight.DETAIL, sure=sure)


def bare(lines: Sequence[tuple[int, str]], intro: str, words: Vocabulary) -> list[Statement]:
    """Rows of running text that are nothing but the program's lines."""
    found: list[Statement] = []
    read_rows = [(line, text, _bare_row(text, words)) for line, text in lines]
    for is_output, group in itertools.groupby(read_rows, lambda row: row[2]):
        run = list(group)
        if not is_output:
            intro = run[-1][1]
        elif len(run) > 1 or cues.has("output answer", intro):
            found += read("\n".join(text for _, text, _ in run), run[0][0], intro, "lines", words)
    return found


def _bare_row(text: str, words: Vocabulary) -> bool:
    if len(text) > 300 or (phrases.announces(text) and not words.known(text)):
        return False
    items = rows.read(text, words)
    if not items:
        return bool(PROMPT.match(text))
    said = len(tokens(rows.without_notes(text)))
    lone = len([item for item in items if item.quality != "gap"]) <= 1
    return lone and items[0].quality != "stray" and said <= len(tokens(items[0].text)) + 1
