"""Small programs for the article tests, and helpers that set them in Markdown."""

import tempfile
from pathlib import Path

from loop_harness.article import check

# Prints: open, knead, bake.
BAKE = """\
setTimeout(() => console.log('bake'), 0);
Promise.resolve().then(() => console.log('knead'));
console.log('open');
"""
# Prints: 3, 2, 1.
DIGITS = BAKE.replace("'bake'", "1").replace("'knead'", "2").replace("'open'", "3")
# Prints: dawn, then noon and dusk in either order.
RACE = """\
setTimeout(() => console.log('noon'), 0);
setImmediate(() => console.log('dusk'));
console.log('dawn');
"""
# Prints: the shop opens, the dough rises, the oven is hot, the bread is sold.
SHOP = """\
setTimeout(() => console.log('the bread is sold'), 0);
Promise.resolve().then(() => console.log('the oven is hot'));
process.nextTick(() => console.log('the dough rises'));
console.log('the shop opens');
"""
LAPS = "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i));\n"
CLEARED = """\
const timer = setTimeout(() => console.log('alarm'), 0);
Promise.resolve().then(() => clearTimeout(timer));
console.log('asleep');
"""
TICK = """\
Promise.resolve().then(() => console.log('job'));
process.nextTick(() => console.log('tick'));
"""
TWO_TIMERS = """\
setImmediate(() => { console.log('one'); Promise.resolve().then(() => console.log('job')); });
setImmediate(() => console.log('two'));
"""


def js(code, tag="js"):
    return f"```{tag}\n{code}```\n\n"


def block(*lines, tag=""):
    return js("".join(f"{line}\n" for line in lines), tag)


def verdicts(text, suffix=".md"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"article{suffix}")
        path.write_text(text, encoding="utf-8")
        claims = check.check([path], check.Options(values=True)).claims
    print(text, *((c.verdict, c.form, c.claimed, c.message) for c in claims), sep="\n")
    return " ".join(claim.verdict for claim in claims)


OKB = block("open", "knead", "bake")
