"""HTML, with highlighters' spans and gutters taken out of the code."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lxml import etree  # type: ignore[import-untyped]

from loop_harness.article.blocks import CELL, Block, Kind

Element = Any  # Of lxml, which has no types.

_UNSEEN = {"script", "style", "head", "nav", "svg", "button", "noscript", "template"}
_GUTTER = re.compile(
    r"gutter|linenos?|linenodiv|lnt?|blob-num|hljs-ln-n(?:umbers)?|rouge-gutter"
    r"|(?:[\w-]*-)?line-?(?:num|number|no|numbers-rows|numbers-wrapper)|pre-numbering"
)
_CODE_LINE = re.compile(r"(?:code-|token-|ec-)?line")
_INLINE_CODE = {"code", "samp", "kbd", "tt"}
_KINDS: dict[str, Kind] = {"li": "item", **{f"h{level}": "heading" for level in range(1, 7)}}
_BLOCKS = {*_KINDS, "p", "div", "ul", "ol", "dl", "dt", "dd", "table", "tr", "blockquote", "hr"}
_BLOCKS |= {"section", "article", "main", "header", "footer", "aside", "details", "summary"}
_BLOCKS |= {"figure", "figcaption", "label", "body"}
_LINE = "data-source-line"
_BLOCK_TAG = re.compile(rf"(?i)<(?:{'|'.join({'pre', *_INLINE_CODE, *_BLOCKS})})(?![^\s>])")


def read(text: str, first_line: int = 1) -> list[Block]:
    rows = enumerate(text.split("\n"), first_line)  # The parser's own line numbers stop at 65535.
    numbered = "\n".join(_BLOCK_TAG.sub(rf"\g<0> {_LINE}={n} ", row) for n, row in rows)
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    return list(_blocks(etree.fromstring(f"<body>{numbered}".encode(), parser), first_line))


def _classes(element: Element) -> list[str]:
    return str(element.get("class", "")).split()


def _is_unseen(element: Element) -> bool:
    inner = element.tag not in ("pre", "code", "div")
    return element.tag in _UNSEEN or (inner and any(map(_GUTTER.fullmatch, _classes(element))))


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
            breaks = wrapped and not text.startswith("\n") and not parts[-1].endswith("\n")
            parts.append("\n" * breaks + text)
            wrapped = False
    return "".join(parts)


def _whole(element: Element, line: int) -> Block | None:
    """The block that all of the element is, if it is code or a row."""
    if element.tag == "tr" and element.find(".//pre") is None:
        cells = (" ".join(_code_text(cell).split()) for cell in element.iterchildren("td", "th"))
        return Block("row", CELL.join(cells), line)
    several_lines = element.tag in _INLINE_CODE and "\n" in _code_text(element).strip()
    if element.tag == "pre" or several_lines:
        tag = " ".join(each for node in (element, *element[:1]) for each in _classes(node))
        return Block("code", _code_text(element), line, tag)
    return None


def _marker(item: Element, counts: dict[Element, int]) -> str:
    if (parent := item.getparent()).tag != "ol":
        return "- " if item.tag == "li" else ""
    count = counts[parent] = counts.get(parent, 0) + 1
    lettered = parent.get("type") in ("A", "a") and count <= 26
    return f"{chr(ord(parent.get('type')) + count - 1) if lettered else count}. "


def _blocks(root: Element, line: int) -> Iterator[Block]:
    walk = etree.iterwalk(root, events=("start", "end", "comment"))
    opened, words, counts, skipped = Block("prose", "", line), "", dict[Element, int](), None
    for event, node in walk:
        number, starts = str(node.get(_LINE) or ""), event == "start"
        line = int(number) if starts and number.isdecimal() and len(number) < 9 else line
        whole = Block("comment", node.text or "", line) if event == "comment" else None
        whole = _whole(node, line) if starts and not _is_unseen(node) else whole
        if whole or node.tag in _BLOCKS:
            if text := re.sub(r" ?\n[ \n]*", "\n", re.sub(r"[^\S\n]+", " ", words)).strip():
                yield replace(opened, text=opened.text + text)
            kept = opened if not text and node.tag not in _KINDS else Block("prose", "", line)
            opened, words = replace(kept, line=line), ""
        if starts and (whole or _is_unseen(node)):
            skipped = node
            walk.skip_subtree()
        elif starts and node.tag in _KINDS:
            opened = Block(_KINDS[node.tag], _marker(node, counts), line)
        if whole:
            yield whole
        elif node is not skipped:
            words += "`" * (node.tag in _INLINE_CODE) + "\n" * (starts and node.tag == "br")
            words += (node.text or "") * starts
        words += "" if starts else node.tail or ""
