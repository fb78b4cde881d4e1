"""How a shown line may differ from the printed one: slips, abbreviations and other values."""

# ruff: noqa: E501 - the articles are data

import pytest
from article_samples import BAKE, CLEARED, LAPS, RACE, SHOP, block, js, verdicts


def shop(*lines):
    return js(SHOP) + "Output:\n" + block(*lines)


OPENS, RISES, HOT, SOLD = (
    "the shop opens",
    "the dough rises",
    "the oven is hot",
    "the bread is sold",
)

ARTICLES = {
    "a typo is a misprint": (shop(OPENS, "the dough rizes", HOT, SOLD), "misprinted"),
    "a capital is a misprint": (shop("The shop opens", RISES, HOT, SOLD), "misprinted"),
    "a changed word is a misprint": (shop(OPENS, RISES, "heating up", SOLD), "misprinted"),
    "a forgotten line is a misprint": (shop(OPENS, RISES, SOLD), "misprinted"),
    "a typo in a list is a misprint": (js(BAKE) + "It prints: open, kneed, bake.", "misprinted"),
    "a typo hides no wrong order": (shop(OPENS, HOT, "the dough rizes", SOLD), "wrong"),
    "quotes and spacing are no misprint": (
        shop(f"'{OPENS}'", f"  {RISES} ", "the oven  is hot", SOLD),
        "holds",
    ),
    "abbreviated lines": (shop("shop", "dough…", "the oven", "bread"), "holds"),
    "abbreviated lines out of order": (shop("shop", "oven", "dough", "bread"), "wrong"),
    "abbreviated between arrows": (js(SHOP) + "So shop → oven → dough → bread", "wrong"),
    "skipped lines": (shop(OPENS, "...", SOLD), "holds"),
    "skipped lines out of order": (shop(SOLD, "...", OPENS), "wrong"),
    "a line that is never printed": (js(CLEARED) + block("asleep", "alarm"), "wrong"),
    "a third of the output left out": (js(BAKE) + "Output:\n" + block("open", "bake"), "wrong"),
    "only the first line": (js(BAKE) + "Output:\n" + block("open"), "unchecked"),
    "the right values": (js(LAPS) + "It prints `3 3 3`.", "holds"),
    "other values in a block": (js(LAPS) + "Output:\n" + block(0, 1, 2), "wrong"),
    "other values in a sentence": (js(LAPS) + "This logs 0, 1, 2.", "wrong"),
    "values that are denied": (js(LAPS) + "It does not print 0, 1, 2.", ""),
    "values denied, then given": (js(LAPS) + "It prints 3, 3, 3 instead of 0, 1, 2.", "holds"),
    "an object as a browser shows it": (
        js("console.log(Promise.resolve(5));\nconsole.log({ a: 1, b: 2 });\n")
        + block("Promise {<fulfilled>: 5}", "{", "  a: 1,", "  b: 2", "}"),
        "holds",
    ),
    "a line that is repeated": (
        js(LAPS)
        + "It prints 3 three times.\n"
        + js(LAPS)
        + "`2` is printed three times.\n"
        + js(LAPS)
        + "Output:\n"
        + block("3 (x3)"),
        "holds wrong holds",
    ),
    "steps that print a line that never is": (
        js(CLEARED)
        + "1. The script prints `asleep`.\n2. The timer prints `alarm`.\n"
        + js(CLEARED.replace("console.log('asleep');", "console.log('a');\nconsole.log('b');"))
        + "1. First it prints `a`.\n2. It prints `b`.\n3. The timer prints `alarm`.\n",
        "wrong wrong",
    ),
    "a line with an alternative": (
        js(RACE) + block("dawn", "noon (or dusk)", "dusk / noon"),
        "holds",
    ),
    "times before the lines": (
        js(BAKE) + "Output:\n" + block("[0ms] open", "[0ms] bake", "[1ms] knead"),
        "wrong",
    ),
    "lines named by their numbers": (
        js(
            BAKE.replace("'bake", "'1: bake")
            .replace("'knead", "'2: knead")
            .replace("'open", "'3: open")
        )
        + "The order is 3, 1, 2.",
        "wrong",
    ),
    "a label with another value": (
        js(
            "let s = 'old';\nsetTimeout(() => { s = 'new'; });\nconsole.log('state:', s);\nconsole.log('bye');\n"
        )
        + block("state: new", "bye"),
        "wrong",
    ),
}


@pytest.mark.parametrize("name", ARTICLES)
def test_article(name):
    text, expected = ARTICLES[name]
    assert verdicts(text) == expected
