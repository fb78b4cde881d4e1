"""Claims inside the fence: an output, or a rank or value beside a call."""

# ruff: noqa: E501 - the articles are data

import pytest
from article_samples import BAKE, TICK, js, verdicts

COMMENTS = [
    "// {a}\n// {b}\n// {c}\n",
    "\n// Output: {a}, {b}, {c}\n",
    "// => {a} {b} {c}\n",
    "// logs '{a}', then '{b}', then '{c}'\n",
    "/**\n * 输出：\n * {a}\n * {b}\n * {c}\n */\n",
    "// 結果:\n\n// {a}\n// {b}\n// {c}\n",
    "// Expected output:\n// 1. {a}\n// 2. {b}\n// 3. {c}\n",
    "// You might think: bake, knead, open\n// Actually: {a}, {b}, {c}\n",
    "\nOutput:\n{a}\n{b}\n{c}\n",
    "\n$ node bake.js\n{a}\n{b}\n{c}\n",
    "\n{a}\n{b}\n{c}\n",
]


@pytest.mark.parametrize("form", COMMENTS)
def test_output_inside_the_fence(form):
    true, false = (
        form.format(a="open", b="knead", c="bake"),
        form.format(a="knead", b="open", c="bake"),
    )
    assert verdicts(js(BAKE + true) + js(BAKE + false)) == "holds wrong"


def ranked(*ranks):
    return js(
        "".join(f"{line} // {rank}\n" for line, rank in zip(BAKE.splitlines(), ranks, strict=True))
    )


STALE = "let n = 0;\nsetTimeout(() => {\n  console.log(n); // {}\n});\nn = 7;\n"

ARTICLES = {
    "ranks": (ranked("3rd", "2nd", "1st") + ranked("(3)", "(1)", "(2)"), "holds wrong"),
    "ranks with remarks": (
        ranked("③ timer", "② job", "① now") + ranked("2: timer", "3: job", "1: now"),
        "holds wrong",
    ),
    "ranks in the order of the source": (ranked(1, 2, 3), "wrong"),
    "labels for the text to refer to": (ranked("(1)", "(2)", "(3)"), ""),
    "a value beside its call": (
        js(STALE.replace("{}", "7")) + js(STALE.replace("{}", "=> 0")),
        "holds wrong",
    ),
    "a remark beside a call": (js(STALE.replace("{}", "2 seconds later")), ""),
    "never, beside a call": (ranked("never runs", "job", "now"), "wrong"),
    "numbers that repeat the output": (
        js("setTimeout(() => console.log(1)); // 1\nconsole.log(3); // 3\nconsole.log(2); // 2\n"),
        "",
    ),
    "two examples in one block": (js(f"{TICK}// Output: tick, job\n\n{BAKE}"), "holds"),
    "two examples in one block, one wrong": (js(f"{TICK}// Output: job, tick\n\n{BAKE}"), "wrong"),
    "never, with a reason": (
        js(
            "new Promise(() => {}).then((x) => console.log('got', x)); // never runs, since nothing settles it\nconsole.log('a');\n"
        ),
        "holds",
    ),
    "a word beside its call": (
        js(
            "let s = 'old';\nPromise.resolve().then(() => { s = 'new'; });\nconsole.log(s); // new\n"
        ),
        "wrong",
    ),
}


@pytest.mark.parametrize("name", ARTICLES)
def test_article(name):
    text, expected = ARTICLES[name]
    assert verdicts(text) == expected
