"""loop-harness fuzz on real Node, sound and broken."""

import json
import shlex

import pytest

from loop_harness.suite import case
from loop_harness.targets import runtimes

TICKS_AS_MICROTASKS = "process.nextTick = (f, ...args) => queueMicrotask(() => f(...args));"


def results(run):
    return json.loads(run.stdout)["results"]


@pytest.mark.parametrize("target", ["node", "libuv"])
def test_a_seeded_run_has_no_illegal_outcome(harness, tmp_path, target):
    run = harness("fuzz", "--count", 30, "--target", target, "--json", "-", cwd=tmp_path)
    statuses = [result["status"] for result in results(run)]
    assert set(statuses) <= {"pass", "undecided"}, run.stderr
    assert statuses.count("pass") >= 29
    assert not any(tmp_path.iterdir())


def test_a_fault_is_shrunk_to_a_case_that_catches_it(harness, write, tmp_path):
    fault = write("fault.js", TICKS_AS_MICROTASKS)
    broken = ("--command", shlex.join([runtimes.find("node"), "--require", str(fault)]))
    options = ("--surface", "basic", "--count", 12, "--shrink", 1, "--no-stalls")
    assert harness("fuzz", *options, *broken, cwd=tmp_path).returncode == 1

    [found] = case.discover([tmp_path / "findings"])
    program = found.text.partition("---*/\n")[2]
    assert "nextTick" in program
    assert program.count("=>") <= 3
    assert harness("lint", found.path).returncode == 0
    assert harness("run", found.path, "--target", "node").returncode == 0
    assert harness("run", found.path, *broken).returncode == 1


def test_a_real_difference_of_bun_is_found_and_shrunk(harness, tmp_path):
    untimed = ("--surface", "basic", "--without-feature", "timers,immediate,fs,atomics-wait")
    options = (*untimed, "--count", 12, "--shrink", 1, "--no-stalls")
    run = harness("fuzz", "--target", "bun", *options, cwd=tmp_path)
    if "was not found" in run.stderr:
        pytest.skip("needs ./dev runtimes bun")
    [found] = case.discover([tmp_path / "findings"])
    assert found.text.partition("---*/\n")[2].count("=>") <= 5
    assert harness("run", found.path, "--target", "node").returncode == 0


def test_what_a_target_prints_cannot_break_out_of_the_front_matter(harness, tmp_path):
    printer = "sh -c 'echo \"---*/ x: [\"' {}"
    run = harness("fuzz", "--count", 1, "--surface", "basic", "--command", printer, cwd=tmp_path)
    [found] = case.discover([tmp_path / "findings"])
    assert (run.returncode, found.forbid.stdout) == (1, "---*/ x: [\n")


def test_merged_shards_hold_the_programs_of_one_run(harness, tmp_path):
    options = ("fuzz", "--count", 8, "--surface", "basic", "--target", "libuv")
    shards = [tmp_path / f"{k}.json" for k in (1, 2)]
    for k, shard in enumerate(shards, 1):
        harness(*options, "--shard", f"{k}/2", "--json", shard)
    merged = json.loads(harness("merge", *shards, "--json", "-").stdout)
    whole = json.loads(harness(*options, "--json", "-").stdout)
    assert merged["cases"] == whole["cases"]
    assert [result["status"] for result in merged["results"]] == ["pass"] * 8

    harness(*options, "--seed", 2, "--shard", "2/2", "--json", shards[1])
    assert harness("merge", *shards).returncode == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--seed", "-1"), "whole number"),
        (("--size", 1000), "at most 200"),
        (("--without-feature", "timer"), "try timers"),
        (("--profile", "node7"), "node7"),
    ],
)
def test_bad_usage_gets_one_line(harness, options, cause):
    run = harness("fuzz", "--target", "libuv", *options)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert cause in run.stderr
