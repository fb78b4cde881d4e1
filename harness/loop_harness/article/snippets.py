"""Finds the programs of a document: the pieces of code that print something."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from loop_harness.article import cues, directives, javascript, pages, prelude
from loop_harness.article.blocks import Block
from loop_harness.article.directives import Directives
from loop_harness.article.javascript import Outline
from loop_harness.article.readers import plain

FRAGMENT = "(fragment)"  # The tag of a block of code that prints nothing.
SIZE_LIMIT = 64 << 10  # Of one block of code, in characters.

_OTHER_LANGUAGE = re.compile(
    r"(?:language-|lang-)?(?:c|cpp|c\+\+|go|py|python|rust|ruby|php|css|json|ya?ml|diff|mermaid"
    r"|vue|svelte)\b"
)
_EMPHASIS = re.compile(r"\*/?!\*")
_CODE = re.compile(r"(?m)^(?!\s+at ).*(?:[\w$)]\(|\w = )")  # A call or an assignment, not a frame.
_MARKUP_REACH = 30  # Blocks between a script and its HTML.


@dataclass(eq=False)
class Snippet:
    shown: str  # As the document has it: a script, or a whole page.
    code: Outline  # Its JavaScript, on the same lines.
    line: int
    tag: str
    repairs: list[str]
    pinned: Directives = field(default_factory=Directives)
    borrowed: str = ""  # Lines of earlier code that it needs.
    markup: str | None = None  # The HTML that a script is paired with.
    made_up: bool = False  # The document does not show that HTML.
    before: list[Block] = field(default_factory=list)  # Back to the previous snippet.
    after: list[Block] = field(default_factory=list)  # Up to the next one.
    previous: "Snippet | None" = field(default=None, repr=False)
    next: "Snippet | None" = field(default=None, repr=False)

    @property
    def program(self) -> Outline:
        return javascript.of(self.borrowed + self.code.text) if self.borrowed else self.code

    @property
    def is_page(self) -> bool:
        return self.shown != self.code.text

    @property
    def in_page(self) -> bool:
        return self.is_page or self.markup is not None


def find(blocks: list[Block], file: str) -> list[Snippet]:
    snippets: list[Snippet] = []
    between: list[Block] = []
    earlier: list[Outline] = []
    standing = pending = Directives()
    parts = [part for whole in blocks for part in _parts(whole)]
    for index, (block, snippet) in enumerate(parts):
        if block.kind == "comment":
            if directives.PREFIX.match(block.text):
                pending = directives.applied(block.text, block.line, file, pending)
                if pending.everywhere:
                    standing = pending = replace(pending, claim=None, everywhere=False)
        elif snippet is None:
            between.append(block)
        else:
            _borrow(snippet, earlier)
            earlier += snippet.code.statements
            if not _may_print(snippet):
                between.append(replace(block, tag=FRAGMENT))
            elif not (snippets and _is_excerpt(snippet.code, snippets[-1].code)):
                snippet.pinned, pending = _pinned(snippet, file, pending), standing
                near = parts[max(0, index - _MARKUP_REACH) : index][::-1] + parts[index : index + 4]
                _pair(snippet, [each for each, _ in near], snippets[-1] if snippets else None)
                if snippets:
                    snippet.previous, snippets[-1].next = snippets[-1], snippet
                snippets.append(snippet)
                snippet.before, between = between, snippet.after
    return snippets


def _pinned(snippet: Snippet, file: str, pinned: Directives) -> Directives:
    for each in (c for c in snippet.code.comments if directives.PREFIX.match(c.content)):
        pinned = directives.applied(each.content, snippet.line + each.line - 1, file, pinned)
    return pinned


def _borrow(snippet: Snippet, earlier: list[Outline]) -> None:
    taken = [] if snippet.is_page else prelude.borrowed(snippet.code, earlier)
    snippet.borrowed = "".join(f"{each.text}\n;\n" for each in taken)
    snippet.repairs += [f"{s.declared} was taken from earlier code" for s in taken if s.declared]
    snippet.repairs += [f"{name} was imported" for name in prelude.imports(snippet.program)]


def _pair(snippet: Snippet, near: list[Block], previous: Snippet | None) -> None:
    program = snippet.program
    if snippet.is_page or prelude.needs_node(program) or not pages.needs_page(program):
        return
    if previous and previous.markup and not previous.made_up:
        near.append(Block("code", previous.markup, previous.line))
    snippet.markup, snippet.made_up = pages.markup_for(program, near)
    if snippet.markup:
        origin = "that was made up for it" if snippet.made_up else "that the text shows"
        snippet.repairs.append(f"it ran in HTML {origin}")


def _may_print(snippet: Snippet) -> bool:
    """Functions that nothing calls print nothing."""
    actions = [each.top_level for each in snippet.code.statements if not each.is_function]
    acts = any("(" in each or "{" in each for each in actions) or "onclick" in snippet.shown
    return snippet.program.may_print and acts


def _is_excerpt(part: Outline, whole: Outline) -> bool:
    """An explanation quotes a few lines of the code that it explains."""
    fewer = len(part.prints) < max(2, len(whole.prints))
    return fewer and part.essence != whole.essence and part.essence in whole.essence


def _parts(block: Block) -> Iterator[tuple[Block, Snippet | None]]:
    """The block's code with its snippet, and its other text with None."""
    may_be_code = block.kind == "code" and len(block.text) <= SIZE_LIMIT
    if not (may_be_code and _CODE.search(block.text)) or _OTHER_LANGUAGE.match(block.tag.lower()):
        yield block, None
        return
    text, repairs = _without_decoration(block.text)
    if pages.is_markup(text):
        script = javascript.of(pages.script_of(text))
        yield block, Snippet(text, script, block.line, block.tag, repairs) if script.calls else None
        return
    parts = list(plain.separate(text, block.line))
    code = [index for index, part in enumerate(parts) if part.kind == "code"]
    if not code or not _is_program("\n".join(parts[index].text for index in code)):
        yield block, None
        return
    head, body, tail = _around_code(parts, code)
    if any(part.text.strip() for part in head + tail):
        repairs.append("text that is not code was taken out of the block")
    yield from _text_of(head)
    source, line = "\n".join(part.text for part in body), body[0].line
    snippet = Snippet(source, javascript.of(source), line, block.tag, repairs)
    yield Block("code", source, line, block.tag), snippet
    yield from _text_of(tail)


def _is_program(text: str) -> bool:
    """As against a picture of the call stack, or output that looks like a call."""
    code = javascript.of(text)
    marks = any(token.text in (";", "{", "=>") for token in code.tokens)
    return code.may_print or marks or any(c.constant or c.method == "click" for c in code.calls)


def _around_code(
    parts: list[Block], code: list[int]
) -> tuple[list[Block], list[Block], list[Block]]:
    """Output after a label or a prompt may look like code; none of it prints, though."""
    last = code[-1]
    for index in range(last, code[0], -1):
        part = parts[index]
        if part.kind == "code" and javascript.of(part.text).may_print:
            break
        if part.kind != "code" and (cues.has("output", part.text) or plain.PROMPT.match(part.text)):
            last = max(each for each in code if each < index)
    # Code that is mistyped must fail to parse, and not be taken for prose.
    first = next((n for n in range(code[0]) if parts[n].text.endswith(("{", ";"))), code[0])
    return parts[:first], parts[first : last + 1], parts[last + 1 :]


def _text_of(parts: list[Block]) -> Iterator[tuple[Block, None]]:
    if any(part.text.strip() for part in parts):
        yield Block("code", "\n".join(part.text for part in parts), parts[0].line), None


def _without_decoration(text: str) -> tuple[str, list[str]]:
    """What the publisher added to the code, or did to it."""
    cleaned = _EMPHASIS.sub("", plain.without_gutters(text))
    if re.search(r"\([“‘]", text) and re.search(r"\([“‘]", javascript.bare(text)):
        cleaned = cleaned.translate(str.maketrans("“”‘’", "\"\"''"))
    return cleaned, ["line numbers, highlights or curled quotes were undone"] * (cleaned != text)
