"""Known failures: new, changed and fixed results fail, and unsteady ones do not flake."""

import pytest
from gate_helpers import RIGHT, TICK_FIRST, WRONG, call, in_turn, refused, run, shell
from hypothesis import given, settings
from hypothesis import strategies as st

from loop_harness.gate import expectations

CHARACTERS = "ay1 \t\r\0\x1b\x85\u2028\ufeff:,[]{}#&*!|>'\"%@`~-?<=\\я字😀"
PINNED = "cases:\n  ticks/first:\n    reason: bug 7\n    outcomes: [job, tick]\n"


@pytest.fixture
def gate(write, tmp_path):
    case = write("ticks/first.js", TICK_FIRST)
    options = ("--jobs", 1, "--expectations", tmp_path / "known.yml")
    return lambda command, *more: run(case, "--command", command, *options, *more)


@pytest.mark.parametrize(
    ("known", "script", "status", "result"),
    [
        (PINNED, WRONG, 0, "expected-fail"),
        ("", WRONG, 1, "fail"),
        (PINNED, "echo job", 1, "fail"),
        (PINNED, f"{WRONG}; exit 1", 1, "fail"),
        (PINNED.replace("[job, tick]", "[[job, a], [job, b]]"), WRONG, 0, "expected-fail"),
        (PINNED.replace("[job, tick]", "[[a, tick], [b, tick]]"), WRONG, 1, "fail"),
        (PINNED, RIGHT, 1, "unexpected-pass"),
        (PINNED + "    flaky: true\n", RIGHT, 0, "pass"),
        (PINNED + "    flaky: true\n", "echo job", 1, "fail"),
        ("\ufeff" + PINNED.replace("\n", " \r\n"), WRONG, 0, "expected-fail"),
    ],
)
def test_each_kind_of_result(gate, write, known, script, status, result):
    write("known.yml", known)
    ran = gate(shell(script))
    assert (ran.status, ran.statuses) == (status, [result])


def test_update_pins_the_new_outcome_and_keeps_reasons_and_other_entries(gate, write):
    path = write("known.yml", PINNED + "  not/run:\n    reason: other\n    outcomes: [x]\n")
    assert gate(shell("printf job; exit 4"), "--update-expectations").status == 0
    entries = expectations.load(path).cases
    assert entries["ticks/first"] == expectations.Entry(
        "bug 7", frozenset({("job", "<no newline>", "<exit 4>")})
    )
    assert gate(shell(RIGHT), "--update-expectations").status == 0
    assert list(expectations.load(path).cases) == ["not/run"]


def test_a_target_that_is_sometimes_wrong_is_learnt_as_flaky(gate, tmp_path):
    unsteady = in_turn(tmp_path, RIGHT, RIGHT, WRONG)
    gate(unsteady, "--update-expectations")
    assert expectations.load(tmp_path / "known.yml").cases["ticks/first"].flaky
    assert [gate(unsteady).status for _ in range(3)] == [0, 0, 0]


def test_a_rare_pass_or_another_wrong_order_does_not_flake(gate, write, tmp_path):
    write("known.yml", PINNED)
    assert gate(in_turn(tmp_path, RIGHT, WRONG)).status == 0
    assert gate(in_turn(tmp_path, "echo job", WRONG)).status == 0
    assert gate(in_turn(tmp_path, "kill -SEGV $$", WRONG)).statuses == ["crash"]


def test_a_flaky_feature_excuses_only_what_also_passes(gate, write, tmp_path):
    path = write("known.yml", "flaky-features:\n  fs: threads\n")
    assert gate(in_turn(tmp_path, WRONG, RIGHT)).statuses == ["fail"]
    write("known.yml", "flaky-features:\n  next-tick: threads\n")
    assert gate(in_turn(tmp_path, WRONG, RIGHT)).statuses == ["expected-fail"]
    assert gate(shell(WRONG)).statuses == ["fail"]
    gate(shell(RIGHT), "--update-expectations", "--repeat", 1)
    assert expectations.load(path) == expectations.Known({}, {"next-tick": "threads"})


def test_a_flood_is_pinned_by_its_first_wrong_line(gate, tmp_path):
    gate(shell("yes flood"), "--update-expectations", "--repeat", 1)
    assert "[flood, <killed>]" in (tmp_path / "known.yml").read_text()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (PINNED.replace("reason", "reson"), 3, "unknown key 'reson'"),
        (PINNED.replace("    reason: bug 7\n", ""), 3, "needs a reason"),
        (PINNED.replace("[job, tick]", "job"), 4, "expected a list"),
        (PINNED + "    flaky: maybe\n", 5, "true or false"),
        (PINNED + PINNED.removeprefix("cases:\n"), 5, "given twice"),
        (PINNED.replace("bug 7", "'bug 7"), 3, "end of stream"),
        (PINNED.replace("bug 7", "\0"), 3, "control characters"),
        ("\nformat: 2\nlater: key\n", 2, "only format 1"),
        ("[" * 100_000, 1, "nested too deeply"),
    ],
    ids=range(9),
)
def test_a_mistyped_file_is_refused_with_its_line_and_left_alone(write, text, line, cause):
    path, case = write("known.yml", text), write("a.js", "")
    options = ("--command", "true", "--expectations", path, "--update-expectations")
    refused(call("run", case, *options), f"known.yml:{line}:", cause)
    assert path.read_text() == text


def test_a_mistyped_path_is_not_an_empty_list(write, tmp_path):
    options = ("--command", "true", "--expectations", tmp_path / "typo.yml")
    refused(call("run", write("a.js", ""), *options), "typo.yml")


@settings(max_examples=25)
@given(
    st.text(CHARACTERS, max_size=200),
    st.lists(st.lists(st.text(CHARACTERS), max_size=4), min_size=1, max_size=3),
)
def test_any_output_survives_the_file(tmp_path_factory, name, outcomes):
    path = tmp_path_factory.getbasetemp() / "round-trip.yml"
    entries = expectations.Known({name: expectations.Entry("why", frozenset(map(tuple, outcomes)))})
    expectations.save(path, entries)
    assert expectations.load(path) == entries
