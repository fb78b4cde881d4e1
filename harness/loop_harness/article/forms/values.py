"""A comment that gives what one call prints: `// 7`, `// => "done", after a second`."""

import re
from dataclasses import dataclass

from loop_harness.article import cues
from loop_harness.article.runs import MASK, Order
from loop_harness.article.statements import Assertion, Fit, Listing, Statement, Weight
from loop_harness.article.vocabulary import OBJECT, Vocabulary, is_within, shape_of, tokens

_VALUE = r"(?:-?(?!0\d)\d+(?:\.\d+)?|undefined|null|true|false|NaN|'[^']*'|\"[^\"]*\")"
_VALUES = rf"{_VALUE}(?:[\s,，、]+{_VALUE})*+"
# Values and no more; or a remark after them, but not as in "2 seconds later" or "3: the timer".
_LEADING = re.compile(rf"(?:{_VALUES}|\[\s*{_VALUES}\s*\])(?=\s*(?:$|[(（,，;!✓✅]|[-–—]+\s|<-))")
_LABEL = re.compile(r"\s*(?:(?:[^\W\d]+ )?[^\W\d]+[:：]|(?:[^\W\d]+\s+){1,2}|[=-]+>|→)")
_MOST_SHOWN = 6  # Lines, in a message.
_ESCAPE = re.compile(r"\\[nt]")


@dataclass(frozen=True)
class Value(Assertion):
    """The code on these lines prints `said`, which is all that the comment has but for notes."""

    lines: range
    said: str
    bare: str  # The values that it starts with, if it does.

    def printed(self, order: Order) -> list[str]:
        mine = (ln for ln in order.lines if ln.call in self.lines or ln.caller in self.lines)
        return [line.text for line in mine]

    def fit(self, order: Order) -> Fit:
        printed = [_ESCAPE.sub(" ", text) for text in self.printed(order)]
        if self._agrees([tokens(text) for text in printed], tokens(self.said), order.cut):
            return Fit.YES
        folded = [tokens(text.lower()) for text in printed]
        capitals = self._agrees(folded, tokens(self.said.lower()), order.cut)
        return Fit.NO if not capitals else Fit.WITH_SLIPS if self.bare else Fit.YES

    def _agrees(self, lines: list[list[str]], said: list[str], cut: bool) -> bool:
        everything = [word for line in lines for word in line]
        bare = said[: len(tokens(self.bare))]
        if not everything:
            return False
        if bare and any(line[-len(bare) :] == bare for line in lines):
            return True  # A line, or the value after its label.
        if bare == said:
            unlabelled = [word for line in lines for word in line[-1:]]
            start = slice(len(said) if cut else None)
            return said in (everything[start], unlabelled[start])
        if bare:
            return bare == everything[: len(bare)] or said[-len(everything) :] == everything
        abridged = 2 * len(said) > len(everything) and is_within(said, everything)
        noted = any(line and is_within(line, said) for line in [everything, *lines])
        return abridged or noted or (said[0] == everything[-1] and shape_of(said[0]) == "#")

    def fault(self, order: Order) -> str:
        printed = ", ".join(self.printed(order)[:_MOST_SHOWN]) or "nothing"
        return f"the call prints {printed}, not {self.bare or self.said}"

    def __str__(self) -> str:
        return self.said


def read(
    text: str, line: int, lines: range, direct: bool, orders: list[Order], words: Vocabulary
) -> Statement | None:
    """`direct`: the comment is by a call that prints, and not by one that may lead to a print."""
    label = _LABEL.match(text)
    announced = label and (not tokens(label[0]) or cues.has("output", label[0]))
    said = _ESCAPE.sub(" ", text[label.end() if label and announced else 0 :]).strip()
    leading = _LEADING.match(said)
    value = Value(lines, said, leading[0] if leading else "")
    printed = [each for order in orders for each in value.printed(order)]
    if not tokens(said) or MASK in "".join(printed):
        return None
    if not printed:
        return _labelled_line(said, line, words) if not direct else None
    remark = said.removeprefix(value.bare)
    delay = len(said) > 2 and said.isdecimal() and f", {said}" in words.code.text
    firm = not (delay or "?" in remark or cues.has("or not condition decoy perhaps", remark))
    firm &= all(map(value.printed, orders))  # Else it says what the call prints if it runs.
    statement = Statement(value, "value", line, Weight.VALUE, firm, text, independent=True)
    if any(value.fit(order) == Fit.YES for order in orders):
        return statement
    same_shape = shape_of(said) in map(shape_of, printed) and bool(shape_of(said).strip("#"))
    arrays = value.bare.startswith("[") and all(_LEADING.fullmatch(each) for each in printed)
    plain = value.bare and (arrays or not any(map(OBJECT.search, printed)))
    other = words.resembled(said) if len(tokens(said)) <= 2 else None
    literal = other and other.quality == "foreign" and said not in words.code.words
    is_value = same_shape or (direct and (literal or plain))
    return statement if is_value and firm and tokens("".join(printed)) else None


def _labelled_line(said: str, line: int, words: Vocabulary) -> Statement | None:
    """Beside `setTimeout(report)`, a comment such as "total: 4" is what the callback prints."""
    item, shape = words.known(said), shape_of(said)
    if item and "#" in shape and shape.strip("#") and item.quality in ("exact", "foreign"):
        return Statement(Listing((item,), partial=True), "value", line, Weight.VALUE, True, said)
    return None
