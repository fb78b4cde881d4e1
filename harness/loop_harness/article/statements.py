"""What a text can say about an order, and whether one order bears it out."""

import enum
import re
from dataclasses import dataclass, replace

from loop_harness.article.runs import MASK, Order
from loop_harness.article.vocabulary import OBJECT, Item, key_of


class Fit(enum.IntEnum):
    NO = 0
    WITH_SLIPS = 1
    YES = 2


class Assertion:
    """As it stands, it says that the order varies, which no single order denies."""

    def fit(self, order: Order) -> Fit:
        return Fit.YES

    def fault(self, order: Order) -> str:
        """Why it is not true of an order that it does not fit."""
        return f"within the tolerance, it is never so that {self}"

    def __str__(self) -> str:
        return "the order varies"


VARIES = Assertion()


class Weight(enum.IntEnum):
    """Of several statements about one snippet, one of the first kind here is its main claim."""

    OUTPUT = 0  # All of the output, set out as such.
    STORY = 1  # All of the output, line by line in an explanation.
    VALUE = 2  # What one call prints.
    DETAIL = 3  # Something about some lines.


@dataclass(frozen=True, slots=True)
class Statement:
    assertion: Assertion
    form: str
    line: int
    weight: Weight
    sure: bool  # False when the text may mean something else: it can hold, but raises no alarm.
    context: str = ""  # The words that introduce it, and its own.
    independent: bool = False  # It is a claim even where another statement is true.

    @property
    def named(self) -> list[Item]:
        """The lines of a listing, without its gaps and notes."""
        listing = self.assertion
        return [item for item in listing.items if item.keys] if isinstance(listing, Listing) else []


def _keys(order: Order) -> list[str]:
    return [key for line in order.lines if (key := key_of(line.text))]


@dataclass(frozen=True)
class Listing(Assertion):
    """These lines in this order. Unless it is `partial`, no others but where it has a gap."""

    items: tuple[Item, ...]
    partial: bool = False
    verbatim: bool = False  # Set as a terminal's output, so capitals count.

    def fit(self, order: Order) -> Fit:
        slips = self.slips(order)
        return Fit.NO if slips is None else Fit.WITH_SLIPS if slips else Fit.YES

    def fault(self, order: Order) -> str:
        if slips := self.slips(order):
            return "; ".join(slips)
        left = _keys(order)
        for item in (each for each in self.items if each.keys):
            if item.keys.isdisjoint(left):
                printed = not item.keys.isdisjoint(_keys(order))
                return f"{item.text!r} is not printed{' that often' * printed}"
            left.remove(next(key for key in left if key in item.keys))
        if left and replace(self, partial=True).fit(order):
            return "the code prints more than this"
        return "no timing within the tolerance gives this order"

    def slips(self, order: Order) -> list[str] | None:
        """What is amiss in the text if it shows this order; None if it does not show it."""
        lines = [line for line in order.lines if key_of(line.text) or line.text == MASK]
        pairs: list[tuple[Item, str]] = []  # A piece of text, and the line that it is a slip for.
        omitted, position, strays, skipping = [], 0, list[Item](), self.partial
        unshown = misplaced = False  # Of a line whose text cannot be known, such as a file's.

        def pass_over(end: int) -> None:
            nonlocal unshown, misplaced
            passed = [line.text for line in lines[position:end] if not line.stderr]
            unshown |= MASK in passed and not strays and not skipping
            misplaced |= bool(strays) and not passed
            for text in [] if skipping else [each for each in passed if each != MASK]:
                if strays and (MASK in text or len(strays[0].text) < 3 * len(text) + 8):
                    pairs.append((strays.pop(0), text))
                else:
                    omitted.append(text)

        for item in self.items:
            skipping |= item.quality == "gap"
            strays += [item] * (item.quality == "stray")
            rest = range(position, len(lines))
            found = next((i for i in rest if key_of(lines[i].text) in item.keys), None)
            if found is not None:
                pass_over(found)
                if item.quality == "slip" or (item.quality == "case" and self.verbatim):
                    pairs.append((item, lines[found].text))
                position, strays = found + 1, []
            elif item.keys and order.cut and not rest:
                break
            elif item.keys and key_of(order.error) not in item.keys - set(_keys(order)):
                return None  # Unless it is an error that a browser reports, but not on stdout.
        if not order.cut:
            pass_over(len(lines))
        if 4 * len(omitted) > (position if order.cut else len(lines)) or (unshown and misplaced):
            return None
        slips = [f"{item.text!r} should be {text!r}" for item, text in pairs if _is_fixed(text)]
        return slips + [f"{text!r} is missing" for text in omitted if _is_fixed(text)]

    def __str__(self) -> str:
        return "\n".join(item.text for item in self.items if item.quality != "stray")


def _is_fixed(printed: str) -> bool:
    """Consoles differ in how they show objects and errors, and texts leave banners out."""
    return not (OBJECT.search(printed) or re.search(f"Error|{MASK}|---|===", printed))


@dataclass(frozen=True)
class Before(Assertion):
    earlier: tuple[Item, ...]
    later: tuple[Item, ...]

    def fit(self, order: Order) -> Fit:
        keys = _keys(order)

        def place(item: Item) -> int:
            return next((i for i, key in enumerate(keys) if key in item.keys), len(keys))

        return Fit.YES if max(map(place, self.earlier)) < min(map(place, self.later)) else Fit.NO

    def __str__(self) -> str:
        earlier, later = (", ".join(i.text for i in side) for side in (self.earlier, self.later))
        return f"{earlier} comes before {later}"


@dataclass(frozen=True)
class Never(Assertion):
    item: Item
    call: range = range(0)  # The lines of the call that would print it.

    def fit(self, order: Order) -> Fit:
        called = any(line.call in self.call for line in order.lines)
        return Fit.NO if called or self.item.keys.intersection(_keys(order)) else Fit.YES

    def fault(self, order: Order) -> str:
        return f"{self.item.text} is printed"

    def __str__(self) -> str:
        return f"{self.item.text} is never printed"
