"""Markdown and MDX."""

import functools
import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token

from loop_harness.article.blocks import CELL, Block, Kind, comment_in
from loop_harness.article.readers import html

_OPAQUE_HTML = re.compile(r"<(?:!--|(?:table|[ou]l|script|style)\b)|(?:<[^<>]*>\s*)*<pre\b", re.I)
_COMPONENT = re.compile(r"(?m)^[ \t]*+</?(?:[A-Z]|details|div)[^<>\n]*>$")
# Code as a component's child, from a line that ends with {` to one that starts with `}.
_TEMPLATE = re.compile(r"(?m)^[ \t]*+(?:<\w[^<>\n]*>)*+\{`(\n[^`]*\n)[ \t]*`\}(?:</\w+>)*$")
_INLINE_TAGS = {
    **dict.fromkeys(("code", "samp", "kbd"), "`"),
    **dict.fromkeys(("br", "p", "div", "li", "summary", "details"), "\n"),
    "pending": "<pending>",
}


def _opaque_html_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Other tags, such as <details> and components, must not swallow the fences inside them."""
    start = state.bMarks[line] + state.tShift[line]
    opaque = _OPAQUE_HTML.match(state.src, start, state.eMarks[line])
    return bool(opaque) and html_block(state, line, end, silent)


@functools.cache
def _parser(mdx: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("table")
    ends = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.at("html_block", _opaque_html_block, {"alt": ends})
    return parser.disable("code") if mdx else parser  # MDX has no indented code.


def read_mdx(text: str) -> list[Block]:
    return read(_COMPONENT.sub("", _TEMPLATE.sub(r"```\1```", text)), mdx=True)


def read(text: str, mdx: bool = False) -> list[Block]:
    blocks: list[Block] = []
    kind: Kind = "prose"
    marker, line, cells = "", 1, list[str]()
    for token in _parser(mdx).parse(text):
        line = token.map[0] + 1 if token.map else line
        match token.type:
            case "fence" | "code_block":
                first = line + (token.type == "fence")
                blocks.append(Block("code", token.content, first, token.info))
                kind, marker = "prose", ""
            case "html_block":
                comment = token.content.count("-->") == 1 and comment_in(token.content, line)
                blocks += [comment] if comment else html.read(token.content, line)
            case "heading_open":
                kind = "heading"
            case "list_item_open":
                kind, marker = "item", f"{token.info}. " if token.info else "- "
            case "tr_open":
                kind, cells = "row", []
            case "tr_close":
                blocks.append(Block("row", CELL.join(cells), line))
                kind = "prose"
            case "inline" if kind == "row":
                cells.append(" ".join(_inline(token).split()))
            case "inline":
                if remark := comment_in(token.content, line):
                    blocks.append(remark)
                elif (words := _inline(token)).strip():
                    blocks.append(Block(kind, marker + re.sub(r"\n\s+", "\n", words.strip()), line))
                kind, marker = "prose", ""
    return blocks


def _inline(token: Token) -> str:
    return "".join(map(_piece, token.children or ()))


def _piece(token: Token) -> str:
    if token.type == "html_inline":
        return _INLINE_TAGS.get(re.split(r"\W", token.content.lstrip("</"))[0].lower(), "")
    forms = {"text": "{}", "code_inline": "`{}`", "softbreak": "\n", "hardbreak": "\n"}
    return forms.get(token.type, "").format(token.content)
