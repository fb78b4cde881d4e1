"""HTML, with highlighters' spans and gutters taken out of the code."""

import itertools
import re
from dataclasses import replace
from typing import TypeAlias

from lxml import etree  # type: ignore[import-untyped]

from loop_harness.article import javascript
from loop_harness.article.blocks import CELL, Block, Kind
from loop_harness.article.readers import plain

_UNSEEN = {"script", "style", "head", "nav", "svg", "button", "noscript", "template"}
_GUTTER = re.compile(
    r"gutter|linenos?|linenodiv|lnt?|blob-num|hljs-ln-n(?:umbers)?|rouge-gutter"
    r"|(?:[\w-]*-)?line-?(?:num|number|no|numbers-rows|numbers-wrapper)|pre-numbering"
)
_CODE_LINE = re.compile(r"(?:code-|token-|ec-)?line")
_INLINE_CODE = {"code", "samp", "kbd", "tt"}
_KINDS: dict[str, Kind] = {"li": "item", **{f"h{level}": "heading" for level in range(1, 7)}}
_BLOCKS = {
    *_KINDS,
    *("p", "div", "ul", "ol", "dl", "dt", "dd", "table", "tr", "blockquote", "section", "article"),
    *("main", "header", "footer", "aside", "details", "summary", "figure", "figcaption", "hr"),
    *("label", "body"),
}
_LINE = "data-source-line"
_BLOCK_TAG = re.compile(
    rf"<(?:{'|'.join({'pre', *_INLINE_CODE, *_BLOCKS})})(?![^\s>])", re.IGNORECASE
)

Element: TypeAlias = etree._Element


def read(text: str, first_line: int = 1) -> list[Block]:
    numbered = "\n".join(  # The parser's own line numbers stop at 65535.
        _BLOCK_TAG.sub(rf"\g<0> {_LINE}={number} ", line)
        for number, line in enumerate(text.split("\n"), first_line)
    )
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    blocks = _Reader(first_line).read(etree.fromstring(f"<body>{numbered}".encode(), parser))
    runs = itertools.groupby(blocks, lambda block: _as_code(block) is not None)
    return [each for maybe, run in runs for each in (_with_code(list(run)) if maybe else run)]


def _as_code(block: Block) -> str | None:
    """The block's text, if it may be code that is set as paragraphs or as numbered rows."""
    number, _, rest = block.text.partition(CELL)
    if block.kind == "row" and (not number or number.isdecimal()) and CELL not in rest:
        return rest
    if block.kind == "prose":
        return block.text.replace("`", "") if block.text[0] == block.text[-1] == "`" else block.text
    return None


def _with_code(run: list[Block]) -> list[Block]:
    rows = [(b.line + n, row) for b in run for n, row in enumerate((_as_code(b) or "").split("\n"))]
    if not any(javascript.PRINT.search(row) for _, row in rows):
        return run
    parts = plain.read("\n".join(row for _, row in rows), 0)
    code = (part.text for part in parts if part.kind == "code")
    if not any("\n" in text and javascript.PRINT.search(text) for text in code):
        return run
    return [replace(part, line=rows[part.line][0]) for part in parts]


def _classes(element: Element) -> list[str]:
    return str(element.get("class", "")).split()


def _is_unseen(element: Element) -> bool:
    return element.tag in _UNSEEN or (
        element.tag not in ("pre", "code", "div") and any(map(_GUTTER.fullmatch, _classes(element)))
    )


def _is_code(element: Element) -> bool:
    if element.tag in _INLINE_CODE:
        lines = "".join(element.itertext()).strip()
        return "\n" in lines or element.find(".//br") is not None
    return str(element.tag) == "pre"


def _code_text(element: Element) -> str:
    parts = [""]
    wrapped = False  # A line's own element has ended; a line break may or may not follow it.
    walk = etree.iterwalk(element, events=("start", "end", "comment"))
    for event, node in walk:
        text = node.tail if event != "start" and node is not element else None
        if event == "start" and _is_unseen(node):
            walk.skip_subtree()
        elif event == "start":
            text = "\n" if node.tag == "br" else node.text
        elif event == "end" and not _is_unseen(node):
            wrapped |= node.tag in _BLOCKS or any(map(_CODE_LINE.fullmatch, _classes(node)))
        if text:
            if wrapped and not text.startswith("\n") and not parts[-1].endswith("\n"):
                parts.append("\n")
            parts.append(text)
            wrapped = False
    return "".join(parts)


class _Reader:
    def __init__(self, line: int) -> None:
        self.blocks: list[Block] = []
        self.words: list[str] = []
        self.kind: Kind = "prose"
        self.marker = ""
        self.line = line
        self.items_seen: dict[Element | None, int] = {}

    def read(self, root: Element) -> list[Block]:
        walk = etree.iterwalk(root, events=("start", "end", "comment"))
        taken_whole = None
        for event, node in walk:
            if event == "comment":
                self._flush()
                self.blocks.append(Block("comment", node.text or "", self._line_of(node)))
            elif event == "start" and self._take_whole(node):
                taken_whole = node
                walk.skip_subtree()
            elif node is not taken_whole:
                self._boundary(node, opens=event == "start")
            if event != "start":
                self._add(node.tail)
        self._flush()
        return self.blocks

    def _line_of(self, element: Element) -> int:
        number = str(element.get(_LINE) or "")
        return int(number) if number.isdecimal() and len(number) < 9 else self.line

    def _take_whole(self, element: Element) -> bool:
        if _is_unseen(element):
            return True
        if _is_code(element):
            self._flush()
            tag = " ".join(c for node in (element, *element[:1]) for c in _classes(node))
            self.blocks.append(Block("code", _code_text(element), self._line_of(element), tag))
        elif element.tag == "tr" and element.find(".//pre") is None:
            self._flush()
            cells = (
                " ".join(_code_text(cell).split()) for cell in element.iterchildren("td", "th")
            )
            self.blocks.append(Block("row", CELL.join(cells), self._line_of(element)))
        else:
            return False
        return True

    def _boundary(self, element: Element, opens: bool) -> None:
        if element.tag in _BLOCKS:
            self._flush()
            if opens:
                self.line = self._line_of(element)
            if element.tag in _KINDS:
                self.kind = _KINDS[element.tag] if opens else "prose"
                self.marker = self._marker(element) if opens and element.tag == "li" else ""
        elif element.tag in _INLINE_CODE:
            self.words.append("`")
        elif element.tag == "br" and opens:
            self.words.append("\n")
        if opens:
            self._add(element.text)

    def _marker(self, item: Element) -> str:
        parent = item.getparent()
        if parent is None or parent.tag != "ol":
            return "- "
        count = self.items_seen[parent] = self.items_seen.get(parent, 0) + 1
        first = parent.get("type")
        lettered = first in ("A", "a") and count <= 26
        return f"{chr(ord(first) + count - 1) if lettered else count}. "

    def _add(self, text: str | None) -> None:
        if text:
            self.words.append(re.sub(r"[^\S\n]+", " ", text))

    def _flush(self) -> None:
        text = re.sub(r" ?\n[ \n]*", "\n", "".join(self.words)).strip()
        self.words = []
        if not text:
            return
        self.blocks.append(Block(self.kind, self.marker + text, self.line))
        self.kind, self.marker = "prose", ""
