"""What a snippet is taken to need: a host, imports, files and earlier code."""

# ruff: noqa: E501 - the articles are data

import pytest
from article_samples import BAKE, OKB, TICK, TWO_TIMERS, block, js, verdicts

ENDLESS = "let n = 0;\nsetInterval(() => console.log('lap', ++n), 100);\nconsole.log('go');\n"
TIMED = """\
const start = Date.now();
setTimeout(() => console.log(`woke after ${Date.now() - start} ms`), 50);
console.log('dozing');
"""
THROWS = """\
setTimeout(() => console.log('too late'), 20);
setTimeout(() => { throw new Error('burnt'); }, 0);
console.log('lit');
"""

ARTICLES = {
    "a read that is meant to fail": (
        js(
            "fs.readFile('none.txt', (e) => console.log(e ? 'lost' : 'found'));\nconsole.log('asked');\n"
        )
        + block("asked", "lost"),
        "holds",
    ),
    "an endless program": (
        js(ENDLESS)
        + block("go", "lap 1", "lap 2", "...")
        + js(ENDLESS)
        + block("lap 1", "go", "lap 2"),
        "holds wrong",
    ),
    "elapsed times": (
        js(TIMED)
        + block("dozing", "woke after 53 ms")
        + js(TIMED)
        + block("woke after 50 ms", "dozing"),
        "holds wrong",
    ),
    "an intended error": (
        js(THROWS)
        + block(
            "lit",
            "/home/me/a.js:2",
            "  throw new Error('burnt');",
            "  ^",
            "Error: burnt",
            "    at Timeout._onTimeout (/home/me/a.js:2:26)",
            "Node.js v24.1.0",
        ),
        "holds",
    ),
    "output after a fatal error": (
        "On Node:\n" + js(THROWS) + block("lit", "Uncaught Error: burnt", "too late"),
        "wrong",
    ),
    "stderr may be shown or not": (
        js(BAKE.replace("log('knead", "error('knead"))
        + OKB
        + js(BAKE.replace("log('knead", "error('knead"))
        + block("open", "bake"),
        "holds holds",
    ),
    "a missing require and data file": (
        js(
            "fs.readFile('a.txt', 'utf8', (e, text) => console.log('got', text));\nconsole.log('asked');\n"
        )
        + block("asked", "got some flour"),
        "holds",
    ),
    "a helper from earlier code": (
        js("const nap = (ms) =>\n  new Promise((done) => setTimeout(done, ms));\n")
        + js("nap(5).then(() => console.log('up'));\nconsole.log('down');\n")
        + block("up", "down"),
        "unchecked",
    ),
    "a name that is defined nowhere": (
        js("nap().then(() => console.log('up'));\nconsole.log('down');\n") + block("down", "up"),
        "unchecked",
    ),
    "code that the oracle cannot decide": (
        js("require('child_process').exec('ls', () => console.log('a'));\nconsole.log('b');\n")
        + block("b", "a"),
        "unchecked",
    ),
    "code that does not parse": (
        js("setTimeout(() => console.log('up');\nconsole.log('down');\n") + block("down", "up"),
        "unchecked",
    ),
    "highlight markers and prose in the fence": (
        js("Paste this:\n*!*\n" + BAKE + "*/!*\n", "js run") + OKB,
        "holds",
    ),
    "line numbers in the fence": (
        js("".join(f"{n} {line}\n" for n, line in enumerate(BAKE.splitlines(), 1)), "") + OKB,
        "holds",
    ),
    "a long empty loop": (
        js(
            "setTimeout(() => console.log('b'));\nfor (let i = 0; i < 2e9; i++) {}\nconsole.log('a');\n"
        )
        + block("a", "b"),
        "holds",
    ),
    "a version that the text names": (
        js(TWO_TIMERS) + "On Node 10 it prints:\n" + block("one", "two", "job"),
        "holds",
    ),
    "two versions": (
        js(TWO_TIMERS)
        + "Node 10:\n"
        + block("one", "two", "job")
        + "Node 11 and later:\n"
        + block("one", "job", "two"),
        "holds",
    ),
    "a version that is wrong": (
        js(TWO_TIMERS) + "On Node 10 it prints:\n" + block("one", "job", "two"),
        "wrong",
    ),
    "a module, by its fence": (
        js(TICK, "mjs") + block("job", "tick") + js(TICK, "mjs") + block("tick", "job"),
        "holds wrong",
    ),
    "a module, by its name": ("Save it as `a.mjs`:\n" + js(TICK) + block("tick", "job"), "wrong"),
    "a module, by the prompt": (js(TICK) + block("$ node a.mjs", "job", "tick"), "holds"),
    "a browser that the text names": (
        js(THROWS) + "In the browser:\n" + block("lit", "Uncaught Error: burnt", "too late"),
        "holds",
    ),
    "a document about browsers": (
        "Open your browser.\n# This\n"
        + js("var who = 'page';\nsetTimeout(function () { console.log(this.who); });\n")
        + "Output:\n"
        + block("page"),
        "holds",
    ),
    "a handler that nothing triggers": (
        js("process.on('ping', () => console.log('pong'));\n") + "Output:\n" + block("pong"),
        "unchecked",
    ),
    "a mistyped first line": (
        js("async oven() {\n  console.log('hot');\n}\nconsole.log('cold');\n// hot, cold\n"),
        "unchecked",
    ),
    "a file's content too early": (
        js("fs.readFile('a.txt', 'utf8', (e, d) => console.log(d));\nconsole.log('asked');\n")
        + "Output:\n"
        + block("Hello there", "asked"),
        "wrong",
    ),
}


@pytest.mark.parametrize("name", ARTICLES)
def test_article(name):
    text, expected = ARTICLES[name]
    assert verdicts(text) == expected
