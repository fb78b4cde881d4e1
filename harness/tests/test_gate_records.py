"""Records, and what is made of several: shards, comparisons and bisection."""

import json
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from gate_helpers import RACE, RIGHT, TICK_FIRST, WRONG, call, refused, run, shell

from loop_harness.gate import record
from loop_harness.gate.record import Record, Result

FORMAT_1 = Path(__file__).with_name("format1")


def saved(path, target="t", **outcomes):
    results = [
        Result(name, f"{name}.js", target, status, stdout, 0)
        for name, (status, stdout) in outcomes.items()
    ]
    record.save(Record(results), path)
    return path


def test_files_of_format_1_still_open():
    """These three are never regenerated: users have their like on disk."""
    old = record.load(FORMAT_1 / "record.json").results[0]
    options = ("--expectations", FORMAT_1 / "expectations.yml", "--command", shell(WRONG))
    new = run(FORMAT_1 / "tick-first.js", *options).results[0]
    assert (old.case, old.status, old.stdout) == (new["case"], "expected-fail", new["stdout"])
    assert (new["status"], new["reason"]) == ("expected-fail", old.reason)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: text.index('"case": "b"')], ":4: truncated"),
        (lambda text: text.replace('"format": 1', '"format": 2'), ":1: format: 2 is newer"),
        (lambda text: text.replace('"fail"', '"meh"'), ":4: results.1.status: expected one of"),
        (lambda text: text.replace('"case": "b",', ""), ":4: results.1: case is missing"),
        (lambda text: "[]", ":1: not a record"),
        (lambda text: "[" * 100_000, ":1: not a record"),
    ],
)
def test_a_bad_record_is_refused_with_its_line(tmp_path, spoil, cause):
    path = saved(tmp_path / "r.json", a=("pass", ""), b=("fail", ""))
    path.write_text(spoil(path.read_text()))
    refused(call("compare", path, path), f"r.json{cause}")


def test_a_full_disk_leaves_the_old_files_whole(harness, write, tmp_path):
    case = write("c/a.js", TICK_FIRST)
    old = {write("out/r.json", "old"): "old", write("out/known.yml", "cases:\n"): "cases:\n"}

    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 17, 1 << 17))

    long_lines = shell("for n in 1 2 3; do printf '%16000s\\n' | tr ' ' '\\001'; done")
    for options in (
        ["--json", tmp_path / "out/r.json"],
        ["--expectations", tmp_path / "out/known.yml", "--update-expectations", "--repeat=1"],
    ):
        ran = harness("run", case, "--command", long_lines, *options, preexec_fn=small_disk)
        assert (ran.returncode, "cannot write" in ran.stderr) == (2, True), ran.stderr
    assert {path: path.read_text() for path in (tmp_path / "out").iterdir()} == old


def test_a_kill_while_writing_leaves_the_old_file_whole(write):
    path = write("r.json", "old")
    script = f"""
import os; from loop_harness.support import files
os.fsync = lambda _: os.kill(os.getpid(), 9)
files.write_text({str(path)!r}, "new")"""
    env = {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.call([sys.executable, "-c", script], env=env) == -9
    assert path.read_text() == "old"


def test_compare_lists_each_kind_and_fails_only_on_a_regression(tmp_path):
    same = {"race": ("pass", "a\n"), "known": ("fail", "x\n")}
    old = saved(
        tmp_path / "old.json",
        **same,
        **{"b": ("pass", ""), "f": ("expected-fail", ""), "c": ("fail", "x"), "r": ("pass", "")},
        lost=("pass", ""),
    )
    new = saved(
        tmp_path / "new.json",
        "renamed",
        **{"race": ("pass", "b\n"), "known": ("expected-fail", "x\n"), "lost": ("skip", "")},
        **{"b": ("crash", ""), "f": ("unexpected-pass", ""), "c": ("fail", "y"), "a": ("pass", "")},
    )
    ran = call("compare", old, new, "--json", "-")
    assert ran.status == 1
    assert [(row["case"], row["kind"]) for row in json.loads(ran.out)["changes"]] == [
        ("b", "broken"),
        ("lost", "broken"),
        ("f", "fixed"),
        ("c", "changed"),
        ("a", "added"),
        ("r", "removed"),
    ]
    assert "2 broken, 1 fixed, 1 changed, 1 added, 1 removed" in call("compare", old, new).out
    assert call("compare", old, saved(new, **same, f=("pass", ""))).status == 0


def test_compare_tells_a_difference_of_versions_from_a_race(write, tmp_path):
    last = "setImmediate(() => setTimeout(() => console.log('t'), 1).unref() && block());"
    block = "const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);"
    cases = write("c/race.js", RACE), write("c/unref.js", block + last)
    for name, script in (
        ("node18", "case $0 in *race.js) echo i; echo t;; esac"),
        ("node24", "echo t; case $0 in *race.js) echo i;; esac"),
    ):
        options = ("--command", shell(script), "--profile", name, "--fake-clock")
        assert call("run", *cases, *options, "--json", tmp_path / name).status == 0
    cases[1].unlink()
    ran = call("compare", tmp_path / "node18", tmp_path / "node24", "--json", "-")
    changes = [(row["case"], row["kind"]) for row in json.loads(ran.out)["changes"]]
    assert (ran.status, changes) == (0, [("c/unref", "changed")])


def test_fifty_thousand_results(tmp_path):
    many = {f"c{number}": ("pass", "a\n") for number in range(50_000)}
    old = saved(tmp_path / "old.json", **many)
    new = tmp_path / "new.json"
    new.write_text(old.read_text().replace('"pass"', '"fail"', 1))
    assert "1 broken, 0 fixed" in call("compare", old, new).out


def test_four_shards_merged_equal_one_run(write, tmp_path):
    for number in range(12):
        write(f"c/{number}.js", TICK_FIRST if number % 3 else RACE)
    arguments = ("run", tmp_path / "c", "--command", shell(RIGHT), "--json")
    call(*arguments, tmp_path / "whole.json")
    shards = [tmp_path / f"{k}.json" for k in (1, 2, 3, 4)]
    for path in shards:
        call(*arguments, path, "--shard", f"{path.stem}/4")
    assert call("merge", *shards[::-1], "--json", tmp_path / "merged.json").status == 1
    whole, merged = (record.load(tmp_path / f"{name}.json") for name in ("whole", "merged"))
    for each in (whole, merged):
        each.started, each.seconds = "", 0
        for result in each.results:
            result.ms = 0
    assert merged == whole

    refused(call("merge", *shards[1:]), "shard 1/4 is missing")
    refused(call("merge", *shards, shards[2]), "overlap")
    refused(call("merge", tmp_path / "whole.json"), "not a shard")
    write("c/0.js", "// edited")
    call(*arguments, shards[3], "--shard", "4/4")
    refused(call("merge", *shards), "different cases")


def test_bisect_finds_the_first_changed_build_without_trying_them_all(write):
    case = write("c/a.js", TICK_FIRST)
    builds = [shell(f"{RIGHT if n < 11 else WRONG} # build {n}.") for n in range(16)]
    ran = call("bisect", case, *builds, "--repeat", 1)
    *tried, last = ran.out.splitlines()
    assert (ran.status, len(tried)) == (1, 6)
    assert "build 11." in last
    assert "broken; rule ticks-before-microtasks" in last
    assert call("bisect", case, *builds[:11], "--repeat", 1).status == 0


@pytest.mark.parametrize(
    ("command", "status"), [(shell(RIGHT), 0), (shell(WRONG), 1), ("./did-not-build {}", 125)]
)
def test_statuses_for_git_bisect_run(write, command, status):
    case = write("c/a.js", TICK_FIRST)
    assert call("run", case, "--command", command, "--git-bisect").status == status
