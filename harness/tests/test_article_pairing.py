"""Which text is a claim, and about which snippet."""

import pytest
from article_samples import BAKE, OKB, block, js, verdicts

ARTICLES = {
    "no claim": (js(BAKE) + "Try to guess what happens.", ""),
    "only a decoy": (js(BAKE) + "You might expect:\n" + block("bake", "knead", "open"), ""),
    "only a question": (js(BAKE) + "Does it print `bake`, `knead`, `open`?", ""),
    "a decoy with no cue": (js(BAKE) + block("bake", "knead", "open") + "No!\n" + OKB, "holds"),
    "a quiz with no key": (js(BAKE) + "- A: bake knead open\n- B: open knead bake", ""),
    "a picture of a queue": (
        js(BAKE) + "The queues:\n" + block("Timers: [bake]", "Jobs: [knead]"),
        "",
    ),
    "an enumeration": (
        js(BAKE) + "There are three messages: `bake`, `knead` and `open`.",
        "",
    ),
    "a list of kinds": (
        js(BAKE) + "- `bake` is a macrotask\n- `knead` is a microtask\n- `open` is neither",
        "",
    ),
    "the output of changed code": (
        js(BAKE) + OKB + "If we remove the timer:\n" + block("bake", "open", "knead"),
        "holds",
    ),
    "an expectation that is met": (
        js(BAKE) + "As you might expect, it prints:\n" + block("open", "bake", "knead"),
        "wrong",
    ),
    "the claim before the code": (
        f"We get this output:\n{block('knead', 'open', 'bake')}from:\n{js(BAKE)}",
        "wrong",
    ),
    "the claim before the second snippet": (
        f"{js(BAKE)}{OKB}The following code prints `bake`, `open`, `knead`:\n{js(BAKE)}",
        "holds wrong",
    ),
    "an earlier output is not the next one's": (
        js(BAKE) + OKB + "Now try:\n" + js(BAKE.replace("Promise.resolve().then", "setTimeout")),
        "holds",
    ),
    "one output for two snippets": (
        f"{js(BAKE)}Or, shorter:\n{js(BAKE.replace(', 0', ''))}Both print:\n{OKB}",
        "holds holds",
    ),
    "one output for two that differ": (
        f"{js(BAKE.replace('Promise.resolve().then', 'setTimeout'))}{js(BAKE)}Both print:\n{OKB}",
        "wrong holds",
    ),
    "same as above": (
        f"{js(BAKE)}{OKB}{js(BAKE.replace(', 0', ''))}The output is the same as above.\n\n"
        f"{js(BAKE)}{OKB}{js(BAKE.replace('Promise.resolve().then', 'setTimeout'))}输出同上。",
        "holds holds holds wrong",
    ),
    "output of something else": (
        js(BAKE) + "It prints:\n" + block("eins", "zwei", "drei"),
        "unchecked",
    ),
    "code that is restated before its output": (
        js(BAKE)
        + "In other words:\n"
        + js("function later() {\n  console.log('bake');\n}\n")
        + "Output:\n"
        + OKB,
        "holds",
    ),
    "an excerpt without its comments": (
        js(BAKE.replace(", 0);", ", 0); // slow\nvoid 0;"))
        + js("setTimeout(() => console.log('bake'), 0)\nvoid 0\n")
        + block("bake", "open", "knead"),
        "wrong",
    ),
}


@pytest.mark.parametrize("name", ARTICLES)
def test_article(name):
    text, expected = ARTICLES[name]
    assert verdicts(text) == expected
