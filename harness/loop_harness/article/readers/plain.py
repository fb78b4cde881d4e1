"""Scraped text: no fences, and code may be glued to the prose on either side."""

import itertools
import re
from collections.abc import Iterator

from loop_harness.article import cues, javascript
from loop_harness.article.blocks import CELL, LIST_MARKER, Block, Kind, comment_in

# These tell a line of code from a line of prose, in text whose literals bare() has hidden.
_NAME = r"(?:[^\W\d]|\$)[\w$]*+"
_STATEMENT = re.compile(
    rf"\s*(?:(?:const|let|var)\s+(?:{_NAME}\s*(?:[=;,]|$)|[{{\[])|(?:try|do)\s*\{{|import\s.*\""
    rf"|(?:async\s+)?function\b[\s*]*+(?:{_NAME})?\s*\(|class\s+{_NAME}\s*(?:\{{|extends\b)"
    r"|export\s+(?:default|const|async|function)\b|(?:if|for|for await|while|switch|async)\s*\("
    rf"|(?:(?:await|new|throw new|void)\s+)?{_NAME}(?:\.{_NAME}|\[[^\]]{{0,40}}\])*+"
    r"(?:\(|\s\(.*[{;]$|\s*[-+*/|&?]{0,2}=(?![=>])|\+\+|--|;$)"
    r"|[;!]?[(\[].{0,200}(?:=>|function\b|\]\.\w)|\"_+\"(?:;$|\.\w+\()|(?:await|throw|return)\s.*;$)"
)
_CONTINUATION = re.compile(r"\s*(?:\??\.[^\W\d]|[?:] |&&|\|\||\{$|(?:else|catch|finally)\s*[({i])")
_UNFINISHED = re.compile(r".*(?:=>?|,|&&|\|\|)|\s*(?:if|for|while)\s*\(.*\)")
_CHAIN_HEAD = re.compile(rf"[ \t]*(?:await )?{_NAME}[ \t]*\n\s*\.[^\W\d]")
_SENTENCE = re.compile(r"(?:[^\s=(){};\"]++\s++){6}[^\s=(){};\"][^=(){};]*$")
_GLUED_START = re.compile(
    r"(?:(?<=[.:?!。：？])|(?<=[.:?!]\s)|(?<=javascript)|(?<=JavaScript)|(?<=Copy))"
    r"(?=(?:const|let|var) \w+ =|(?:async )?function \w+\(|console\.log\(|new Promise\("
    r"|set(?:Timeout|Immediate|Interval)\(|Promise\.resolve\(|process\.nextTick\(|queueMicrotask\()"
)
_GUTTER = re.compile(r"\s*(\d{1,4})(?:[.:|]| \|)?(.*)")
_FENCE = re.compile(r"(?m)^ {0,3}(?:```|~~~)[\w ]*$")
_LONGEST_LITERAL = 4000  # Characters of a template or a comment.
PROMPT = re.compile(
    r"\s*(?:[^\s]{0,60}\s?[^\s]{0,60}\s?[$❯➜%>λ]\s*(?:node|deno|bun|npx|npm)\b|[$❯➜]\s"
    r"|(?:node|bun|deno run)\s+\S+\.[cm]?[jt]s\b)"
)


def read(text: str, first_line: int = 1) -> list[Block]:
    parts = separate(without_gutters(_FENCE.sub("", text)), first_line, glued=True)
    return [part if part.kind == "code" else _line(part) for part in parts if part.text.strip()]


def _line(row: Block) -> Block:
    text, line = row.text.strip(), row.line
    if text.startswith("|") and text.endswith("|"):
        return Block("row", CELL.join(cell.strip() for cell in text.strip("|").split("|")), line)
    if re.match(r"#{1,6} ", text):
        return Block("heading", text.lstrip("# "), line)
    kind: Kind = "item" if LIST_MARKER.match(text) else "prose"
    return comment_in(text, line) or Block(kind, text, line)


def without_gutters(text: str) -> str:
    """Take away line numbers that were copied with the code."""
    lines = text.split("\n")
    numbered = enumerate(map(_GUTTER.fullmatch, lines))
    for _, run in itertools.groupby(numbered, lambda p: p[1] and int(p[1][1]) - p[0]):
        rests = {index: match[2] for index, match in run if match}
        ends_like_code = sum(rest.endswith((";", "{", ")")) for rest in rests.values())
        if 2 * ends_like_code >= len(rests) > 1 and javascript.of("\n".join(rests.values())).prints:
            lines = [rests.get(index, line) for index, line in enumerate(lines)]
    return "\n".join(lines)


def separate(text: str, line: int, glued: bool = False) -> Iterator[Block]:
    """Runs of code as "code", and each other line as "prose"."""
    position = 0
    while position < len(text):
        stop = text.find("\n", position) % (len(text) + 1)
        glues = (m.start() for m in _GLUED_START.finditer(text, position, stop if glued else 0))
        spans = ((start, _code_end(text, start)) for start in itertools.chain([position], glues))
        start, end = next((span for span in spans if span[0] < span[1]), (stop, stop))
        if start > position or start == end:
            yield Block("prose", text[position:start], line)
        if start < end:
            yield Block("code", text[start:end], line)
        end += text[end : end + 1] == "\n"
        line += text.count("\n", position, end)
        position = end


def _code_end(text: str, start: int) -> int:
    """Where the code that begins at `start` ends; `start` itself if none begins there."""
    end, position, depth, unfinished = start, start, 0, False
    while position < len(text):
        stop = _line_end(text, position)
        if line := javascript.bare(text[position:stop]).rstrip():
            begins = _starts_statement(line, end > start) or _CHAIN_HEAD.match(text, position)
            if _SENTENCE.match(line) if depth or unfinished else not begins:
                break
            if (cut := _prose_after_code(line, depth, alone=end == start)) is not None:
                return position + cut if cut else end
            depth = max(0, depth + sum(map(line.count, "([{")) - sum(map(line.count, ")]}")))
            unfinished = bool(_UNFINISHED.fullmatch(line))
        if text[position:stop].strip():
            end = stop
        elif end == start:
            break
        position = stop + 1
    return end


def _line_end(text: str, start: int) -> int:
    """The first line break from `start` that no comment or template spans."""
    end = text.find("\n", start) % (len(text) + 1)
    opens = "`" in text[start:end] or "/*" in text[start:end]
    for token in javascript.lex(text[start : start + _LONGEST_LITERAL]) if opens else ():
        if start + token.start >= end:
            break
        if token.text.startswith(("/*", "`")) or token.text.endswith("`"):
            end = max(end, text.find("\n", start + token.end) % (len(text) + 1))
    return end


def _starts_statement(line: str, in_code: bool) -> bool:
    label = re.fullmatch(r"\s*+(\w{1,30}) ?=[^({.;]*", line)  # Such as "result = a, b".
    is_code = _STATEMENT.match(line) or (in_code and _CONTINUATION.match(line))
    return bool(is_code) and not (label and cues.has("output", label[1]))


def _prose_after_code(line: str, depth: int, alone: bool) -> int | None:
    """Where glued prose begins; 0 for a sentence that only starts by quoting code."""
    quoted = depth == 0
    for mark in re.finditer(r"[()\[\]{};]", line):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        rest = line[mark.end() : mark.end() + 300]
        if depth > 0 or mark[0] == "]" or not (word := rest.lstrip()):
            continue
        if mark[0] == ")" and re.match(r"\s*(?:if|else|for|while)\b", line):
            return None
        if quoted and mark[0] == ")" and re.match(r"[:：，、。→—–]|-+>?\s|\.(?:\s|$)", word):
            return 0
        goes_on = re.match(r"(?:from|else|instanceof|in|as|await|throw|return)\b", word)
        if word[0].isalpha() and not goes_on and not _starts_statement(word, True):
            sentence_starts = rest[0].isupper() and not alone
            return mark.end() if mark[0] == ";" or not quoted or sentence_starts else 0
    return None
