"""Grows a program from a seed."""

import random
from collections.abc import Iterable

from loop_harness.fuzz.forms import FORMS, SURVIVE, Form, Place
from loop_harness.fuzz.program import Block, Program, Statement, features_of
from loop_harness.suite.features import BASIC

ALL = frozenset().union(*map(features_of, FORMS))
SURFACES = {"basic": BASIC, "all": ALL}

DEFAULT_SIZE = 16
MAX_DEPTH = 4
MODULE_SHARE = 0.2
SURVIVING_SHARE = 0.3
# Most programs leave some features out, so that the rarer ones get to meet each other.
KEPT_SHARES = (0.5, 0.75, 1.0)


def generate(seed: int, features: Iterable[str] = ALL, size: int = DEFAULT_SIZE) -> Program:
    """The program of this seed, with about `size` statements at most, using only `features`."""
    rng = random.Random(seed)
    allowed = frozenset(features)
    is_module = rng.random() < MODULE_SHARE and "esm" in allowed
    allowed -= {"require" if is_module else "esm"}
    share = rng.choice(KEPT_SHARES)
    kept = {feature for feature in sorted(allowed) if rng.random() < share}
    forms = [form for form in FORMS if features_of(form) <= allowed]
    favoured = [form for form in forms if features_of(form) <= kept]
    if any(form.holes and form.place is Place.ANYWHERE and not form.after for form in favoured):
        forms = favoured
    survives = rng.random() < SURVIVING_SHARE and features_of(SURVIVE) <= allowed
    opening = (Statement(SURVIVE, (), ()),) * survives
    grower = _Grower(rng, forms, SURVIVE.template * survives)
    main = grower.block(rng.randint((size + 2) // 3, size), depth=0, abrupt=False)
    return Program(Block(opening + main.statements, prints=rng.random() < 0.5), is_module)


class _Grower:
    def __init__(self, rng: random.Random, forms: list[Form], written: str):
        self.rng = rng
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
            budget -= 1
            blocks = []
            for _ in range(form.holes):
                inner = int(self.rng.random() ** 2 * (budget + 1)) if depth < MAX_DEPTH else 0
                budget -= inner
                blocks.append(self.block(inner, depth + 1, form.abrupt))
            statements.append(Statement(form, picks, tuple(blocks)))
        return Block(tuple(statements))
