"""verify: whether any timing makes a test fail."""

import pytest

ASSERT = "const assert = require('assert');\n"
RACY = (
    ASSERT + "let read = false;\n"
    "fs.stat(__filename, () => { read = true; });\n"
    "setTimeout(() => {\n"
    "  assert.ok(read, 'not read yet');\n"
    "}, MS);"
)


def test_a_race_fails_with_its_assertion_delay_and_parting(ask):
    answer = ask("verify", RACY.replace("MS", "5"))
    failing = answer["failing"]
    assert (answer["passes"], answer["status"], failing["exit_code"]) == (False, 1, 1)
    assert 0 < failing["delay_ms"] <= 5
    assert (failing["error"], failing["line"]) == ("AssertionError: not read yet", 5)
    assert failing["code"] == "assert.ok(read, 'not read yet');"
    assert failing["parting"] == {
        "failing": {"kind": "timer", "line": 4},
        "passing": {"kind": "stat", "line": 3},
    }


def test_an_assertion_with_no_message_promises_no_quotation(ask):
    failing = ask("verify", ASSERT + "assert(1 > 2);")["failing"]
    assert failing["error"] == "AssertionError: The expression evaluated to a falsy value"
    assert failing["code"] == "assert(1 > 2);"


MANY_ORDERS = ASSERT + (
    "const seen = []; for (let i = 0; i < 16; i++) fs.stat('.', () => seen.push(i));"
)


def test_a_failure_that_hangs_on_the_first_of_too_many_choices_is_found(ask):
    source = MANY_ORDERS + "process.on('exit', () => assert.notEqual(seen[0], 3));"
    failing = ask("verify", source, "--time-limit", 2)["failing"]
    assert (failing["delay_ms"], "delay_exact" in failing) == (0, False)


def test_a_delay_that_may_not_be_the_least_is_marked(ask):
    source = MANY_ORDERS + "setTimeout(() => assert.equal(seen.length, 16), 4);"
    assert ask("verify", source, "--time-limit", 2)["failing"]["delay_exact"] is False


def test_a_failure_beyond_the_tolerance_is_a_margin(ask):
    source = RACY.replace("MS", "200")
    answer = ask("verify", source)
    assert (answer["passes"], answer["status"], answer["failing"]) == (True, 0, None)
    assert 100 <= answer["margin_ms"] <= 200
    assert ask("verify", source, "--tolerance", answer["margin_ms"])["passes"] is False
    assert ask("verify", source, "--tolerance", answer["margin_ms"] - 1)["passes"]


def test_output_does_not_matter(ask):
    source = "for (let i = 0; i < 9; i++) fs.stat(__filename, () => log(i, Date.now()));"
    answer = ask("verify", source)
    assert (answer["passes"], answer["margin_ms"]) == (True, None)


def test_the_failing_run_has_its_output(ask):
    source = (
        "let early = false; log('at', Date.now());\n"
        "setTimeout(() => { early = true; log('timer'); });\n"
        "setImmediate(() => { log('immediate'); process.exitCode = early ? 2 : 0; });"
    )
    assert ask("verify", source)["failing"]["stdout"] == "at \ufffc\ntimer\nimmediate\n"


def test_a_test_that_always_fails_says_so(ask):
    failing = ask("verify", "process.exitCode = 4;")["failing"]
    assert (failing["exit_code"], failing["error"], failing["can_pass"]) == (4, None, False)


@pytest.mark.parametrize(
    "source",
    ["require('net').createServer().listen(0, '127.0.0.1');", "setInterval(() => {}, 1000);"],
)
def test_a_test_that_never_ends_fails(ask, source):
    answer = ask("verify", source)
    assert (answer["passes"], answer["failing"]["exit_code"]) == (False, None)


@pytest.mark.parametrize(
    "source", ["require('os').cpus();", "for (;;);", ASSERT + "assert(Math.random() > 0);"]
)
def test_what_is_not_known_to_pass_is_undecided(ask, source):
    answer = ask("verify", source, "--time-limit", 0.3)
    assert (answer["passes"], answer["status"]) == (None, 3)


def test_a_file_of_node_test(ask):
    source = ASSERT + (
        "require('node:test')('order', async () => {\n"
        "  const won = await new Promise((go) => { setTimeout(go, 2, 't'); fs.stat('.', go); });\n"
        "  assert.notEqual(won, 't', 'the timer won');\n"
        "});"
    )
    failing = ask("verify", source)["failing"]
    assert (failing["error"], failing["line"]) == ("AssertionError: the timer won", 4)
    assert ask("verify", source.replace("setTimeout(go, 2, 't');", ""))["passes"]


@pytest.mark.parametrize("late", ["throw new Error('late')", "Promise.reject(new Error('late'))"])
def test_an_error_after_its_test_has_ended_is_named(ask, late):
    source = f"require('node:test')('a', () => {{\n  setTimeout(() => {{ {late}; }}, 50);\n}});"
    failing = ask("verify", source)["failing"]
    assert (failing["error"], failing["line"]) == ("Error: late", 2)


def test_the_text_names_the_callbacks_and_the_command(loop_oracle, write):
    file = write("it's.js", "const fs = require('fs');" + RACY.replace("MS", "5"))
    text = loop_oracle("verify", file.name, cwd=file.parent).stdout
    assert "the timer from line 4 runs before the stat from line 3" in text
    assert "loop-harness force 'it'\\''s.js' --failure" in text


def test_explain_shows_callbacks_that_print_nothing(loop_oracle, write):
    text = loop_oracle("explain", write("a.js", "\nsetImmediate(() => {});")).stdout
    (row,) = (line for line in text.splitlines() if "(no output)" in line)
    assert "immediates" in row
    assert "line 2" in row


def test_no_command_is_given_for_a_run_that_force_cannot_make(loop_oracle, write):
    file = write("a.js", "process.exitCode = process.env.CODE;")
    run = loop_oracle("verify", file, "--env", "CODE=2")
    assert (run.returncode, "force" in run.stdout) == (1, False)
