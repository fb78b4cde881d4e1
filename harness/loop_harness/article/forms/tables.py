"""A table with a column of the output, and perhaps one of ranks."""

import re
from collections.abc import Sequence

from loop_harness.article import cues
from loop_harness.article.blocks import CELL, Block
from loop_harness.article.forms import rows
from loop_harness.article.statements import Listing, Statement, Weight
from loop_harness.article.vocabulary import Item, Vocabulary


def read(table: Sequence[Block], intro: str, words: Vocabulary) -> list[Statement]:
    header, *body = (row.text.split(CELL) for row in table)
    columns = dict(zip(header, zip(*body, strict=False), strict=False))
    outputs = [name for name in columns if cues.has("output", name)]
    ranks = next((c for name, c in columns.items() if name not in outputs and _is_ranking(c)), None)
    context, found = " ".join([intro, *header]), []
    sure = bool(ranks or (outputs and cues.has("output", intro))) or cues.has("order", context)
    for cells in (columns[name] for name in outputs or columns):
        by_rank = sorted(zip(map(_number, ranks), cells, strict=True)) if ranks else []
        items = _lines([cell for _, cell in by_rank] or cells, words)
        if cells is not ranks and len(items) > 1 and words.is_whole(items):
            listing = Listing(tuple(items))
            found.append(Statement(listing, "table", table[0].line, Weight.OUTPUT, sure, context))
    return [] if cues.is_decoy(intro) else found


def _number(cell: str) -> int:
    match = re.fullmatch(r"\W*(\d{1,3})\D{0,4}", cell)
    return int(match[1]) if match else 0


def _is_ranking(cells: Sequence[str]) -> bool:
    return sorted(map(_number, cells)) == list(range(1, len(cells) + 1))


def _lines(cells: Sequence[str], words: Vocabulary) -> list[Item]:
    items: list[Item] = []
    for cell in cells:
        new = [i for i in rows.read(re.sub(r"console\.log\(|`", "", cell), words) if i.keys]
        # A cell may show all that has been printed so far.
        repeats = [item.keys for item in new[: len(items)]] == [item.keys for item in items]
        items = new if repeats and len(new) > 1 else items + new
    return [item for item in words.without_surplus(items) if item.keys]
