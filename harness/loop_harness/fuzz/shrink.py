"""Makes a failing program as small as it can be while it still fails."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from loop_harness.fuzz.forms.template import Place
from loop_harness.fuzz.program import Block, Program, Statement, features_of, walk


def shrink(program: Program, fails: Callable[[Program], bool]) -> Program:
    """A program for which `fails` holds, and holds for none of its simplifications."""
    tried = {program}
    while True:
        for candidate in _simpler_programs(program):
            if candidate not in tried:
                tried.add(candidate)
                if fails(candidate):
                    program = candidate
                    break
        else:
            return program


def _simpler_programs(program: Program) -> Iterator[Program]:
    """Those with less structure come first, the smallest of them at the front."""
    pruned = [replace(program, main=main) for main in _variants(program.main, _pruned)]
    yield from sorted(pruned, key=lambda candidate: len(candidate.source))
    if program.is_module and not any("esm" in features_of(s.form) for s in walk(program.main)):
        yield replace(program, is_module=False)
    for main in _variants(program.main, _plainer):
        yield replace(program, main=main)


def _variants(block: Block, change: Callable[[Block], Iterator[Block]]) -> Iterator[Block]:
    """The block with `change` made to itself or to one block inside it."""
    yield from change(block)
    for index, statement in enumerate(block.statements):
        for hole, inner in enumerate(statement.blocks):
            for variant in _variants(inner, change):
                blocks = (*statement.blocks[:hole], variant, *statement.blocks[hole + 1 :])
                yield _spliced(block, index, replace(statement, blocks=blocks))


def _spliced(block: Block, index: int, *statements: Statement) -> Block:
    before, after = block.statements[:index], block.statements[index + 1 :]
    return replace(block, statements=(*before, *statements, *after))


def _pruned(block: Block) -> Iterator[Block]:
    for index, statement in enumerate(block.statements):
        yield _spliced(block, index)
        for inner in statement.blocks:
            # A throw stays where it is: elsewhere it could leave a handle open for ever.
            lifted = [s for s in inner.statements if s.form.place is not Place.LAST]
            if lifted:
                yield _spliced(block, index, *lifted)


def _plainer(block: Block) -> Iterator[Block]:
    if block.prints:
        yield replace(block, prints=False)
    for index, statement in enumerate(block.statements):
        for choice, options in enumerate(statement.form.choices):
            picks = (*statement.picks[:choice], options[0], *statement.picks[choice + 1 :])
            yield _spliced(block, index, replace(statement, picks=picks))
