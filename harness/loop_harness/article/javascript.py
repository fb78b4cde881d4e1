"""The outline of a piece of JavaScript: its comments, calls, statements and names.

Pygments gives the tokens. It takes any text, so code that does not parse still has an outline.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pygments import token as types  # type: ignore[import-untyped]
from pygments.lexers.javascript import JavascriptLexer  # type: ignore[import-untyped]

Kind = Literal["comment", "string", "pattern", "number", "keyword", "name", "mark"]

STDERR = ("console.error", "console.warn")
PRINTS = (
    *STDERR,
    *("console.log", "console.info", "console.debug", "process.stdout.write"),
    *("alert", "window.alert"),
)
DECLARES = ("const", "let", "var")

_LEXER = JavascriptLexer()
_KINDS: dict[object, Kind] = {  # The narrower types come first.
    types.String.Interpol: "mark",
    types.String.Regex: "pattern",
    types.String: "string",
    types.Comment: "comment",
    types.Number: "number",
    types.Keyword: "keyword",
    types.Operator.Word: "keyword",
    types.Name: "name",
}
_OPENERS, _CLOSERS = ("(", "[", "{", "${"), (")", "]", "}")
_MOST_TOKENS = 500  # Of a call's arguments that are kept.
_GOES_ON = ("else", "catch", "finally", "from")


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    line: int  # From 1.

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def content(self) -> str:
        """A comment without its marks; a string without its quotes, and escapes as spaces."""
        if self.kind == "string":
            return re.sub(r"\\[nt]?", " ", self.text.strip("'\"`"))
        if self.text.startswith("/*"):
            return re.sub(r"(?m)^[ \t]*\*+", "", self.text[2:-2])
        return self.text.lstrip("/")


@dataclass(frozen=True, slots=True)
class Call:
    name: str  # Such as "console.log", or ".then" after another call.
    lines: range
    arguments: Sequence[Token]

    @property
    def method(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def constant(self) -> Token | None:
        """Its only argument, if that is a literal."""
        literal = len(self.arguments) == 1 and self.arguments[0].kind in ("string", "number")
        return self.arguments[0] if literal else None


@functools.cache
def _kind(of: object) -> Kind:
    return next((kind for family, kind in _KINDS.items() if of in family), "mark")  # type: ignore[operator]


def lex(text: str) -> Iterator[Token]:
    """Without white space. A template is its strings, with the tokens of each ${} between."""
    line, template = 1, None
    for start, of, value in _LEXER.get_tokens_unprocessed(text + "\n"):
        if of is types.String.Backtick:  # It comes in pieces.
            template = template or (start, line)
        else:
            if template:
                yield Token("string", text[template[0] : start], *template)
                template = None
            if value.strip():
                yield Token(_kind(of), value.rstrip("\n"), start, line)
        line += value.count("\n")
    if template:
        yield Token("string", text[template[0] :], *template)


def bare(text: str) -> str:
    """The same length and lines, with comments blank and the inside of literals as underscores."""
    parts, position = [], 0
    for token in lex(text) if re.search("['\"`/]", text) else ():
        if token.kind == "comment":
            hidden = re.sub(".", " ", token.text)
        elif token.kind in ("string", "pattern") and len(token.text) > 1:
            hidden = f'"{re.sub(".", "_", token.text[1:-1])}"'
        else:
            continue
        parts += [text[position : token.start], hidden]
        position = token.end
    return "".join(parts) + text[position:]


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        everything = list(lex(text))
        self.comments = [each for each in everything if each.kind == "comment"]
        self.tokens = [each for each in everything if each.kind != "comment"]
        self.strings = [each for each in self.tokens if each.kind == "string"]
        self.words = {each.text for each in self.tokens if each.kind in ("name", "keyword")}
        self.essence = "".join(each.text for each in self.tokens if each.text != ";")
        self._partner: dict[int, int] = {}  # Of each bracket that has one, by index.
        opened = []
        for index, token in enumerate(self.tokens):
            if token.text in _OPENERS:
                opened.append(index)
            elif token.text in _CLOSERS and opened:
                self._partner[index] = opener = opened.pop()
                self._partner[opener] = index
        self.calls = list(self._calls())
        self.prints = [call for call in self.calls if call.name in PRINTS]
        self.print_at = {line: call for call in self.prints for line in call.lines}
        self.may_print = bool(self.prints) or ("console" in self.words and ".log" in self.essence)

    def _at(self, index: int) -> str:
        return self.tokens[index].text if 0 <= index < len(self.tokens) else ""

    def _calls(self) -> Iterator[Call]:
        for index, token in enumerate(self.tokens):
            if token.text != "(" or index not in self._partner:
                continue
            first = index - 1
            while self._at(first - 1) == "." and self._at(first - 2).isidentifier():
                first -= 2
            first -= self._at(first - 1) == "."
            name, close = "".join(map(self._at, range(first, index))), self._partner[index]
            if name[-1:].isalnum() and self._at(first - 1) != "function":
                lines = range(self.tokens[index - 1].line, self.tokens[close].line + 1)
                yield Call(name, lines, self.tokens[index + 1 : min(close, index + _MOST_TOKENS)])

    def _siblings(self, index: int) -> Iterator[int]:
        """The tokens from `index` on, but for those inside brackets."""
        while index < len(self.tokens):
            yield index
            index = max(index + 1, self._partner.get(index, 0))

    def _ends_statement(self, index: int) -> bool:
        if self._at(index) == ";" or index + 1 == len(self.tokens):
            return True
        last, following = self.tokens[index : index + 2]
        complete = last.kind != "mark" or last.text in (*_CLOSERS, "++", "--")
        begins = following.kind != "mark" or (last.text, following.text) == ("}", "(")
        return complete and begins and following.line > last.line and following.text not in _GOES_ON

    @functools.cached_property
    def statements(self) -> list["Outline"]:
        """Those at the top level."""
        found, first = [], 0
        for index in self._siblings(0):
            if self._ends_statement(index):
                found.append(of(self.text[self.tokens[first].start : self.tokens[index].end]))
                first = index + 1
        return found

    @functools.cached_property
    def top_level(self) -> list[str]:
        return [self._at(index) for index in self._siblings(0)]

    @property
    def declared(self) -> str:
        """The function, class or variable that the text starts by declaring."""
        match [each for each in self.top_level[:4] if each not in ("async", "*")]:
            case ["function" | "class" | "const" | "let" | "var", name, *_] if name in self.words:
                return name
        return ""

    @property
    def is_function(self) -> bool:
        return bool(self.declared and {"function", "class", "=>"}.intersection(self.top_level))

    @property
    def is_module(self) -> bool:
        pairs = zip(self.top_level, self.top_level[1:], strict=False)
        return any(one in ("export", "await", "import") and other != "(" for one, other in pairs)

    @functools.cached_property
    def free(self) -> list[str]:
        """The names that it uses and binds nowhere. Scopes are not told apart."""
        used, bound = [], set[str]()
        for index, token in enumerate(self.tokens):
            before, after = self._at(index - 1), self._at(index + 1)
            if token.text in (*DECLARES, "import"):
                bound.update(self._declared_at(index))
            elif token.text == "(" and self._holds_parameters(index):
                bound.update(map(self._at, range(index, self._partner[index])))
            elif token.kind != "name" or before == "." or (after == ":" and before != "?"):
                continue
            elif before in ("function", "class") or after in ("=", "=>"):
                bound.add(token.text)
            elif after == "(" and self._holds_parameters(index + 1):
                bound.add(token.text)  # A method.
            else:
                used.append(token.text)
        return [name for name in dict.fromkeys(used) if name not in bound]

    def _holds_parameters(self, index: int) -> bool:
        body_follows = self._at(self._partner.get(index, -2) + 1) in ("=>", "{")
        return body_follows and self._at(index - 1) not in ("if", "for", "await", "while", "switch")

    def _declared_at(self, keyword: int) -> Iterator[str]:
        for index in self._siblings(keyword + 1):
            if index == keyword + 1 or self._at(index - 1) in (",", "as"):
                yield from map(self._at, range(index, self._partner.get(index, index) + 1))
            outside = self._at(index) in DECLARES or self._partner.get(index, index) < keyword
            if outside or self._ends_statement(index):
                return

    @property
    def has_blank(self) -> bool:
        """Whether some braces hold a comment and nothing else."""
        pairs = zip(self.tokens, self.tokens[1:], strict=False)
        empty = [range(a.start, b.start) for a, b in pairs if (a.text, b.text) == ("{", "}")]
        return any(comment.start in body for body in empty for comment in self.comments)

    @functools.cached_property
    def spans(self) -> dict[int, range]:
        """For each line with code, the lines that its brackets reach."""
        spans: dict[int, range] = {}
        for index, token in enumerate(self.tokens):
            span = spans.get(token.line, range(token.line, token.line + 1))
            other = self.tokens[self._partner.get(index, index)].line
            spans[token.line] = range(min(span.start, other), max(span.stop, other + 1))
        return spans


of = functools.lru_cache(maxsize=4096)(Outline)
