"""Grows a program from a seed."""

import functools
import itertools
import random
from collections.abc import Iterable
from dataclasses import dataclass

from loop_harness.fuzz.forms import FORMS, elapsed
from loop_harness.fuzz.forms.loop import SURVIVE
from loop_harness.fuzz.forms.template import Form, Place
from loop_harness.fuzz.program import Block, Program, Statement, features_of, walk
from loop_harness.suite.features import BASIC

MAX_DEPTH = 4
MODULE_SHARE = 0.2
SURVIVING_SHARE = 0.3
# Most programs leave some features out, so that the rarer ones get to meet each other.
KEPT_SHARES = (0.5, 0.75, 1.0)


@dataclass(frozen=True)
class Surface:
    """A family of programs."""

    forms: tuple[Form, ...]
    size: int = 16  # Statements in the largest program, by default.
    counted: str = ""  # A feature whose statements are rationed.
    most: int = 0  # How many of those a program may have.
    required: bool = False  # Whether it must have one.

    @functools.cached_property
    def features(self) -> frozenset[str]:
        return frozenset().union(*map(features_of, self.forms))

    def counts(self, form: Form) -> bool:
        return self.counted in features_of(form)


def _within(features: Iterable[str]) -> tuple[Form, ...]:
    allowed = frozenset(features)
    return tuple(form for form in FORMS if features_of(form) <= allowed)


_QUEUES = {"timers", "immediate", "next-tick", "queue-microtask", "promises", "async-await"}
SURFACES = {
    # The orders of two exchanges multiply, and with those of everything around them.
    "all": Surface(FORMS, counted="http", most=1),
    "basic": Surface(_within(BASIC)),
    "plain": Surface(_within({*_QUEUES, "fs", "fs-promises"}), 10, "fs", 2, required=True),
    "elapsed": Surface(_within(_QUEUES) + elapsed.FORMS, 4, "clock", 2, required=True),
}
ALL = frozenset().union(*(surface.features for surface in SURFACES.values()))


def generate(
    seed: int,
    features: Iterable[str] = ALL,
    size: int | None = None,
    surface: Surface = SURFACES["all"],
) -> Program:
    """The program of this seed, with about `size` statements at most, using only `features`."""
    rng = random.Random(seed)
    allowed = surface.features.intersection(features)
    usable = (form for form in surface.forms if features_of(form) <= allowed)
    required = surface.required and any(map(surface.counts, usable))
    while True:
        program = _grow(rng, surface, allowed, size or surface.size)
        if not required or any(surface.counts(each.form) for each in walk(program.main)):
            return program


def _grow(rng: random.Random, surface: Surface, allowed: frozenset[str], size: int) -> Program:
    is_module = rng.random() < MODULE_SHARE and "esm" in allowed
    allowed -= {"require" if is_module else "esm"}
    share = rng.choice(KEPT_SHARES)
    kept = {feature for feature in sorted(allowed) if rng.random() < share}
    forms = [form for form in surface.forms if features_of(form) <= allowed]
    favoured = [form for form in forms if features_of(form) <= kept]
    if any(form.holes and form.place is Place.ANYWHERE and not form.after for form in favoured):
        forms = favoured
    survives = rng.random() < SURVIVING_SHARE and features_of(SURVIVE) <= allowed
    opening = (Statement(SURVIVE, (), ()),) * survives
    grower = _Grower(rng, surface, forms, SURVIVE.template * survives)
    main = grower.block(rng.randint((size + 2) // 3, size), depth=0, abrupt=False)
    return Program(Block(opening + main.statements, prints=rng.random() < 0.5), is_module)


class _Grower:
    def __init__(self, rng: random.Random, surface: Surface, forms: list[Form], written: str):
        self.rng = rng
        self.surface = surface
        self.ration = surface.most
        self.forms = forms
        self.written = written

    def block(self, budget: int, depth: int, abrupt: bool) -> Block:
        statements: list[Statement] = []
        while budget > 0:
            places = {Place.ANYWHERE}
            if depth == 0:
                places.add(Place.TOP)
            if budget == 1 and (abrupt or (depth == 0 and statements)):
                places.add(Place.LAST)
            fitting = [f for f in self.forms if f.place in places and f.after in self.written]
            if not fitting:
                break
            [form] = self.rng.choices(fitting, [form.weight for form in fitting])
            picks = tuple(self.rng.choice(options) for options in form.choices)
            self.written += form.text(picks)
            if self.surface.counts(form):
                self.ration -= 1
                if self.ration == 0:
                    self.forms = list(itertools.filterfalse(self.surface.counts, self.forms))
            budget -= 1
            blocks = []
            for _ in range(form.holes):
                inner = int(self.rng.random() ** 2 * (budget + 1)) if depth < MAX_DEPTH else 0
                budget -= inner
                blocks.append(self.block(inner, depth + 1, form.abrupt))
            statements.append(Statement(form, picks, tuple(blocks)))
        return Block(tuple(statements))
