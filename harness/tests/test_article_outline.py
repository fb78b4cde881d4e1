"""The outline of JavaScript, and what is put before a snippet."""

import pytest

from loop_harness.article import javascript, prelude


@pytest.mark.parametrize(
    ("code", "free"),
    [
        ("const { a, b: [c] } = d, e = 1; f(a, c, e)", ["d", "f"]),
        ("x.y = { key: value, run(n) { return n + m; } }", ["x", "value", "m"]),
        ("if (ready) { go((p, q) => p + q); }", ["ready", "go"]),
        ("try {} catch (error) { log(`${error} ${time}`, /name/, 'word'); }", ["log", "time"]),
        ("import fs, { stat as s } from 'fs'; s(fs)", []),
    ],
)
def test_free_names(code, free):
    assert [name for name in javascript.of(code).free if name != "from"] == free


def test_comments_and_calls_are_not_looked_for_in_literals():
    code = javascript.of("go('// no', /\\/*x/);\nconsole\n  .log(`a(${b})`,\n  2); // yes")
    assert [(each.content, each.line) for each in code.comments] == [(" yes", 4)]
    assert [(call.name, call.lines) for call in code.prints] == [("console.log", range(3, 5))]


def test_earlier_code_is_borrowed_with_its_changes_and_without_its_prints():
    earlier = javascript.of("let n = 0\nlet m = 1\nn += 2\nconsole.log(n)\nm++").statements
    taken = prelude.borrowed(javascript.of("console.log(n)"), earlier)
    assert [each.text for each in taken] == ["let n = 0", "n += 2"]


def test_strict_code_stays_strict_after_the_setup():
    code = javascript.of("'use strict';\nfs.stat('.', console.error);")
    assert prelude.setup(code, browser=False, module=False).startswith("'use strict'; const fs =")
