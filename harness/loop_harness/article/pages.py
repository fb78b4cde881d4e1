"""The page that a script runs in, and where a reader might click."""

import html
import re
from collections.abc import Sequence
from html.parser import HTMLParser

from loop_harness.article.blocks import Block
from loop_harness.article.javascript import Outline

_MOST_CLICKS = 4
_PREFIXES = {"getElementById": "#", "getElementsByClassName": ".", "querySelector": ""}
_PREFIXES |= {"querySelectorAll": "", "getElementsByTagName": ""}
_SIMPLE_SELECTOR = re.compile(r"([a-z]\w*)?(?:#([\w-]+))?(?:\.([\w-]+))?")
_NOT_ELEMENTS = ("window", "document", "self", "globalThis")


class _Markup(HTMLParser):
    """`script` is the text of its scripts, each on the lines that it has in the page."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.script = ""
        self.selectors: list[str] = []  # Of the elements that have a name or a handler.
        self._tag = ""
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._tag, given = tag, dict(attrs)
        if re.fullmatch(r"[^\W\d][\w-]*", given.get("id") or ""):
            self.selectors.append(f"#{given['id']}")
        elif tag == "button" or "onclick" in given:
            self.selectors.append(tag)

    def handle_endtag(self, tag: str) -> None:
        self._tag = ""

    def handle_data(self, data: str) -> None:
        if self._tag == "script":
            self.script += "\n" * (self.getpos()[0] - 1 - self.script.count("\n")) + data


def is_markup(text: str) -> bool:
    return bool(re.match(r"\s*<[!a-zA-Z]", text)) and text.rstrip().endswith(">")


def script_of(page: str) -> str:
    return _Markup(page).script


def _sought(code: Outline) -> list[str]:
    """A selector for each element that the code looks up, or listens to by its id."""
    found = []
    for call in code.calls:
        receiver, _, method = call.name.rpartition(".")
        if method in _PREFIXES and call.constant:
            found.append(_PREFIXES[method] + call.constant.content)
        elif method == "addEventListener" and receiver in code.free:
            found += [f"#{receiver}"] * (receiver not in _NOT_ELEMENTS)
    return list(dict.fromkeys(found))


def needs_page(code: Outline) -> bool:
    return "document" in code.free or bool(_sought(code))


def markup_for(code: Outline, near: Sequence[Block]) -> tuple[str, bool]:
    """The HTML that the script speaks of, and whether it had to be made up.

    `near` are the blocks around the script, the nearest first.
    """
    sought = [selector for selector in _sought(code) if selector not in ("body", "html")]
    names = {name for selector in sought for name in re.findall(r"[\w-]+", selector)}
    for block in near if names else ():
        shown = block.kind == "code" and is_markup(block.text) and not script_of(block.text).strip()
        if shown and names <= set(re.findall(r"[\w-]+", block.text)):
            return re.sub(r"(?i)<script\b[^<>]*>\s*</script>", "", block.text), False
    # Each inside the one before, as in the usual lesson on bubbling.
    simple = filter(None, map(_SIMPLE_SELECTOR.fullmatch, sought))
    tags = [(match[1] or "div", match[2] or "", match[3] or "") for match in simple]
    opening = (f'<{tag} id="{html.escape(name)}" class="{kind}">' for tag, name, kind in tags)
    return "".join(opening) + "".join(f"</{tag[0]}>" for tag in reversed(tags)), bool(tags)


def clicks_itself(code: Outline) -> bool:
    sent = [t.content for c in code.calls if c.name.endswith("Event") for t in c.arguments[:1]]
    return "click" in sent or any(call.name.endswith(".click") for call in code.calls)


def clicks(code: Outline, markup: str) -> list[str]:
    """Where a user may be meant to click, if the page waits for that."""
    listens = "onclick" in code.text + markup or any(s.content == "click" for s in code.strings)
    if not listens or clicks_itself(code):
        return []
    selectors = dict.fromkeys(_sought(code)[::-1] + _Markup(markup).selectors[::-1])
    return list(selectors)[:_MOST_CLICKS] or ["body"]
