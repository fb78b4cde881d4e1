"""Merging equal heaps must change no answer. LOOP_TEST_PROGRAMS asks for more programs."""

import json
import os
import random
import subprocess

import pytest

from loop_harness import layout
from loop_harness.suite import faults

PROGRAMS = int(os.environ.get("LOOP_TEST_PROGRAMS", "120"))

# Ways to keep an order in the heap: (declaration, how callback N records itself, what is printed).
STORES = [
    ("const s = [];", "s.push(N)", "s.join()"),
    ("const s = [];", "s[N] = s.length", "s.join()"),
    ("const s = {};", "s.kN = 1", "Object.keys(s).join()"),
    ("const s = { k0: 0, k1: 0 };", "delete s.kN; s.kN = 1", "Object.keys(s).join()"),
    ("const s = new Map();", "s.set(N, 0)", "[...s.keys()].join()"),
    ("const s = new Set([0, 1, 2]);", "s.delete(N); s.add(N)", "[...s].join()"),
    ("const s = new WeakMap();", "s.set(fs, `${s.get(fs)}N`)", "s.get(fs)"),
    ("let s = () => '';", "{ const before = s; s = () => before() + N; }", "s()"),
    ("let s = null;", "s = { n: N, next: s }", "JSON.stringify(s)"),
    ("let s = '';", "s += 'N'.repeat(300)", "s.replace(/(.)\\1+/g, '$1')"),
    ("let s = 0n;", "s = s * 2n ** 70n + Nn", "`${s}`"),
    ("let s = 0.5;", "s = s / 3 + N", "s"),
    ("const s = Buffer.alloc(9);", "s[++s[0]] = N", "s.toString('hex')"),
    ("const s = new Float64Array(1);", "s[0] = s[0] * 10 + N", "s[0]"),
    ("const s = new Date(0);", "s.setTime(s.getTime() * 10 + N)", "s.getTime()"),
    ("const s = /x/g;", "s.lastIndex = s.lastIndex * 10 + N", "s.lastIndex"),
    ("const s = new (require('events'))();", "s.on('x', () => log(N))", "s.emit('x')"),
    ("let go; const s = new Promise((r) => { go = r; });", "s.then(() => log(N))", "go()"),
    (
        "let go; const s = new Promise((r) => { go = r; });",
        "(async () => log(await s, N))()",
        "go()",
    ),
    ("let go; const s = new Promise((r) => { go = r; });", "go(N)", "s.then(log) && 0"),
    (
        "const s = (function* () { for (let t = ''; ; ) t += yield t; })(); s.next();",
        "s.next(N)",
        "s.next('').value",
    ),
    (
        "class A { #t = ''; add(n) { return this.#t += n; } } const s = new A();",
        "s.add(N)",
        "s.add('')",
    ),
    (
        "let s = {};",
        "s = Object.create(s, { kN: { enumerable: true } })",
        "(() => { for (const k in s) log(k); })()",
    ),
    ("let s = log;", "s = s.bind(null, N)", "s()"),
    ("let s = 0;", "s += N", "s"),
    ("let s = 0;", "s = N", "s"),
]
STARTERS = [
    "fs.stat(__filename, @)",
    "fs.stat(__filename, @)",
    "fs.readFile(__filename, @)",
    "fs.promises.access(__filename).then(@)",
    "setTimeout(@, 1)",
    "setTimeout(@, 3)",
    "setImmediate(@)",
    "setImmediate(() => fs.stat(__filename, @))",
    "fs.stat(__filename, () => setTimeout(@, 1))",
]


def program(seed):
    rng = random.Random(seed)
    declaration, record, result = STORES[seed % len(STORES)]
    lines = ["const fs = require('fs'), log = console.log;", declaration]
    count = rng.randint(3, 4)
    end = f"if (--left === 0) log({result});"
    lines.append(f"let left = {count};")
    for number in range(1, count + 1):
        body = rng.choice([record] * 5 + ["", "log(N)"]).replace("N", str(number))
        lines.append(rng.choice(STARTERS).replace("@", f"() => {{ {body}; {end} }}") + ";")
    return "\n".join(lines)


def orders(executable, files, *options):
    command = [executable, "orders", "--json", "--tolerance", "3", "--time-limit", "60"]
    lines = subprocess.run([*command, *options, *files], capture_output=True, timeout=3000).stdout
    answers = [json.loads(line) for line in lines.splitlines()]
    assert [answer["cause"] for answer in answers] == [None] * len(files)
    return [{(o["stdout"], o["exit_code"], o["delay_ms"]) for o in a["orders"]} for a in answers]


@pytest.fixture(scope="module")
def unmerged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    files = [folder / f"{seed}.js" for seed in range(PROGRAMS)]
    for seed, file in enumerate(files):
        file.write_text(program(seed))
    return dict(zip(files, orders(layout.built("loop-oracle"), files, "--no-merging"), strict=True))


def test_merging_changes_no_order_and_no_delay(unmerged):
    merged = orders(layout.built("loop-oracle"), list(unmerged))
    for (file, wanted), found in zip(unmerged.items(), merged, strict=True):
        assert found == wanted, file.read_text()
    assert all(code == 0 for found in merged for _, code, _ in found)
    assert sum(len(found) > 1 for found in merged) > PROGRAMS * 0.7


# State that no walk from the roots meets: (declaration, what a rare order does, what is printed).
TAGS = "const tag = (strings) => strings, one = () => tag`x`, other = () => tag`x`;"
LARGE = "global.large = Array.from({ length: 20000 }, () => ({}));"  # It gets the heap sealed.
OUT_OF_SIGHT = {
    "template": (TAGS + "let kept = other();", "kept = one()", "kept === one()"),
    "template as a key": (
        TAGS + "const map = new WeakMap([[one(), 0]]);",
        "map.set(one(), 1)",
        "map.get(one())",
    ),
    "raw template as a key": (
        TAGS + "const map = new WeakMap([[one().raw, 0]]);",
        "map.set(one().raw, 1)",
        "map.get(one().raw)",
    ),
    "mode of code": (
        "const text = '(function () { return this; })'; let kept = eval(text);"
        "const strictly = () => { 'use strict'; return eval(text); };",
        "kept = strictly()",
        "kept() === undefined",
    ),
    "sealed iterator": (
        LARGE + "const set = new Set([1]), values = set.values(); values.next();",
        "set.delete(1), set.add(1)",
        "values.next().done",
    ),
}
RARE_ORDER = """
const fs = require('fs');
let order = '';
const note = (name) => () => {
  order += name;
  if (order === 'adcb') ACTION;
  if (order.length === 4) order = '';
};
setTimeout(() => [...'abcd'].forEach((name) => fs.stat('.', note(name))), 1);
setTimeout(() => [1, 2].forEach(() => fs.stat('.', () => {})), 100);
process.on('exit', () => console.log(RESULT));
"""


@pytest.mark.parametrize("name", OUT_OF_SIGHT)
def test_state_that_only_code_or_an_iterator_holds_keeps_heaps_apart(write, name):
    declaration, action, result = OUT_OF_SIGHT[name]
    source = declaration + RARE_ORDER.replace("ACTION", action).replace("RESULT", result)
    (found,) = orders(layout.built("loop-oracle"), [write("a.js", source)])
    assert len(found) == 2


def test_a_large_heap_merges_when_the_first_choice_comes_after_the_script(write):
    source = LARGE + "for (let i = 0; i < 11; i++) require('fs').stat('.', () => {});"
    assert orders(layout.built("loop-oracle"), [write("a.js", source)]) == [{("", 0, 0)}]


def test_a_fingerprint_that_is_blind_to_bytes_is_caught(unmerged, tmp_path):
    cells = layout.ROOT / "oracle/engine/heap/cells.c"
    change = faults.Replacement(cells, "walk_bytes(walk, buffer->bytes, (size_t)buffer->size);", "")
    broken = faults.build(faults.Fault("blind", "", change), tmp_path)
    assert orders(broken.program, list(unmerged)) != list(unmerged.values())
