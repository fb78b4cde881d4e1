"""Choosing cases and targets, and reading case files."""

import shutil

import pytest
from gate_helpers import RACE, RIGHT, TICK_FIRST, call, refused, run, shell

from loop_harness.suite import case


@pytest.fixture
def folder(write, tmp_path, monkeypatch):
    write("mine/ticks/first.js", TICK_FIRST)
    write("mine/ticks/spec.js", TICK_FIRST.replace("documented", "spec").replace("rule:", "#"))
    write("mine/plain/race.js", RACE)
    write("mine/plain/_helper.js", "")
    write("mine/node_modules/x/index.js", "")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        (["mine"], ["plain/race", "ticks/first", "ticks/spec"]),
        (["mine/ticks", "./mine/ticks/first.js"], ["ticks/first", "ticks/spec"]),
        (["mine/**/r*.js"], ["plain/race"]),
        (["mine", "--level", "spec,observed"], ["ticks/spec"]),
        (["mine", "--rule", "ticks-before-microtasks"], ["ticks/first"]),
        (["mine", "--feature", "immediate"], ["plain/race"]),
        (["mine", "--without-feature", "immediate", "--exclude", "*/spec"], ["ticks/first"]),
    ],
)
def test_selection(folder, arguments, names):
    listed = call("run", "--list", *arguments).out
    assert [line.split("\t")[0] for line in listed.splitlines()] == names


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mine", "--level", "observed"], "no case was selected"),
        (["mine", "--level", "spec,documentd"], "try documented"),
        (["mine", "--rule", "nonesuch"], "unknown rule"),
        (["mine", "absent.js"], "absent.js: no such file"),
    ],
)
def test_a_selection_of_nothing_is_an_error(folder, arguments, cause):
    refused(call("run", *arguments), cause)


def test_the_suite_is_found_by_topic_from_any_folder(folder):
    names = [line.split("/")[0] for line in call("run", "timers", "--list").out.splitlines()]
    assert set(names) == {"timers"}


def test_files_of_one_name_stay_apart(write, tmp_path):
    files = [write(name, "") for name in ("a/x/t.js", "a/x/t.mjs", "b/x/t.js")]
    assert [each.name for each in case.discover([tmp_path])] == list(map(str, files))


def test_a_case_as_windows_saves_it_is_the_same_case(write):
    clean = case.load(write("t/a.js", TICK_FIRST))
    saved = case.load(write("мои тесты/a b.js", "\ufeff" + TICK_FIRST.replace("\n", "\r\n")))
    assert (saved.hash, saved.expect, saved.rule) == (clean.hash, clean.expect, clean.rule)
    assert run(saved.path).statuses == ["pass", "pass"]


def test_order_lines_stay_the_text_that_was_written(write):
    loaded = case.load(write("a.js", "/*---\nexpect: [[01, no], [null, <exit 7>]]\n---*/"))
    assert loaded.expect == (case.Outcome("01\nno\n"), case.Outcome("null\n", 7))


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (("level:", "levle:"), "a.js:4: unknown key 'levle'"),
        (("documented", "folklore"), "a.js:4: level must be"),
        (("---*/", "*/"), "a.js:1: the front matter has no closing"),
    ],
)
def test_bad_front_matter_names_its_line(write, mistake, cause):
    refused(call("run", write("a.js", TICK_FIRST.replace(*mistake))), cause)


def test_targets_by_path_and_by_name_in_the_toml_file(folder, write):
    write(
        "loop-harness.toml", f"[targets.mine]\ncommand = '''{shell(RIGHT)} '''\nprofile = 'node20'"
    )
    ran = run("mine/ticks/first.js", "--target=mine", f"--target=old={shutil.which('node')}")
    assert ran.statuses == ["pass", "pass"]
    mine, old = ran.record["targets"]
    assert (mine["name"], mine["profile"], old["name"]) == ("mine", "node20", "old")
    assert old["version"].startswith("node ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[targets.a]\ncommand = 'x'\n[targets.b]\ncomand = 'x'", "toml:4: targets.b.comand: unk"),
        ("[targets.a]\ncommand = 3", "toml:2: targets.a.command: expected text"),
        ("[targets.a]\ncommand = x\n", "line 2"),
    ],
)
def test_a_mistyped_toml_file_names_its_line(folder, write, text, cause):
    write("loop-harness.toml", text)
    refused(call("run", "mine", "--target", "a"), cause)


@pytest.mark.parametrize("name", ["bun", "deno"])
def test_a_missing_runtime_says_how_to_install_it(folder, monkeypatch, name):
    monkeypatch.setenv("PATH", "")
    refused(call("run", "mine", "--target", name), f"npm install {name}")
