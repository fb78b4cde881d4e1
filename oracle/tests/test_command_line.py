"""Bad input, the limits, and the text that people read."""

import json
import random

import pytest

RACE = "setTimeout(() => console.log('timer'), 0);\nsetImmediate(() => console.log('now'));\n"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([], "no command"),
        (["list"], "list"),
        (["orders"], "needs a file"),
        (["orders", "absent.js"], "absent.js"),
        (["orders", "."], "directory"),
        (["orders", "/dev/zero"], "16 MB"),
        (["orders", "a.js", "--fast"], "--fast"),
        (["orders", "a.js", "--prefix"], "--prefix"),
        (["orders", "a.js", "--profile", "node8"], "node8"),
        (["orders", "a.js", "--profile", "24.1"], "24.1"),
        (["orders", "a.js", "--tolerance", "-1"], "-1"),
        (["orders", "a.js", "--tolerance"], "needs a value"),
        (["check", "a.js"], "--stdout"),
        (["check", "a.js", "--stdout", "absent.txt"], "absent.txt"),
        (["explain", "a.js", "--order", "3"], "2 orders"),
        (["diff", "a.js"], "twice"),
        (["orders", "broken.js"], "broken.js:3: syntax error"),
        (["check", "broken.js", "--stdout", "a.js"], "broken.js:3: syntax error"),
        (["orders", "binary.js"], "syntax error"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(loop_oracle, write, tmp_path, arguments, named):
    write("a.js", RACE)
    write("broken.js", RACE + "let = = 1;\n")
    write("binary.js", b"\x7fELF" + random.Random(0).randbytes(4096))
    result = loop_oracle(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert named in result.stderr


def test_each_file_gets_its_own_answer_and_the_worst_status(loop_oracle, write):
    files = [
        write("a.js", "globalThis.x = 1; require('os').cpus();"),
        "absent.js",
        write("b.js", "x;"),
    ]
    result = loop_oracle("orders", "--json", *files)
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert (first["verdict"], "error" in second, result.returncode) == ("undecided", True, 2)
    assert third["orders"][0]["error"] == "ReferenceError: x is not defined"


@pytest.mark.parametrize(
    "source",
    [
        "for (;;);",
        "(function starve() { process.nextTick(starve); })();",
        "(function starve() { queueMicrotask(starve); })();",
        "let laps = 0; setInterval(() => laps++, 1000);",
        "for (;;) try { log('x'.repeat(1e6)); } catch {}",
        "for (const all = []; ; ) try { all.push(new Array(1e6).fill(0)); } catch {}",
        "/^(a+)+$/.test('a'.repeat(60) + 'b');",
        "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);",
        "for (;;) setImmediate(log);",
        "for (;;) Date.now();",
    ],
)
def test_an_endless_or_huge_program_meets_a_limit(ask, source):
    answer = ask("orders", source, "--time-limit", 0.3)
    assert (answer["verdict"], answer["cause"]["kind"]) == ("undecided", "limit")


@pytest.mark.parametrize("opening", ["[", "(", "{", "f(", "() => "])
def test_deep_nesting_is_refused(loop_oracle, write, opening):
    result = loop_oracle("orders", write("deep.js", opening * 200_000))
    assert result.returncode in (2, 3)
    assert "deep.js" in result.stdout + result.stderr


def test_a_file_as_people_save_it_gives_the_same_orders(loop_oracle, write):
    saved = "\ufeff" + ("\n// Ждём 待つ\n" + RACE).replace("\n", "  \r\n")
    files = [write("a.js", RACE), write("мой файл.js", saved), write("c.js", "#!node\n" + RACE)]
    lines = loop_oracle("orders", "--json", *files).stdout.splitlines()
    clean, *others = (json.loads(line)["orders"] for line in lines)
    assert others == [clean, clean]


def test_orders_stand_side_by_side_with_the_differences_marked(loop_oracle, write, tmp_path):
    write("a.js", "console.log('始め');\n" + RACE)
    assert loop_oracle("orders", "a.js", cwd=tmp_path).stdout.splitlines() == [
        "race: a.js on node24 has 2 orders within 10 ms of delay",
        "",
        "  order 1    order 2",
        "  no delay   1 ms delay",
        "  始め       始め",
        "* now        timer",
        "* timer      now",
    ]


@pytest.mark.parametrize("command", [["orders"], ["explain"], ["check", "--stdout", "-"]])
def test_output_cannot_control_the_terminal(loop_oracle, write, command):
    file = write("a\x1b.js", r"console.log('\x1b[2J\r\u009b\u202e');")
    printed = loop_oracle(*command, file, input="\x1b]0;x\x07\n").stdout
    assert r"\x1b[2J" in printed
    assert not set(printed) & set("\x1b\r\x07\x9b\u202e")
