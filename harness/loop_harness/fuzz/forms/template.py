"""A form is the template of one kind of statement.

In a template, `<<a|b>>` is a choice whose first option is the simplest, `$block` is a place for
more statements, and `$n` makes a name unique. Every form ends under every timing: whatever
repeats counts its turns, and whatever holds the loop open is closed before a block can throw.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto
from textwrap import dedent

CHOICE = re.compile(r"<<(.*?)>>")
HOLE = re.compile(r"\$(block|statements)")


class Place(Enum):
    ANYWHERE = auto()
    TOP = auto()  # Not inside any block.
    LAST = auto()  # At the end of a block that may be left abruptly.


@dataclass(frozen=True)
class Form:
    label: str
    template: str
    weight: float
    place: Place
    abrupt: bool  # Whether its blocks may end in a throw or an exit.
    after: str  # Text that must come earlier in the program for this form to do anything.

    @property
    def choices(self) -> list[list[str]]:
        return [options.split("|") for options in CHOICE.findall(self.template)]

    @property
    def holes(self) -> int:
        return len(HOLE.findall(self.template))

    def text(self, picks: tuple[str, ...]) -> str:
        remaining = iter(picks)
        return CHOICE.sub(lambda _: next(remaining), self.template)


_COMMON_CHOICES = {
    "$DELAY": "<<1|0|1|2|2|3|5|5|8|1.5>>",
    "$STALL": "<<5|1|2|3|10>>",
    "$HOLD": "<<|timer = >>",
    "$QUEUE": "<<||immediate = >>",
    "$ANSWER": "<<(done) => done()|process.nextTick|setImmediate"
    "|(done) => done(new Error('full'))|(done) => setImmediate(done, new Error('full'))>>",
    "$PROMISE": "<<null|Promise.resolve()|new Promise(setImmediate)|Promise.reject(1)>>",
    "$PATH": "<<file|file|file|`${file}.absent`>>",
}


def form(
    label: str,
    weight: float,
    template: str,
    place: Place = Place.ANYWHERE,
    abrupt: bool = True,
    after: str = "",
) -> Form:
    text = dedent(template).strip()
    for name, choice in _COMMON_CHOICES.items():
        text = text.replace(name, choice)
    return Form(label, text, weight, place, abrupt, after)


def sheltered(label: str, weight: float, template: str) -> Form:
    """A form whose blocks run inside machinery that a throw would leave stuck."""
    return form(label, weight, template, abrupt=False)
