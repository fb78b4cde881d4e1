"""The generator and the shrinker, with no runtime."""

import re
import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from loop_harness import layout
from loop_harness.fuzz.forms import FORMS
from loop_harness.fuzz.forms.template import Place
from loop_harness.fuzz.generate import ALL, BASIC, SURFACES, generate
from loop_harness.fuzz.program import walk
from loop_harness.fuzz.shrink import shrink

seeds = st.integers(0, 10**9)


def test_a_seed_gives_the_same_program_in_every_process():
    script = "from loop_harness.fuzz.generate import generate as g\n"
    script += "print(*(g(seed).source for seed in range(30)), end='')"
    env = {"PYTHONHASHSEED": "7", "PYTHONPATH": str(layout.PACKAGE.parent)}
    other = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert other.stdout == " ".join(generate(seed).source for seed in range(30))


@given(seeds, st.sets(st.sampled_from(sorted(ALL))))
def test_a_program_uses_only_the_features_given(seed, features):
    assert set(generate(seed, features).features) <= features


def test_every_form_turns_up():
    programs = (generate(seed, size=60) for seed in range(400))
    seen = {statement.form for program in programs for statement in walk(program.main)}
    assert seen >= set(FORMS)


@given(seeds)
def test_a_plain_program_has_one_or_two_file_calls_and_never_blocks(seed):
    program = generate(seed, surface=SURFACES["plain"])
    assert len(re.findall(r"\bfs\.(?!close)", program.source)) in (1, 2)
    assert set(program.features) <= BASIC - {"atomics-wait", "refresh", "unref"}


@given(seeds)
def test_no_program_has_two_http_servers(seed):
    assert generate(seed, size=60).source.count("http.createServer") <= 1


def test_each_elapsed_program_reads_a_clock_and_every_kind_turns_up():
    programs = [generate(seed, surface=SURFACES["elapsed"]) for seed in range(100)]
    assert all("clock" in program.features for program in programs)
    labels = {each.form.label for program in programs for each in walk(program.main)}
    assert labels >= {"window", "rounding", "parity", "debounce", "throttle", "expiry"}


@given(seeds, st.sampled_from(sorted(SURFACES)), st.sets(st.sampled_from(sorted(ALL))))
def test_any_surface_can_be_generated_from_any_features(seed, name, features):
    assert set(generate(seed, features, 1, SURFACES[name]).features) <= features


def test_programs_are_nearly_all_different():
    assert len({generate(seed, BASIC).source for seed in range(300)}) > 295


@given(seeds)
def test_size_bounds_the_statements(seed):
    assert len(list(walk(generate(seed, BASIC, size=5).main))) in range(2, 6)


def test_shrinking_leaves_only_what_the_failure_needs():
    def fails(program):
        return "setImmediate(" in program.source and "fs.readFile(" in program.source

    failing = [program for seed in range(200) if fails(program := generate(seed, BASIC, 20))]
    assert len(failing) > 10
    for program in failing:
        small = shrink(program, fails)
        assert len(list(walk(small.main))) == 2
        assert "console.log" not in small.source
        assert "absent" not in small.source


@given(seeds)
def test_shrinking_never_moves_a_throw_into_a_block_that_it_could_wedge(seed):
    def check(program):
        for statement in walk(program.main):
            inner = [each for block in statement.blocks for each in block.statements]
            assert statement.form.abrupt or all(each.form.place is not Place.LAST for each in inner)
        return False

    shrink(generate(seed), check)
