"""Runtimes that are not Node, or not here: doctor, preludes, fine probes, export and --outputs."""

import codecs
import shutil
import subprocess

import pytest
from gate_helpers import RIGHT, TICK_FIRST, call, refused, run, shell

from loop_harness import layout

QJS = ("--command", "qjs --std {}")
QJS_PRELUDE = ("--prelude", layout.PACKAGE / "targets/preludes/qjs.js")
TIMER = "setTimeout(() => console.log('timer'), 1); console.log('script');"
BLOCKS = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);"


@pytest.mark.parametrize(
    ("prelude", "advice"),
    [
        ("console.log = (text) => std.err.puts(text + '\\n');", "goes to stderr"),
        ("console.log = (text) => print('[log]', text);", "adds to what console.log prints"),
        ("delete globalThis.console;", "has no console.log"),
        ("console.log = () => {};", "reaches stdout"),
        ("std.exit(7);", "status 7"),
        ("print('Welcome');", "banner"),
        ("globalThis.setTimeout = globalThis.clearTimeout = () => {};", "until no timer is left"),
    ],
)
def test_the_doctor_says_why_cases_cannot_be_judged(write, prelude, advice):
    ran = call("doctor", *QJS, "--prelude", write("prelude.js", prelude))
    assert (ran.status, advice in " ".join(ran.out.split())) == (1, True), ran.out


def test_the_doctor_lists_what_a_target_has_and_lacks():
    ran = call("doctor", *QJS, *QJS_PRELUDE)
    has, lacks = ran.out.split("lacks")
    assert (ran.status, "timers" in has, "immediate" in lacks) == (0, True, True)


def test_run_says_why_its_probe_got_no_answer(write):
    ran = call("run", write("a.js", TIMER), "--command", "sh -c 'qjs $0 >&2' {}")
    assert (ran.status, "console.log goes to stderr" in ran.out) == (1, True)


def test_a_prelude_counts_for_the_probe_and_is_in_the_command_that_reproduces(write):
    cases = write("c/a.js", TIMER), write("c/b.mjs", "import './_helper.mjs';")
    write("c/_helper.mjs", TIMER)
    assert run(cases[0], *QJS).statuses == ["skip"]
    ran = run(*cases, *QJS, *QJS_PRELUDE)
    assert ran.statuses == ["pass", "pass"]
    assert "--prelude" in ran.results[0]["reproduce"]


@pytest.mark.parametrize(
    "source",
    [
        "const fs = 1; console.log((function () { return this === undefined; })());",
        "#!/usr/bin/env node\n'use strict'; console.log((function () { return !this; })());",
        "console.log(require('fs').readFileSync(__filename).length); // No line end follows.",
    ],
    ids=["sloppy", "strict", "reads itself"],
)
def test_a_prelude_changes_nothing_else(write, source):
    prelude = write("prelude.js", "\ufeff'use strict';\r\nconst fs = 2 // No semicolon.")
    assert run(write("a.js", source), "--target", "node", "--prelude", prelude).statuses == ["pass"]


def test_a_named_target_can_have_a_prelude(write):
    text = f"[targets.q]\ncommand = 'qjs --std'\nprelude = '{QJS_PRELUDE[1]}'"
    ran = run(write("a.js", TIMER), "--target", "q", "--config", write("targets.toml", text))
    assert ran.statuses == ["pass"]


def test_what_is_absent_is_a_skip(write):
    cases = [write("a.js", "clearInterval(setInterval(() => {}));"), write("b.js", BLOCKS)]
    cases += [write("c.js", "(async () => {})();"), write("d.js", TIMER)]
    no_async = "sh -c 'grep -q \"async (\" $0 && exit 2; qjs --std $0' {}"
    no_blocking = QJS_PRELUDE[1].read_text() + "Atomics.wait = () => { throw new TypeError(); };"
    ran = run(*cases, "--command", no_async, "--prelude", write("prelude.js", no_blocking))
    lacks = [result["lacks"] for result in ran.results]
    assert lacks == ["setInterval", "atomics-wait", "async-await", ""]


@pytest.mark.parametrize("target", ["qjs", "gjs"])
def test_a_built_in_prelude_runs_scripts_and_modules(write, target):
    if not shutil.which(target):
        pytest.skip(f"needs ./dev runtimes {target}")
    source = TIMER + "Promise.resolve().then(() => console.log('job', 1));"
    ran = run(write("a.js", source), write("b.mjs", source), "--target", target)
    assert [result["stdout"] for result in ran.results] == ["script\njob 1\ntimer\n"] * 2


def verdicts(ran):
    keys = ("case", "file", "status", "stdout", "exit_code", "rule", "lacks")
    return [[result[key] for key in keys] for result in ran.results]


def export_and_run(folder, arguments, *command):
    assert call("export", folder, *arguments).status == 0
    subprocess.run(["sh", folder / "run.sh", *command], check=True)


def test_saved_outputs_give_the_results_of_a_direct_run_however_they_are_saved(write, tmp_path):
    write("c/timer.js", TIMER)
    write("c/skipped.js", TICK_FIRST)
    write("c/throws.js", "console.log('é'); throw 1;")
    write("c/module.mjs", "import './_helper.mjs';")
    write("c/_helper.mjs", TIMER)
    write("c/wrong.js", "console.log('%d', 1);")
    direct = run(tmp_path / "c", *QJS, *QJS_PRELUDE)
    assert direct.statuses == ["pass", "skip", "pass", "pass", "fail"]
    export_and_run(out := tmp_path / "out dir", (tmp_path / "c", *QJS_PRELUDE), "qjs", "--std")
    shutil.rmtree(tmp_path / "c")
    saved = {path: path.read_text() for end in ("out", "status") for path in out.rglob(f"*.{end}")}
    for bom, encoding, line_end in [
        (b"", "utf-8", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
    ]:
        for path, text in saved.items():
            path.write_bytes(bom + text.replace("\n", line_end).encode(encoding))
        ran = run("--outputs", out)
        assert (ran.status, verdicts(ran)) == (1, verdicts(direct))
    assert run("c/wrong", "--outputs", out).statuses == ["fail"]


def test_an_exported_case_keeps_its_files_its_type_and_its_profile(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("package.json", '{"type": "module"}')
    write("data.txt", "data")
    write("c/module.js", TICK_FIRST.partition("---*/")[2])
    writer = "const fs = require('fs'); fs.mkdirSync('made');"
    write("c/writer.js", writer + "console.log(fs.readFileSync('data.txt', 'utf8'));")
    export_and_run(tmp_path / "out", ["c"], "node")
    (tmp_path / "out/made").mkdir()
    ran, direct = run("--outputs", "out"), run("c", "--target", "node")
    assert (ran.statuses, verdicts(ran)) == (["pass", "pass"], verdicts(direct))
    assert ran.record["targets"][0]["profile"] == direct.record["targets"][0]["profile"]


@pytest.mark.parametrize(
    ("stdout", "status", "result"),
    [
        (None, "0", "undecided"),
        ("", None, "undecided"),
        ("", "", "undecided"),
        ("", "True", "undecided"),
        ("", "0 \r\n", "pass"),
        ("", "timeout", "timeout"),
        ("", "139", "crash"),
        ("", "-1073741819", "crash"),
    ],
)
def test_a_missing_output_is_never_a_pass(write, tmp_path, stdout, status, result):
    call("export", tmp_path / "out", write("c/silent.js", ""))
    for suffix, text in (("out", stdout), ("status", status)):
        if text is not None:
            write(f"out/c/silent.{suffix}", text)
    ran = run("--outputs", tmp_path / "out")
    assert (ran.statuses, ran.status == 0) == ([result], result == "pass")


def test_what_cannot_be_exported_or_judged_is_refused(write, tmp_path):
    case, out = write("c/a.js", TICK_FIRST), tmp_path / "out"
    refused(call("export", out, write("c/b.js", "require('express');")), "package express")
    refused(call("export", out, case, write("c/a.mjs", "")), "would share")
    assert not out.exists()
    refused(call("export", tmp_path / "c", case), "not an empty folder")
    refused(call("run", "--outputs", tmp_path / "c"), "manifest.json")
    call("export", out, case)
    refused(call("run", "--outputs", out, "--command", shell(RIGHT)), "runs nothing")
    refused(call("run", "timers", "--outputs", out), "no such case was exported")
    write("out/originals.zip", "damaged")
    refused(call("run", "--outputs", out), "originals.zip is damaged")


def test_the_whole_suite_can_be_exported(tmp_path):
    assert call("export", tmp_path).status == 0
    programs = (tmp_path / "programs.txt").read_text().splitlines()
    assert len(programs) > 800
    assert all((tmp_path / name).is_file() for name in programs)
