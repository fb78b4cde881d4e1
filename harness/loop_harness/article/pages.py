"""The page that a script runs in, and where a reader might click."""

import html
import re
from collections.abc import Sequence
from typing import Any

from lxml import etree  # type: ignore[import-untyped]

from loop_harness.article import prelude
from loop_harness.article.blocks import Block
from loop_harness.article.javascript import Outline

_MOST_CLICKS = 4
_PREFIXES = {"getElementById": "#", "getElementsByClassName": ".", "querySelector": ""}
_PREFIXES |= {"querySelectorAll": "", "getElementsByTagName": ""}
_SIMPLE_SELECTOR = re.compile(r"([a-z]\w*)?(?:#([\w-]+))?(?:\.([\w-]+))?")
_NAME = re.compile(r"[^\W\d][\w-]*")
_BY_ID = re.compile(r"(?<=\.observe\()\w+|\b\w+(?=\.(?:addEventListener|onclick))")


def is_markup(text: str) -> bool:
    return bool(re.match(r"\s*<[!a-zA-Z]", text)) and text.rstrip().endswith(">")


def _elements(page: str, path: str) -> list[Any]:
    return list(
        etree.HTML(f"<body>{page}".encode(), etree.HTMLParser(encoding="utf-8")).xpath(path)
    )


def script_of(page: str) -> str:
    """The text of its scripts, each on the lines that it has in the page."""
    script = ""
    for each in _elements(page, "//script[text()]"):
        script += "\n" * (each.sourceline - 1 - script.count("\n")) + each.text
    return script


def _sought(code: Outline) -> list[str]:
    """A selector for each element that the code looks up, or uses by its id."""
    found = [f"#{name}" for name in _BY_ID.findall(code.text) if name in prelude.undefined(code)]
    for call in code.calls:
        if call.method in _PREFIXES and call.constant:
            found.append(_PREFIXES[call.method] + call.constant.content)
    return list(dict.fromkeys(found))


def needs_page(code: Outline) -> bool:
    return "document" in code.free or bool(_sought(code))


def markup_for(code: Outline, near: Sequence[Block]) -> tuple[str, bool]:
    """The HTML that the script speaks of, and whether it had to be made up.

    `near` are the blocks around the script, the nearest first.
    """
    sought = [selector for selector in _sought(code) if selector not in ("body", "html")]
    names = {name for selector in sought for name in re.findall(r"[\w-]+", selector)}
    for block in near:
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
    return "click" in sent or any(call.method == "click" for call in code.calls)


def clicks(code: Outline, markup: str) -> list[str]:
    """Where a user may be meant to click, if the page waits for that."""
    listens = "onclick" in code.text + markup or any(s.content == "click" for s in code.strings)
    if not listens or clicks_itself(code):
        return []
    likely = _elements(markup, "//*[@id or @onclick or self::button]")
    named = [f"#{e.get('id')}" if _NAME.fullmatch(e.get("id", "")) else e.tag for e in likely]
    selectors = dict.fromkeys(reversed(named + _sought(code)))
    return list(selectors)[:_MOST_CLICKS] or ["body"]
