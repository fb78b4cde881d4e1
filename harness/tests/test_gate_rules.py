"""What the gate makes of each kind of run."""

import contextlib
import os
import pty
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from gate_helpers import (
    RACE,
    RIGHT,
    TICK_FIRST,
    WRONG,
    call,
    eventually,
    in_turn,
    is_gone,
    refused,
    run,
    runs,
    shell,
)

from loop_harness import layout

STALL = "setTimeout(() => console.log('late'), 300); setTimeout(() => console.log('soon'), 1);"
HARNESS = [sys.executable, "-m", "loop_harness"]
ENV = {**os.environ, "PYTHONPATH": str(layout.PACKAGE.parent)}


def built_with_libuv():
    cache = (layout.BIN.parent / "CMakeCache.txt").read_text()
    header = Path(re.search("Libuv_INCLUDE_DIR:PATH=(.*)", cache)[1], "uv/version.h").read_text()
    return ".".join(re.findall(r"define UV_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", header))


@pytest.fixture
def case(write):
    return write("ticks/first.js", TICK_FIRST)


def test_the_default_targets_are_node_and_libuv_each_under_its_own_versions(case):
    ran = run(case)
    assert (ran.status, ran.record["format"]) == (0, 1)
    assert [(r["case"], r["file"], r["target"], r["status"]) for r in ran.results] == [
        ("ticks/first", str(case), "node", "pass"),
        ("ticks/first", str(case), "libuv", "pass"),
    ]
    versions = "`${process.versions.node}+uv${process.versions.uv}`"
    profile = subprocess.check_output(["node", "-p", versions], text=True).strip()
    assert ran.record["targets"][0]["profile"] == profile
    assert ran.record["targets"][1]["profile"] == f"24.24.0+uv{built_with_libuv()}"


def test_a_node_whose_next_tick_is_a_microtask_fails_and_the_rule_is_named(case, write):
    patch = write("patch.cjs", "process.nextTick = (f, ...a) => queueMicrotask(() => f(...a));")
    ran = call("run", case, "--command", f"node --require {patch} {{}}")
    assert ran.status == 1
    assert "ticks-before-microtasks: A drain runs every tick" in ran.out
    assert "+ job" in ran.out or "+ tick" in ran.out
    command = next(line for line in ran.out.splitlines() if "reproduce" in line)
    assert call(*shlex.split(command)[2:]).out == ran.out


def test_an_illegal_outcome_is_never_retried_away(case, tmp_path):
    ran = run(case, "--command", in_turn(tmp_path, WRONG, RIGHT))
    assert (ran.status, ran.statuses, runs(tmp_path)) == (1, ["fail"], 1)
    assert ran.results[0]["nearest"] == "tick\njob\n"


def test_either_side_of_a_race_passes_and_the_histogram_shows_unseen_orders(write):
    ran = run(write("race.js", RACE), "--command", shell("echo t; echo i"), "--repeat", 3)
    assert (ran.status, ran.statuses) == (0, ["pass"])
    bars = [(bar["stdout"], bar["count"], bar["legal"]) for bar in ran.results[0]["seen"]]
    assert bars == [("t\ni\n", 3, True), ("i\nt\n", 0, True)]


def test_a_long_stall_fails_only_five_times_in_a_row(write, tmp_path):
    file, slow, usual = write("stall.js", STALL), "echo late; echo soon", "echo soon; echo late"
    ran = run(file, "--fake-clock", "--command", in_turn(tmp_path, *[slow] * 4, usual))
    assert (ran.statuses, runs(tmp_path)) == (["pass"], 5)
    ran = run(file, "--fake-clock", "--command", in_turn(tmp_path, *[slow] * 5, usual))
    assert (ran.statuses, runs(tmp_path)) == (["fail"], 5)


def test_ending_before_the_timers_allow_fails_unless_the_clock_is_fake(write):
    arguments = write("hour.js", "setTimeout(() => console.log('a'), 3.6e6)"), "--command"
    assert "sooner" in run(*arguments, shell("echo a")).results[0]["message"]
    assert run(*arguments, shell("echo a"), "--fake-clock").statuses == ["pass"]


@pytest.mark.parametrize(
    ("script", "status", "message"),
    [
        ("echo tick; sleep 99", "timeout", "time limit"),
        ("echo job; sleep 99", "fail", 'line 1 is "job"'),
        ("yes flood", "fail", 'line 1 is "flood"'),
        ("yes flood >&2", "timeout", "more than 8 MiB"),
        (r"printf '\377\033[2J\n'", "fail", "line 1"),
        ("echo tick; kill -SEGV $$", "crash", "signal 11"),
        ("echo tick", "fail", "the output ends"),
        (f"{RIGHT}; exit 3", "fail", "exit code 3"),
    ],
)
def test_a_misbehaving_target_costs_one_result(case, write, script, status, message):
    other = write("ticks/other.js", TICK_FIRST)
    command = shell(f'case "$0" in *other.js) {RIGHT};; *) {script};; esac')
    ran = run(case, other, "--command", command, "--timeout", 1 if "sleep" in script else 30)
    assert (ran.status, ran.statuses) == (1, [status, "pass"])
    assert message in ran.results[0]["message"]
    assert "\x1b" not in ran.err


def test_what_a_target_forks_ends_with_it(case, tmp_path):
    ran = run(case, "--command", shell(f"sleep 99 & echo $! >{tmp_path}/pid; {RIGHT}"))
    assert ran.statuses == ["pass"]
    assert eventually(lambda: is_gone(int((tmp_path / "pid").read_text())))


def test_what_a_target_detaches_ends_with_the_harness(harness, case, tmp_path):
    pid = tmp_path / "pid"
    detach = f"setsid sh -c 'echo $$ >{pid}; sleep 99' & until test -s {pid}; do sleep 0.01; done"
    assert harness("run", case, "--command", shell(f"{detach}; {RIGHT}")).returncode == 0
    assert is_gone(int(pid.read_text()))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_no_child_and_no_record(case, tmp_path, stop):
    pid, saved = tmp_path / "pid", tmp_path / "record.json"
    command = shell(f"sleep 99 & echo $! >{pid}; wait")
    process = subprocess.Popen(
        [*HARNESS, "run", case, "--command", command, "--timeout", "99", "--json", saved],
        env=ENV,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert eventually(lambda: pid.exists() and pid.read_text())
    process.send_signal(stop)
    assert process.wait(30) == 130
    assert eventually(lambda: is_gone(int(pid.read_text())))
    assert not saved.exists()


def test_the_environment_is_clean_but_for_what_the_command_sets(case, monkeypatch):
    monkeypatch.setenv("NODE_OPTIONS", "leaked")
    command = "WORD=tick " + shell("echo $WORD$NODE_OPTIONS; echo job")
    assert run(case, "--command", command).statuses == ["pass"]


def test_a_missing_feature_is_a_skip_and_a_broken_one_is_not(write):
    file = write("plain.js", "queueMicrotask(() => console.log('job'));")
    without = write("without.cjs", "delete globalThis.queueMicrotask;")
    broken = write("broken.cjs", "globalThis.queueMicrotask = () => {};")
    ran = run(file, *(f"--command=node -r {patch} {{}}" for patch in (without, broken)))
    assert ran.statuses == ["skip", "fail"]
    assert "queue-microtask" in ran.results[0]["message"]


def test_what_the_oracle_cannot_know_is_status_3(write):
    ran = run(write("dice.js", "console.log(Math.random());"), "--command", shell("echo 0.5"))
    assert (ran.status, ran.statuses) == (3, ["undecided"])
    assert "Math.random" in ran.results[0]["message"]


def test_a_syntax_error_is_status_2_and_keeps_the_other_results(case, write):
    ran = run(case, write("zz/bad.js", "\n\nlet let = ;"), "--command", shell(RIGHT))
    assert (ran.status, ran.statuses) == (2, ["pass", "undecided"])
    assert "bad.js:3" in ran.err


def test_fail_fast_stops(write, tmp_path):
    for number in range(30):
        write(f"many/{number}.js", TICK_FIRST)
    ran = run(tmp_path, "--command", shell(WRONG), "--fail-fast", "--jobs", 1)
    assert (ran.status, ran.statuses, ran.record["complete"]) == (1, ["fail"], False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--profile", "node7x"], "node7x"),
        (["--target", "nonesuch"], "unknown target"),
        (["--target", "README.md"], "write ./README.md"),
        (["--command", "./nonesuch {}"], "cannot start ./nonesuch"),
        (["--command", "'open"], "cannot read the command"),
        (["--jobs", "0"], "--jobs"),
        (["--shard", "5/4"], "K/N"),
        (["--json", "/"], "is a folder"),
        (["--junit", "/dev/null/report.xml"], "is not a folder"),
        (["--bogus"], "--bogus"),
    ],
)
def test_bad_usage_gets_one_line(case, arguments, cause):
    refused(call("run", case, *arguments), cause)


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_a_progress_bar_and_honours_no_color(case, no_color, coloured):
    ours, theirs = pty.openpty()
    command = [*HARNESS, "run", case, "--command", shell(WRONG)]
    env = {**ENV, "NO_COLOR": no_color, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert b"running" in shown
    assert (b"\x1b[31m" in shown) == coloured
