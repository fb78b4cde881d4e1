"""Failures are sorted into causes, and no rule is named without evidence."""

import json
import sys
import tomllib
from dataclasses import replace

import pytest
import yaml
from gate_helpers import RIGHT, TICK_FIRST, WRONG, call, run, shell

from loop_harness import layout
from loop_harness.gate import causes, diagnoses, record
from loop_harness.gate.diagnoses import Diagnosis
from loop_harness.gate.record import CaseInfo, Record, Result, Shard, TargetInfo
from loop_harness.suite import case, faults

KNOWN_FAULT = "Promise.all = ((all) => (list) => all.call(Promise, list).then())(Promise.all);"


def info(name, rule, code):
    text = f"/*---\nrule: {rule}\nforbid: [b, a]\n---*/\n{code}; '{name}';"
    return CaseInfo(name, f"{name}.js", claim=f"Claim {name}.", rule=rule, text=text)


# Twenty rules of ten cases. The first case of each calls refresh().
SUITE = [
    info(f"r{rule}/{n}", f"rule-{rule}", "work()" if n else "timer.refresh()")
    for rule in range(20)
    for n in range(10)
]
SWAPPED = [f"r0/{n}" for n in range(1, 5)] + ["r1/1"]


def key(name):
    return next(diagnoses.case_key(each.file, each.text) for each in SUITE if each.name == name)


@pytest.fixture
def library(monkeypatch):
    wrong = {key(name): [diagnoses.outcome_key("b\na\n", 0)] for name in SWAPPED}
    fault = Diagnosis("swap", "rule-0", "a and b were swapped", wrong=wrong)
    monkeypatch.setattr(causes, "_library", lambda: [fault])


def ran(wrong, cases=SUITE, **members):
    """A record in which these cases printed that, and the others passed."""
    results = [Result(each.name, each.file, "t", "pass", "a\nb\n", 0) for each in cases]
    results = [
        replace(r, **{"status": "fail", "stdout": wrong[r.case], "rule": "a guess", **members})
        if r.case in wrong
        else r
        for r in results
    ]
    return Record(results, [TargetInfo("t")], list(cases))


def explained(*arguments, **members):
    causes.explain(outcome := ran(*arguments, **members))
    blamed = sorted(name for cause in outcome.causes for name in cause.cases)
    assert blamed == sorted(result.case for result in outcome.results if result.wrong)
    return outcome


def test_the_outcomes_of_a_known_fault_are_explained_by_it(library):
    outcome = explained(dict.fromkeys(SWAPPED, "b\na\n"))
    (cause,) = outcome.causes
    assert (cause.summary, cause.rule) == ("It behaves as if a and b were swapped.", "rule-0")
    assert (cause.target, cause.smallest) == ("t", "r0/1")
    assert {result.rule for result in outcome.results if result.wrong} == {"rule-0"}


def test_a_fault_is_not_blamed_if_the_target_passes_cases_that_it_fails(library):
    (cause,) = explained(dict.fromkeys(SWAPPED[:2], "b\na\n")).causes
    assert (cause.kind, cause.rule) == ("rule", "rule-0")


def test_a_fault_is_not_blamed_for_other_outcomes_or_for_edited_cases(library):
    assert [c.kind for c in explained(dict.fromkeys(SWAPPED, "b\n")).causes] == ["rule"]
    edited = [replace(each, text=each.text + " more();") for each in SUITE]
    assert {c.kind for c in explained(dict.fromkeys(SWAPPED, "b\na\n"), edited).causes} == {"rule"}


def test_front_matter_and_line_ends_are_no_edit():
    other = TICK_FIRST.replace("documented", "observed").replace("\n", "\r\n")
    assert diagnoses.case_key("a.js", other) == diagnoses.case_key("x/b.js", TICK_FIRST)
    assert diagnoses.case_key("a.mjs", TICK_FIRST) != diagnoses.case_key("a.js", TICK_FIRST)


def test_failures_that_share_an_api_and_no_rule_get_no_rule(library):
    outcome = explained({f"r{rule}/0": "b\n" for rule in range(15)})
    (cause,) = outcome.causes
    assert cause.summary.startswith("It goes wrong in programs that use refresh()")
    assert {cause.rule, *(result.rule for result in outcome.results)} == {""}


def test_a_gross_fault_in_one_api_is_not_split_into_the_small_ones_that_it_mimics(monkeypatch):
    suite = [
        info(f"r{n // 4}/{n}", f"rule-{n // 4}", "setImmediate()" * (n < 80)) for n in range(200)
    ]
    outcomes = {each.name: "b\na\n" for each in suite[:40]}
    monkeypatch.setattr(causes, "_library", list)
    assert [cause.name for cause in explained(outcomes, suite).causes] == ["setImmediate"]


def test_two_unrelated_faults_give_two_causes(library):
    other = [f"r7/{n}" for n in range(1, 7)]
    found = explained(dict.fromkeys(SWAPPED + other, "b\na\n")).causes
    assert [(c.rule, c.cases) for c in found] == [("rule-7", other), ("rule-0", SWAPPED)]


def test_scattered_failures_are_unexplained(library):
    (cause,) = explained({f"r{rule}/9": "b\n" for rule in range(2, 12)}).causes
    assert (cause.kind, cause.rule) == ("unexplained", "")


def test_no_cause_is_hidden_however_many_there_are(library):
    outcome = ran({each.name: "" for each in SUITE[:40]}, exit_code=1)
    for number, result in enumerate(outcome.results[:40]):
        result.stderr = f"ReferenceError: f{number} is not defined"
    causes.explain(outcome)
    assert [cause.kind for cause in outcome.causes] == ["symptom"] * 40


def test_a_loop_with_many_faults_has_its_small_differences_grouped_by_topic(library):
    # Each topic has two rules of eight cases.
    suite = [info(f"t{n // 16}/{n % 16}", f"rule-{n // 8}", "work()") for n in range(1600)]
    wrong = {f"t{topic}/{n}": "b\na\n" for topic in range(9) for n in range(8)}
    wrong |= {f"t9/{n}": "b\na\n" for n in (0, 1, 8)}  # Of two rules.
    wrong |= {f"t10/{n}": "" for n in range(8)}  # Not in the way that the rule forbids.
    wrong["t11/0"] = "b\na\n"
    found = {c.cases[0]: (c.kind, c.rule, len(c.cases)) for c in explained(wrong, suite).causes}
    assert found == {f"t{topic}/0": ("rule", f"rule-{2 * topic}", 8) for topic in range(9)} | {
        "t9/0": ("topic", "", 3),
        "t10/0": ("topic", "", 8),
        "t11/0": ("unexplained", "", 1),
    }


def test_a_lone_failure_gets_the_one_fault_that_gives_it(monkeypatch):
    outcomes = {key("r3/3"): [diagnoses.outcome_key("x\n", 0)]}
    fault = Diagnosis("lone", "rule-3", "this were lost", wrong=outcomes)
    monkeypatch.setattr(causes, "_library", lambda: [fault])
    wrong = {f"r7/{n}": "b\na\n" for n in range(1, 7)} | {"r3/3": "x\n"}
    assert explained(wrong).causes[1].summary == "It behaves as if this were lost."


def test_a_signal_that_the_program_sends_itself_is_no_crash(library):
    suite = [info("a/own", "r", "process.kill(pid, 'SIGHUP')"), info("a/other", "r", "work()")]
    outcome = explained({each.name: "" for each in suite}, suite, status="crash", exit_code=-1)
    assert [c.cases for c in outcome.causes if c.kind == "symptom"] == [["a/other"]]


@pytest.mark.parametrize(
    ("printed", "words"), [("", "prints nothing"), ("> a\n", "fails nearly every case")]
)
def test_a_target_that_fails_everything_has_one_cause(library, printed, words):
    (cause,) = explained({each.name: printed for each in SUITE}).causes
    assert (words in cause.summary, cause.rule) == (True, "")


def test_a_new_failure_is_not_lost_among_expected_ones(library):
    outcome = ran(dict.fromkeys(SWAPPED, "b\na\n"), status="expected-fail")
    outcome.results[9] = replace(outcome.results[9], status="fail", stdout="b\na\n")
    causes.explain(outcome)
    assert [cause.cases for cause in outcome.causes] == [["r0/9"], SWAPPED]


@pytest.mark.parametrize(
    ("script", "summary"),
    [
        (
            "echo 'ReferenceError: setTimeout is not defined' >&2; exit 1",
            "It dies of ReferenceError: setTimeout is not defined.",
        ),
        ("kill -SEGV $$", "It crashes: died of signal 11 (Segmentation fault)."),
        ("echo hello", "These failures are unexplained."),
    ],
)
def test_what_is_no_matter_of_order_gets_no_rule(write, script, summary):
    done = run(write("c/a.js", TICK_FIRST), "--command", shell(script))
    (cause,) = done.record["causes"]
    assert (cause["summary"], cause["rule"], done.results[0]["rule"]) == (summary, "", "")
    assert "ticks-before" not in done.err


def test_the_terminal_shows_only_the_smallest_of_many_failures(write, tmp_path):
    for number in range(8):
        write(f"c/{number}.js", TICK_FIRST + ";" * (8 - number))
    out = call("run", tmp_path / "c", "--command", shell(WRONG)).out
    assert out.startswith("8 failures, 1 cause\n")
    assert [line for line in out.splitlines() if "FAIL" in line] == ["FAIL c/7 on command"]
    assert "c/0 c/1 c/2" in out
    assert call("run", tmp_path / "c", "--command", shell(WRONG), "-v").out.count("FAIL") == 8


def test_expectations_take_the_cause_as_a_reason_and_keep_the_users(write, tmp_path):
    for name in "abcd":
        write(f"c/{name}.js", TICK_FIRST)
    stock = 'drain-repeats: line 2 is "job", where only "tick" can come'
    outdated = "It behaves as if ticks ran newest first."
    entries = {"c/a": stock, "c/b": f"{outdated} See bug 812.", "c/d": outdated}
    entries = {name: {"reason": r, "outcomes": [["job", "tick"]]} for name, r in entries.items()}
    known = write("known.yml", yaml.dump({"cases": entries}))
    options = (tmp_path / "c", "--expectations", known, "--command")
    done = run(*options, shell(WRONG), "--update-expectations", "--repeat=1")
    (cause,) = done.record["causes"]
    reasons = [(n, e["reason"]) for n, e in yaml.safe_load(known.read_text())["cases"].items()]
    assert reasons == [
        *((name, cause["summary"]) for name in ("c/a", "c/c", "c/d")),
        ("c/b", f"{outdated} See bug 812."),
    ]
    assert run(*options, shell(RIGHT)).record["causes"] == []


def test_compare_gives_the_causes_of_what_changed_alone(library, tmp_path):
    always, gone = {"r3/1": "x\n"}, {f"r7/{n}": "b\na\n" for n in range(1, 7)}
    record.save(ran(always | gone), old := tmp_path / "old.json")
    record.save(ran(always | dict.fromkeys(SWAPPED, "b\na\n")), new := tmp_path / "new.json")
    found = json.loads(call("compare", old, new, "--json", "-").out)
    assert [(c["change"], c["rule"], c["cases"]) for c in found["causes"]] == [
        ("broken", "rule-0", SWAPPED),
        ("fixed", "rule-7", list(gone)),
    ]
    out = call("compare", old, new).out
    assert "broken: 5 failures, 1 cause\nfixed: 6 failures, 1 cause\n" in out
    assert "BROKEN 5 cases on t: It behaves as if a and b were swapped." in out


def test_merge_weighs_the_evidence_of_all_shards(library, tmp_path):
    wrong = dict.fromkeys(SWAPPED, "b\na\n")
    for index in (1, 2):
        shard = replace(explained(wrong, SUITE[index - 1 :: 2]), shard=Shard(index, 2, ""))
        record.save(shard, tmp_path / f"{index}.json")
    merged = call("merge", tmp_path / "1.json", tmp_path / "2.json", "--json", "-")
    assert [cause["cases"] for cause in json.loads(merged.out)["causes"]] == [SWAPPED]


def test_records_of_two_targets_join_with_their_causes(library):
    first, second = (explained(dict.fromkeys(SWAPPED, "b\na\n")) for _ in range(2))
    second.causes[0].target = "other"
    assert [cause.target for cause in record.joined([first, second]).causes] == ["t", "other"]


def test_a_real_faulty_node_is_recognised(write):
    command = f"node --require {write('fault.cjs', KNOWN_FAULT)} {{}}"
    (cause,) = run(*layout.CASES.glob("promises/all-*.js"), "--command", command).record["causes"]
    assert cause["summary"] == "It behaves as if Promise.all() took one more microtask turn."


def test_the_library_knows_most_of_the_suite():
    """If not, run ./dev diagnoses. Until then, new cases only go without a diagnosis."""
    known = set(diagnoses.load().cases)
    suite = [diagnoses.case_key(each.path, each.text) for each in case.discover()]
    assert sum(key in known for key in suite) > len(suite) / 2


def test_each_fault_has_a_sentence():
    sentences = tomllib.loads((faults.FOLDER / "sentences.toml").read_text())
    assert sentences.keys() == {fault.name for fault in faults.load()}


def test_updating_the_library_keeps_what_still_holds():
    sys.path.append(str(layout.ROOT / "tools"))
    from write_diagnoses import carried_over

    same, edited = faults.load()[:2]
    old = carried_over(diagnoses.Library(), [same, edited], ["gone", "kept"])
    for each in old.faults:
        each.tried, each.wrong = 2, {"gone": ["1"], "kept": ["2"]}
    new = carried_over(old, [same, replace(edited, change=faults.Preload("x"))], ["new", "kept"])
    assert new.cases == ["kept", "new"]
    assert [(each.tried, each.wrong) for each in new.faults] == [(1, {"kept": ["2"]}), (0, {})]
