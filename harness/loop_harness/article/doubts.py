"""The reasons not to blame a text when the oracle disagrees with it.

One false alarm costs more than ten misses, so each of these turns an alarm into `unchecked`.
"""

import re
from collections import Counter

from loop_harness.article import cues, pages, pairing, prelude
from loop_harness.article.runs import MASK, Run
from loop_harness.article.snippets import Snippet
from loop_harness.article.statements import Listing, Statement
from loop_harness.article.vocabulary import OBJECT, key_of

_ACCIDENT = re.compile(r"(?:Reference|Type|Syntax)Error")
_OTHER_COMMAND = re.compile(
    r"(?i)\b(?:[vd]8 \S+js|deno|bun|ie|edge|firefox|safari|some browsers)\b"
    r"|js (?:\||\d?>)|\$ (?:cat|curl) "
)
_SURROUNDINGS = {"fetch", "version", "versions", "platform", "arch", "env", "argv", "os", "listen"}
_CANCELS = {"clearTimeout", "clearInterval", "clearImmediate", "unref", "exit", "abort", "throw"}


def is_exercise(snippet: Snippet, schedules: bool) -> bool:
    """Whether the code has a blank for the reader to fill in."""
    notes = [*snippet.code.comments, *(t for t in snippet.code.tokens if t.kind == "pattern")]
    blank = snippet.code.has_blank and not schedules  # Else it may be a busy-wait.
    return blank or any(cues.has("stub", each.text) for each in notes)


def reason(snippet: Snippet, statement: Statement, run: Run, in_order_only: bool) -> str:
    """Empty if there is none. `in_order_only`: the text has the right lines, in another order."""
    told = snippet.shown + " ".join(block.text for block in pairing.aftermath(snippet))
    printed = [line.text for order in run.orders for line in order.lines]
    errors = [text for text in [o.error for o in run.orders] + printed if _ACCIDENT.match(text)]
    if not re.search("throw|reject|Error", told):
        errors += [order.error for order in run.orders if order.error]
    if run.cause:
        return run.cause
    if not statement.sure:
        return "the text may not be stating this snippet's output"
    if snippet.borrowed:
        return "the code goes on from earlier code, which may have been put together wrongly"
    if snippet.made_up:
        return "the HTML that the code needs is not shown"
    if errors and not _ACCIDENT.search(told):
        return f"the code does not run as printed: it throws {errors[0]}"
    if not printed and snippet.code.words.isdisjoint(_CANCELS):
        return "run alone, the code prints nothing"
    if _is_about_another_click(snippet, statement.context):
        return "the text may speak of another kind of click than the code makes"
    if _OTHER_COMMAND.search(statement.context):
        return "the output shown is that of another runtime or command"
    if _differs_in_objects(statement, run, printed):
        return "the text differs only in objects, which each console shows in its own way"
    lone = len(statement.named) == 1 < len(printed) and MASK not in printed
    if lone and key_of(printed[0]) in statement.named[0].keys:
        return "the text may show only the start of the output"
    return "" if in_order_only else _incomplete(snippet, told) or _outside(snippet, statement, run)


def _differs_in_objects(statement: Statement, run: Run, printed: list[str]) -> bool:
    objects = {key_of(text) for text in printed if OBJECT.search(text)}
    if not objects or not statement.named:
        return False
    stated = [item for item in statement.named if item.quality in ("exact", "foreign")]
    plain = [item for item in stated if not (item.keys & objects or OBJECT.search(item.text))]
    if any(item.quality == "foreign" and item.text.startswith("Promise") for item in stated):
        return False  # Every console tells a settled promise from a pending one.
    slips_only = any(map(statement.assertion.fit, run.orders))
    return not slips_only and any(map(Listing(tuple(plain), partial=True).fit, run.orders))


def _incomplete(snippet: Snippet, told: str) -> str:
    code = snippet.code
    declared = [each.declared for each in code.statements if each.declared]
    uses = Counter(token.text for token in code.tokens)
    if (names := prelude.undefined(code)) and not snippet.is_page and "ReferenceError" not in told:
        return f"the code does not define {names[0]}"
    if any(re.fullmatch(r"\W*(?:\.\.\.|…)\W*", each.content) for each in code.comments):
        return "a part of the code is left out"
    if {"this", "var"} <= code.words:
        return "`this` and top-level variables differ between hosts"
    if len(set(declared)) < len(declared):
        return "the block may hold several versions of the code"
    if unused := [s.declared for s in code.statements if s.is_function and uses[s.declared] == 1]:
        return f"the code never calls {unused[0]}"
    return ""


def _outside(snippet: Snippet, statement: Statement, run: Run) -> str:
    code = snippet.code
    unknowable = any(line.text == MASK for order in run.orders for line in order.lines)
    if unknowable and all(item.quality == "exact" for item in statement.named):
        return ""  # Only the place of a file's content is in question.
    if unknowable or snippet.in_page or prelude.reads_files(code) or code.words & _SURROUNDINGS:
        return "the output depends on a file, a page, a server or the machine"
    if any(each.content.startswith("SIG") for each in code.strings):
        return "the output depends on a signal from outside"
    if len(run.orders) > 1 and any(item.quality == "loose" for item in statement.named):
        return "the text abbreviates lines that differ from one order to another"
    return ""


def _is_about_another_click(snippet: Snippet, context: str) -> bool:
    if pages.clicks_itself(snippet.code):
        return cues.has("user", context) and "click(" not in context
    return "click(" in context or "dispatchEvent" in context
