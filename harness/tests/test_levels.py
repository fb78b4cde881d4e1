import os

import pytest

from loop_harness import layout, oracle
from loop_harness.gate import diagnoses
from loop_harness.suite import case, faults, levels

FAULTS = {fault.name: fault for fault in faults.load()}
PROGRAMS = ["fs.stat(f)", "setTimeout(f).unref()", "t[Symbol.dispose]()", "http.get(f)"]
BUILDS_A_MODEL = pytest.mark.skipif("LOOP_ORACLE_BIN" in os.environ, reason="needs ./dev build")


def relabelled(write, name, level, edit=";"):
    """With an edit, the library of diagnoses does not know it, and so it is run."""
    source = (layout.CASES / f"{name}.js").read_text() + edit
    return write(f"{name}.js", source.replace("level: observed", f"level: {level}"))


def test_every_rule_has_a_level():
    assert {rule["level"] for rule in oracle.rules().values()} == set(case.LEVELS)


@pytest.mark.parametrize(
    ("fault", "name"),
    [
        ("unreferenced-immediate-never-runs", "unref/immediate-keeps-its-place"),
        pytest.param("timer-jumps-its-list", "timers/same-delay-in-order", marks=BUILDS_A_MODEL),
    ],
)
def test_a_case_that_claims_too_much_is_a_finding(harness, write, fault, name):
    honest = harness("faults", "--levels", fault, "--cases", relabelled(write, name, "observed"))
    assert honest.returncode == 0
    run = harness("faults", "--levels", fault, "--cases", relabelled(write, name, "documented"))
    assert run.returncode == 1
    assert f"LEVEL    {name} is documented, but the rule is observed: " in run.stdout


def test_no_fault_is_on_record_as_failing_a_stronger_case():
    library, cases, rules = diagnoses.load(), case.discover(), oracle.rules()
    for fault in FAULTS.values():
        stronger = levels.stronger_cases(rules[fault.rule]["level"], cases)
        found, _ = levels.on_record(fault, stronger, library)
        assert [(fault.name, breach.case.name) for breach in found] == []


def test_only_what_the_library_lacks_is_left_to_run(write):
    fault, library = FAULTS["timer-jumps-its-list"], diagnoses.load()
    name = "timers/same-delay-in-order"
    known, edited = (case.load(relabelled(write, name, "documented", edit)) for edit in ("", ";"))
    found, left = levels.on_record(fault, [known, edited], library)
    assert ([breach.case for breach in found], left) == ([known], [edited])
    changed = faults.Fault(fault.name, fault.rule, faults.Preload(""))
    assert levels.on_record(changed, [known], library) == ([], [known])


def test_only_stronger_cases_are_held_against_a_fault(tmp_path):
    cases = [case.Case(level, tmp_path, "", level=level) for level in (*case.LEVELS, "")]
    stronger = [[c.name for c in levels.stronger_cases(level, cases)] for level in case.LEVELS]
    assert stronger == [[], ["spec"], ["spec", "documented"]]


@pytest.mark.parametrize(
    ("code", "reached"),
    [
        ("patch(fs, 'stat', (real) => setImmediate(real));", ["fs.stat(f)"]),
        ("Timeout.unref = () => {};", ["setTimeout(f).unref()"]),
        ("Timeout[Symbol.dispose] = () => {};", ["t[Symbol.dispose]()"]),
        ("patch(require('net'), 'stat', f);", ["http.get(f)"]),
        ("delays((ms) => ms + 1);", ["setTimeout(f).unref()"]),
        ("setImmediate(f);", PROGRAMS),
    ],
)
def test_a_preload_reaches_the_cases_that_name_what_it_patches(tmp_path, code, reached):
    cases = [case.Case(each, tmp_path / "a.js", f"/* stat unref */ {each}") for each in PROGRAMS]
    assert [each.name for each in levels.within_reach(faults.Preload(code), cases)] == reached


def test_the_harmless_variants_break_only_observed_rules():
    harmless = (faults.FOLDER / "preloads-harmless.yaml").read_text()
    rules = oracle.rules()
    found = {rules[each.rule]["level"] for each in FAULTS.values() if f" {each.name}:" in harmless}
    assert found == {"observed"}
