"""A table with a column or a row of the output, and perhaps one of ranks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from loop_harness.article import cues
from loop_harness.article.blocks import CELL, Block
from loop_harness.article.forms import rows
from loop_harness.article.statements import Listing, Statement, Weight
from loop_harness.article.vocabulary import Item, Vocabulary


def read(table: Sequence[Block], intro: str, words: Vocabulary) -> list[Statement]:
    grid = [row.text.split(CELL) for row in table]
    columns = [list(column) for column in zip(*grid, strict=False)]
    headers, found = " ".join([intro, *grid[0]]), []
    printed = [column for column in columns if cues.has("output", column[0])]
    by_header = sorted(columns, key=lambda column: not cues.has("order", column[0]))
    ranks = next((each for each in by_header if each not in printed and _is_ranking(each)), None)
    sure = bool(ranks or (printed and cues.has("output", intro))) or cues.has("order", headers)
    for cells in [["", *grid[1]]] if len(grid) == 2 else printed or columns:
        by_rank = sorted(zip(ranks[1:], cells[1:], strict=False), key=_number) if ranks else []
        items = _lines([cell for _, cell in by_rank] or cells[1:], words)
        if cells is not ranks and len(items) > 1 and words.is_whole(items):
            listing = Listing(tuple(items))
            found.append(Statement(listing, "table", table[0].line, Weight.OUTPUT, sure, headers))
    if len(found) > 1 and not ranks:  # Each column is a run.
        found = [replace(each, sure=True) for each in found]
    return [] if cues.is_decoy(intro) else found


def _number(cells: Sequence[str]) -> int:
    match = re.fullmatch(r"\W*(\d{1,3})\D{0,4}", cells[0])
    return int(match[1]) if match else 0


def _is_ranking(column: list[str]) -> bool:
    return sorted(_number([cell]) for cell in column[1:]) == [*range(1, max(3, len(column)))]


def _lines(cells: list[str], words: Vocabulary) -> list[Item]:
    items: list[Item] = []
    for cell in cells:
        new = [i for i in rows.read(re.sub(r"console\.log\(|`", "", cell), words) if i.keys]
        repeats = [item.keys for item in new[: len(items)]] == [item.keys for item in items]
        # A cell may show all that has been printed so far.
        cumulative = new and repeats and (len(new) > 1 or words.counts[min(new[0].keys)] == 1)
        items = new if cumulative else items + new
    return [item for item in words.without_surplus(items) if item.keys]
