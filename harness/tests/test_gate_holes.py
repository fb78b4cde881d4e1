"""Ways in which a broken runtime could get status 0, or a sound one could fail."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from gate_helpers import RIGHT, TICK_FIRST, WRONG, call, in_turn, refused, run, shell

from loop_harness import layout

NODE = ("--target", "node")
FLAKY_FEATURE = "flaky-features:\n  next-tick: threads\n"
PINNED = "cases:\n  ticks/first:\n    reason: bug 7\n    outcomes: [job, tick]\n"
FLAKY = PINNED + "    flaky: true\n"
IMMEDIATE = "setImmediate(() => console.log('i'));"


@pytest.fixture
def gate(write, tmp_path):
    def run_with(known, command, *more):
        if known is not None:
            write("known.yml", known)
        options = ("--jobs", 1, "--expectations", tmp_path / "known.yml", *more)
        return run(write("ticks/first.js", TICK_FIRST), "--command", command, *options)

    return run_with


@pytest.fixture
def without_immediate(write):
    return f"node -r {write('patch.cjs', 'delete globalThis.setImmediate;')} {{}}"


@pytest.mark.parametrize("source", [TICK_FIRST, TICK_FIRST.partition("---*/")[2]])
def test_a_case_is_commonjs_in_a_project_of_modules(write, source):
    write("package.json", '{"type": "module"}')
    case = write("ticks/first.js", source.replace("Promise.", "require('util'); Promise."))
    patch = write("patch.cjs", "process.nextTick = queueMicrotask;")
    ran = run(case, *NODE, "--command", f"node -r {patch} {{}}")
    assert (ran.statuses, ran.results[0]["stdout"]) == (["pass", "fail"], "tick\njob\n")


def test_the_suite_is_commonjs_for_every_tool_in_a_project_of_modules(write, tmp_path):
    write("package.json", '{"type": "module"}')
    shutil.copytree(layout.CASES, tmp_path / "cases")
    assert call("lint", tmp_path / "cases/fs/write-is-done-when-it-calls-back.js").status == 0


def test_a_plain_file_keeps_the_type_of_its_project(write):
    write("package.json", '{"type": "module"}')
    ran = run(write("a.js", TICK_FIRST.partition("---*/")[2]), *NODE)
    assert (ran.statuses, ran.results[0]["stdout"]) == (["pass"], "job\ntick\n")


@pytest.mark.parametrize(
    "source",
    [
        TICK_FIRST + "throw new Error('boom');",
        TICK_FIRST.replace("[tick, job]", "[tick, <exit 1>]") + "mistyped();",
        "mistyped(); console.log('a');",
    ],
    ids=["throws", "dies too soon", "plain file"],
)
def test_a_case_that_dies_on_every_loop_is_no_pass(write, source):
    ran = run(write("a.js", source), *NODE)
    assert (ran.status, ran.statuses) == (3, ["undecided"])


def test_a_new_skip_fails_until_it_is_pinned_and_a_stale_pin_fails_too(
    write, tmp_path, without_immediate
):
    write("c/a.js", IMMEDIATE)
    write("c/b.js", TICK_FIRST)
    options = (tmp_path / "c", "--expectations", write("known.yml", "format: 1\ncases:\n"))
    ran = run(*options, "--command", without_immediate)
    assert (ran.status, ran.statuses) == (1, ["fail", "pass"])
    run(*options, "--command", without_immediate, "--update-expectations", "--repeat", 1)
    assert "lacks:\n- immediate\n" in (tmp_path / "known.yml").read_text()
    ran = run(*options, "--command", without_immediate)
    assert (ran.status, ran.statuses) == (0, ["skip", "pass"])
    assert run(*options, *NODE).statuses == ["unexpected-pass", "pass"]
    run(*options, *NODE, "--update-expectations", "--repeat", 1)
    assert "lacks:" not in (tmp_path / "known.yml").read_text()


def test_a_run_that_judged_nothing_is_an_error_but_one_shard_may(
    write, tmp_path, without_immediate
):
    options = (write("a.js", IMMEDIATE), "--command", without_immediate)
    ran = call("run", *options)
    assert (ran.status, "nothing was judged" in ran.out) == (2, True)
    assert call("run", *options, "--shard", "1/1", "--json", tmp_path / "1.json").status == 0
    assert call("merge", tmp_path / "1.json").status == 2


@pytest.mark.parametrize(
    "scripts",
    [
        (WRONG, "kill -SEGV $$", RIGHT),
        (WRONG, "echo tick; sleep 99", RIGHT),
        (*["echo panic >&2; exit 101"] * 10, RIGHT),
        (f"{WRONG}; exit 1", RIGHT),
        ("true", RIGHT),
        ("echo out of; echo memory", RIGHT),
    ],
    ids=["crash", "hang", "panics", "exit code", "silence", "other words"],
)
def test_a_flaky_feature_excuses_only_a_wrong_order(gate, tmp_path, scripts):
    assert gate(FLAKY_FEATURE, in_turn(tmp_path, *scripts), "--timeout", 0.5).status == 1


@pytest.mark.parametrize(
    ("known", "scripts"),
    [
        (PINNED, (RIGHT, "kill -SEGV $$", WRONG)),
        (PINNED, ("exit 101", WRONG)),
        (PINNED.replace("[job, tick]", "[[job, a], [job, b]]"), ("echo job; exit 101",)),
    ],
    ids=["crash", "panic", "panic after the pinned line"],
)
def test_a_pinned_order_excuses_no_death(gate, tmp_path, known, scripts):
    assert gate(known, in_turn(tmp_path, *scripts)).status == 1


def test_a_flaky_feature_excuses_no_timer_that_is_early(write, tmp_path):
    case = write("a.js", "setTimeout(() => console.log('a'), 500);")
    known = write("known.yml", "flaky-features:\n  timers: threads\n")
    command = in_turn(tmp_path, "echo a", "sleep 0.5; echo a")
    [result] = run(case, "--command", command, "--expectations", known).results
    assert result["status"] == "fail" or result["ms"] > 490  # A busy machine hides the fault.


def test_a_flaky_entry_that_is_wrong_in_every_run_fails_until_it_is_updated(gate, tmp_path):
    ran = gate(FLAKY, shell(WRONG))
    assert (ran.status, "wrong in every run" in ran.results[0]["message"]) == (1, True)
    assert gate(None, shell(WRONG), "--update-expectations").status == 0
    assert "  flaky:" not in (tmp_path / "known.yml").read_text()


@pytest.mark.parametrize("known", [FLAKY, FLAKY_FEATURE], ids=["entry", "feature"])
def test_each_excused_run_is_shown(gate, tmp_path, known):
    ran = gate(known, in_turn(tmp_path, WRONG, WRONG, RIGHT))
    assert (ran.status, ran.statuses) == (0, ["expected-fail"])
    assert "EXCUSED ticks/first on command, 2 of 3 runs: job | tick" in ran.err
    assert [bar["count"] for bar in ran.results[0]["excused"]] == [2]


def test_an_undecided_run_excuses_no_other(write, tmp_path):
    case = write("ticks/first.js", "console.log('a'); console.log(Math.random());")
    command = in_turn(tmp_path, "echo a; echo 0.5", "kill -SEGV $$")
    options = ("--expectations", write("known.yml", PINNED), "--repeat", 2, "--jobs", 1)
    assert run(case, "--command", command, *options).statuses == ["crash"]


def test_a_crash_under_a_shell_is_a_crash_where_the_oracle_is_undecided(write):
    case = write("a.js", "console.log(Math.random());")
    assert run(case, "--command", shell("exit 139")).statuses == ["crash"]


def test_updates_at_the_same_time_keep_every_entry(harness, write, tmp_path):
    known, started = tmp_path / "known.yml", write("started", "")
    both = f"echo >>{started}; until test $(wc -l <{started}) -ge 2; do sleep 0.01; done"
    options = ("--expectations", known, "--update-expectations", "--repeat", 1, "--timeout", 99)

    def update(name):
        case = write(f"c/{name}.js", TICK_FIRST)
        return harness("run", case, "--command", shell(f"{both}; {WRONG}"), *options).returncode

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(update, "ab")) == [0, 0]
    assert ("c/a:" in known.read_text(), "c/b:" in known.read_text()) == (True, True)


def test_a_record_is_not_written_over_the_expectations(write):
    known = write("known.yml", PINNED)
    options = ("--command", shell(RIGHT), "--expectations", known, "--json", known)
    refused(call("run", write("a.js", TICK_FIRST), *options), "overwritten")
    assert known.read_text() == PINNED


WRITER = """
const fs = require('fs');
const helper = require('../lib/helper');
fs.mkdir('output', (error) => {
  console.log(error ? error.code : 'made');
  for (const name of ['notes', __dirname + '/beside', 'deep/er/' + 'kept']) {
    console.log(fs.readFileSync(name + helper.suffix, 'utf8'));
    fs.writeFileSync(name + helper.suffix, 'overwritten');
  }
  console.log(__dirname);
});
"""


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def project(write, tmp_path, monkeypatch):
    write("c/writer.js", WRITER)
    write("lib/helper.js", "exports.suffix = '.txt';")
    write("patch.cjs", "")
    for name in ("notes", "c/beside", "elsewhere/kept"):
        write(f"{name}.txt", name)
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep/er").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "deep/up").symlink_to(tmp_path)
    monkeypatch.chdir(tmp_path)
    return contents(tmp_path)


def test_every_run_starts_from_the_same_files_and_changes_none(project, tmp_path):
    ran = run("c/writer.js", "--command", "node --require=./patch.cjs {}", "--repeat", 2)
    assert ran.statuses == ["pass"]
    printed = f"made\nnotes\nc/beside\nelsewhere/kept\n{tmp_path}/c\n"
    assert [(bar["stdout"], bar["count"]) for bar in ran.results[0]["seen"]] == [(printed, 2)]
    assert contents(tmp_path) == project


def test_a_string_that_looks_like_a_comment_hides_no_writing(project, tmp_path, write):
    source = "const a = ' // '; require('fs').writeFileSync('notes.txt', a);"
    assert run(write("c/writer.js", source), *NODE).statuses == ["pass"]
    assert (tmp_path / "notes.txt").read_text() == "notes"


def test_force_changes_no_file_and_prints_no_command_that_would(project, tmp_path):
    ran = call("force", "c/writer.js")
    assert (ran.status, "--replay" in ran.out) == (0, True)
    assert contents(tmp_path) == project


@pytest.mark.parametrize("command", ["run", "force"])
def test_a_program_that_writes_to_an_absolute_path_is_not_run(write, command):
    precious = write("precious.txt", "mine")
    case = write("a.js", f"require('fs').writeFileSync('{precious}', '');")
    assert (call(command, case, *NODE).status, precious.read_text()) == (3, "mine")


def test_a_command_that_cannot_start_in_the_copy_is_not_blamed(project, write):
    write("node_modules/start", f'exec {shutil.which("node")} "$1"')
    ran = run("c/writer.js", "--command", "sh -c 'sh node_modules/start $0' {}")
    assert (ran.statuses, "absolute paths" in ran.results[0]["message"]) == (["undecided"], True)


def test_fuzz_keeps_a_finding_that_was_edited(write, tmp_path):
    options = ("--count", 1, "--size", 1, "--command", shell("echo wrong"), "--no-stalls")
    call("fuzz", *options, "--out", tmp_path / "found")
    [name] = os.listdir(tmp_path / "found")
    edited = write(f"found/{name}", "my notes")
    call("fuzz", *options, "--out", tmp_path / "found")
    assert edited.read_text() == "my notes"


@pytest.mark.parametrize("printed", [r"tick\r\njob\r\n", r"\357\273\277tick\njob\n"])
def test_crlf_and_a_byte_order_mark_are_no_fault_of_the_loop(write, printed):
    ran = run(write("a.js", TICK_FIRST), "--command", shell(f"printf '{printed}'"))
    assert (ran.statuses, "CRLF" in ran.results[0]["message"]) == (["pass"], True)


def test_a_program_may_print_crlf_itself(write):
    assert run(write("a.js", r"console.log('a\r\nb');"), *NODE).statuses == ["pass"]


@pytest.mark.parametrize("size", [4096, 4101])
def test_output_that_a_pipe_cut_short_blames_no_rule(write, size):
    case = write("a.js", "setImmediate(() => console.log('1234567\\n'.repeat(1000)));")
    [result] = run(case, "--command", shell(f"yes 1234567 | head -c {size}")).results
    assert (result["status"], result["rule"]) == ("fail", "")
    assert f"cut short after {size:,} bytes" in result["message"]
