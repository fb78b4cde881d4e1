import os

import pytest

from loop_harness import layout, oracle
from loop_harness.errors import UserError
from loop_harness.suite import faults

ALL = faults.load()


def test_every_rule_has_a_fault_and_every_fault_a_rule():
    assert {fault.rule for fault in ALL} == set(oracle.rules())
    assert len({fault.name for fault in ALL}) == len(ALL)


def test_every_replacement_still_applies():
    replacements = [each.change for each in ALL if isinstance(each.change, faults.Replacement)]
    assert replacements
    for change in replacements:
        assert change.applied() != change.file.read_text()


def test_a_faulty_node_is_caught(harness):
    run = harness("faults", "microtask-one-turn-late", "--cases", layout.CASES / "microtasks")
    assert "caught   microtask-one-turn-late (microtasks-in-order)" in run.stdout
    assert run.returncode == 0


@pytest.mark.skipif("LOOP_ORACLE_BIN" in os.environ, reason="it links against ./dev build")
def test_a_faulty_model_is_caught_by_the_right_case_alone(harness):
    cases = [f"--cases={layout.CASES}/timers/{name}.js" for name in ("zero-is-one", "nan-is-one")]
    run = harness("faults", "newer-list-wins-a-tie", *cases)
    assert (run.returncode, run.stdout.split()[0]) == (1, "SURVIVED")
    cases.append(f"--cases={layout.CASES}/timers/equal-deadlines-keep-their-order.js")
    run = harness("faults", "newer-list-wins-a-tie", "--all", *cases)
    assert run.returncode == 0
    assert [line.split()[0] for line in run.stdout.splitlines()[1:-1]] == [
        "timers/equal-deadlines-keep-their-order:"
    ]


def test_a_preload_that_cannot_start_is_an_error_and_no_catch(tmp_path):
    broken = faults.Fault("broken", "clear-cancels", faults.Preload("missing();"))
    with pytest.raises(UserError, match="cannot preload broken: ReferenceError"):
        faults.build(broken, tmp_path)


def test_an_unknown_fault_is_bad_usage(harness):
    run = harness("faults", "no-such-fault")
    assert (run.returncode, run.stdout) == (2, "")
