"""The language and the built-in modules, against every real Node on the PATH."""

import json
import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("builtins")
PRELUDE = (FOLDER / "_prelude.js").read_text()
VALUES = int(os.environ.get("LOOP_TEST_VALUES", "300"))
SHARE = float(os.environ.get("LOOP_TEST_SHARE", "0.2"))  # Of the work, for all but the main Node.
MAIN = "node24"
STAMP = "new Date().toISOString()"
# The least part of the snippets that must be decided. Old Nodes cannot parse many of them.
FLOORS = {
    "node10": 0.6,
    "node12": 0.6,
    "node18": 0.85,
    "node20": 0.85,
    "node22": 0.9,
    "node26": 0.9,
}


def snippets():
    for name in ["events", "promises", "values", "language"]:
        parts = re.split(r"^//# (.*)\n", (FOLDER / f"{name}.js").read_text(), flags=re.MULTILINE)
        prelude = "" if name == "language" else PRELUDE
        for title, code in zip(parts[1::2], parts[2::2], strict=True):
            yield title, prelude + code


SNIPPETS = dict(snippets())


def run(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def installed(node):
    return shutil.which(node) or pytest.skip(f"{node} is not on the PATH")


@pytest.fixture
def judge(write, loop_oracle):
    """judge(node, code) gives what the oracle says of that Node's real output."""

    def check(node, code):
        program = write("snippet.js", code)
        output = write("stdout", "")  # The model's stdout is a file, and not a pipe.
        with output.open("w") as file:
            command = [installed(node), program]
            real = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, timeout=120)
        assert output.read_bytes() or node != MAIN, real.stderr
        options = ["--profile", node, "--exit-code", real.returncode, "--json"]
        checked = loop_oracle("check", program, "--stdout", output, *options)
        if checked.returncode == 2 and real.returncode and b"SyntaxError" in real.stderr:
            return {"legal": None}
        return json.loads(checked.stdout)

    return check


@pytest.mark.parametrize("title", SNIPPETS)
def test_what_node_prints_is_legal(title, judge):
    verdict = judge(MAIN, SNIPPETS[title])
    assert verdict["legal"] is True, verdict


@pytest.mark.parametrize("node", FLOORS)
def test_what_other_nodes_print_is_never_illegal_and_mostly_decided(node, judge):
    titles = random.Random(node).sample(list(SNIPPETS), round(len(SNIPPETS) * SHARE))
    verdicts = {title: judge(node, SNIPPETS[title]) for title in titles}
    wrong = [
        (title, told["got"], told["expected"])
        for title, told in verdicts.items()
        if told.get("legal") is False
    ]
    assert not wrong, "\n".join(map(str, wrong))
    decided = sum(told.get("legal") is True for told in verdicts.values())
    print(f"{node}: {decided} of {len(titles)} decided")
    assert decided >= FLOORS[node] * len(titles)


@pytest.mark.parametrize("node", [MAIN, *(node for node in FLOORS if node != "node10")])
def test_a_seed_gives_the_numbers_of_node(node, write, loop_oracle):
    program = write("a.js", "for (let i = 0; i < 70; i++) console.log(Math.random());")
    listed = loop_oracle("orders", program, "--seed", 42, "--profile", node, "--json")
    real = run(installed(node), "--random-seed=42", program)
    assert [order["stdout"] for order in json.loads(listed.stdout)["orders"]] == [real.stdout]


def test_a_rounded_power_is_unknowable_on_older_nodes(judge):
    assert judge("node22", "console.log(5 ** -4)")["legal"] is None
    assert judge("node22", "console.log(2 ** -4, 3 ** 9, 1.1 ** 2)")["legal"] is True
    assert judge(MAIN, "console.log(5 ** -4)")["legal"] is True


def test_a_stream_takes_its_options_from_every_object(judge):
    assert judge(MAIN, "console.log(); Object.prototype.signal = 1; console.log()")["legal"] is True
    assert judge("node22", "Object.prototype.signal = 1; console.log()")["legal"] is True


def test_node_10_reads_resolve_for_each_item(judge):
    code = "class A extends Promise { static get resolve() { console.log(); return (x) => x; } }"
    assert judge("node10", f"{code} A.all([A.reject(), A.reject()])")["legal"] is None
    assert judge("node10", "console.log(typeof Symbol.matchAll)")["legal"] is True


@pytest.mark.parametrize("node", [MAIN, *FLOORS])
def test_generated_values_print_as_on_node(node, write, loop_oracle):
    count = VALUES if node == MAIN else round(VALUES * SHARE)
    calls = json.loads(run("node", FOLDER / "generate.js", "1", str(count)).stdout)
    formatter = write(
        "all.js",
        f"console.log(JSON.stringify({json.dumps(calls)}.map((call) => {{"
        "  try { return eval(`require('util').format(${call})`) + '\\n'; } catch { return ''; }"
        "})));",
    )
    wanted = json.loads(run(installed(node), formatter).stdout)
    programs = [write(f"{n}.js", f"console.log({call});") for n, call in enumerate(calls)]
    listed = loop_oracle("orders", *programs, "--profile", node, "--json").stdout
    answers = map(json.loads, listed.strip().split("\n"))
    decided = [
        (call, answer["orders"][0]["stdout"], text)
        for call, answer, text in zip(calls, answers, wanted, strict=True)
        if answer["verdict"] != "undecided"
    ]
    assert [(call, ours, text) for call, ours, text in decided if ours != text][:3] == []
    assert len(decided) >= len(calls) * FLOORS.get(node, 0.9)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("console.log(new Error('x'))", "a stack trace"),
        ("console.time(); console.timeEnd()", "console.time"),
        ("console.profile()", "console.profile"),
        ("console.log(process.env.HOME)", "process.env.HOME"),
        ("console.log(process.pid)", "process.pid"),
        ("console.log(process.hrtime())", ""),
        ("console.log(new Date().getUTCHours())", "the date"),
        ("console.log(Math.sin(1))", "Math.sin"),
        ("console.log(Buffer.allocUnsafe(1))", "uninitialised memory"),
        ("console.log(Buffer.from('a').byteOffset)", "pool of buffers"),
        ("try { require('os').cpus() } catch {}", "os.cpus"),
        ("console.log((1000).toLocaleString())", "locale"),
        ("console.log('a'.localeCompare('B'))", "locale"),
        ("console.log(new Date(0).getHours())", "time zone"),
        ("console.log(new Date(2020, 1, 1))", "time zone"),
        ("console.log(new Date('2020-01-01T10:00'))", "time zone"),
        ("console.log(`${setTimeout}`)", "built-in function"),
        ("/(a)/.test('a'); console.log(RegExp.$1)", "RegExp.$1"),
        (
            "const w = new WeakRef({}); setImmediate(() => console.log(w.deref()))",
            "garbage collector",
        ),
        ("new FinalizationRegistry(() => {}).register({}, 1)", "garbage collector"),
        ("setImmediate(() => {}).unref(); Array(1e6).fill(0)", "garbage collector"),
        ("new Intl.NumberFormat('en')", "Intl.NumberFormat"),
        ("Intl.Collator.supportedLocalesOf('en')", "Intl.Collator"),
        ("console.log(Math.hypot(20, 99))", "Math.hypot"),
        ("console.log(parseInt('z'.repeat(20), 36))", "parseInt"),
        ("const a = []; a.push(a); String(a)", "holds itself"),
        ("new ArrayBuffer(2 ** 31)", "too large"),
        ("Object.prototype.get = () => {}", "Object.prototype.get"),
        ("delete Error.stackTraceLimit; new Error()", "stackTraceLimit"),
        ("process.env['a=b'] = 1", "variable"),
        ("console.log(Reflect.ownKeys(global)[0])", "order of the globals"),
        ("console.log(parseInt(Date.now()) > 0)", "depends on"),
        ("try { null.x } catch (e) { JSON.parse(e.message) }", "depends on"),
        ("console.log(parseFloat(Math.random()))", "Math.random"),
        ("try { null.x } catch (e) { console.log(/Cannot/.test(e)) }", "error text"),
        ("console.log(new Date().toISOString()[4] === '-')", "the date"),
        ("console.log('5' in { [(5).toLocaleString()]: 1 })", "locale"),
        ("console.log(Buffer.from(new Date().toISOString())[4])", "the date"),
        ("console.log(Object.keys(process.env).length > 5)", "depends on"),
        ("require('http').validateHeaderValue('a', new Date().toISOString())", "the date"),
        ("new Headers().set('a', new Date().toISOString())", "the date"),
        ("new Headers().set('a', Date.now())", "the date"),
        ("[].__proto__.push = null", "replacing Array.prototype.push"),
        ("console.log(Math.exp(60))", "Math.exp"),
        ("console.log(Math.exp(Math.log(5)) === 5)", "Math.log"),
        ("console.log(Number.isInteger(Math.tan(Math.PI / 4)))", "Math.tan"),
        ("console.log(process.pid > 4000 && process.pid < 32000)", "process.pid"),
        ("console.log(require('net').createServer().listen().unref().address().port % 9)", "port"),
        ("console.log(setTimeout.toString().length > 50)", "built-in function"),
        (f"console.log(new TextEncoder().encode({STAMP})[0])", "the date"),
        (f"console.log(Buffer.byteLength({STAMP}) === 24)", "the date"),
        (f"console.log(encodeURIComponent({STAMP}).includes('%3A'))", "the date"),
        (f"console.log(require('path').extname({STAMP}) === '')", "the date"),
        (f"process.on({STAMP}, () => {{}})", "the date"),
        ("console.log(`${new URLSearchParams({ t: Date.now() })}`.includes('%'))", "the date"),
        ("console.log('%d', String(Date.now()))", "the date"),
        ("setTimeout(() => {}, `${Date.now() % 2}`)", "the date"),
        ("console.log([Date.now(), 3].sort()[0] === 3)", "cannot be known"),
        (f"const {{ length }} = {STAMP}", "the date"),
        (f"new (require('stream').PassThrough)().end({STAMP}).read().length", "cannot be known"),
        (f"+new (require('stream').PassThrough)().end({STAMP}).read().toString('hex')", "known"),
        (f"with (require('fs')) writeFileSync('a', {STAMP}), readFileSync('a')[0]", "known"),
        ("console.log(require('fs').openSync(__filename) < 30)", "descriptor"),
        ("console.log(Object.keys(process.env).includes('SHLVL'))", "depends on"),
        ("Object.getOwnPropertyDescriptor(process, 'pid')", "descriptor"),
        ("let n = 0; try { (f = () => f(n++))() } catch { n > 9e3 && n < 14e3 }", "depth"),
        ("const o = { n: 0 }; try { (f = () => f(o.n++))() } catch { o.n > 9e3 }", "depth"),
        ("function F() {} F.prototype = Object.create(null); console.log(new F())", "no named"),
        ("console.log(`${{ toString: () => Date.now() }}`)", "the date"),
        ("new BigInt64Array(1)[0] = process.hrtime.bigint()", "the time since the start"),
        ("console.log(+setTimeout(() => {}) === 2)", "asynchronous resource"),
        ("require('buffer').kMaxLength = 1; require('zlib')", "loading zlib"),
        ("require('fs').writeSync = () => 1; console.log('a')", "after a change"),
        ("console.log(process.moduleLoadList.length > 200)", "moduleLoadList"),
        ("console.log(Object.keys(process)[0])", "listing the members"),
        ("console.log(typeof $loopOracle)", "$loopOracle"),
        ("console.log(setTimeout(() => {})._idleNext.msecs)", "links between timers"),
        ("process.nextTick = () => console.log('a'); console.log('b')", "depends on"),
        ("Object.isFrozen(new Proxy({}, { isExtensible: () => true }))", "traps"),
        ("with (new Proxy({ a: 1 }, { has: () => true })) a", "traps"),
        ("({ a: 1 })[{ toString: () => 'a' }] += 1", "converts its key"),
        ("console.log(function () {}.hasOwnProperty('caller'))", "caller"),
        ("Object.setPrototypeOf(new (class A {})(), null)", "lost its prototype"),
        ("new Uint8Array(Float64Array.of(0 / 0).buffer)", "NaN"),
        ("let s = 'a'; for (let i = 0; i < 29; i++) s += s", "too large"),
        ("let a = []; for (let i = 0; i < 9000; i++) a = [a]; a.flat(Infinity)", "depth"),
        ("JSON.stringify([1], null, 0.5)", "indentation"),
        ("JSON.parse('1', (key, value, about) => about.source)", "reviver"),
        ("console.log((0.1).toString(3))", "radix"),
        ("try { eval('f() = 1') } catch {}", "assignment"),
        ("if (false) f() = 1", "assignment"),
        ("if (false) for (f() of []);", "assignment"),
        ("eval('{ using a = null; }')", "using"),
        ("try { eval('super.a') } catch {}", "super"),
        ("(async function* f() { eval('f = 1') })().next()", "eval"),
        ("(function* () {})().map()", "argument"),
        ("Reflect.construct(WeakRef, [{}], function () {}.bind())", "prototype"),
        ("(async function* () {})()[Symbol.asyncDispose]()", "asyncDispose"),
        ("delete Object.getPrototypeOf(Int8Array).prototype.length", "built-in prototype"),
        ("Object.defineProperty(Set.prototype, 'add', { get() {} })", "built-in prototype"),
        ("Object.defineProperty(Object.prototype, 1, { set(item) {} })", "index"),
        ("Object.defineProperty(Promise.resolve(), 'constructor', { get() {} })", "constructor"),
        ("Object.getPrototypeOf([].keys()).next = () => ({ done: true })", "replacing"),
        ("throw { toString: () => console.log('a') }", "thrown"),
        ("Error.prepareStackTrace = (_, [s]) => s.isNative(); Error().stack", "stack trace"),
        ("(function f() { console.log(f.caller); })()", "caller"),
        ("let o; for (let i = 0; i < 3000; i++) o = [o]; structuredClone(o)", "depth"),
        ("let o; for (let i = 0; i < 6000; i++) o = [o]; JSON.stringify(o)", "depth"),
        ("for (const key in new Proxy({}, { getPrototypeOf: () => null }));", "proxy"),
        ("const { map } = []; Array.prototype.map = 0; Array.prototype.map = map", "replacing"),
        ("Object.assign(Map.prototype, { get() {} })", "replacing Map.prototype.get"),
        ("process.on('multipleResolves', () => {})", "multipleResolves"),
        ("console.log(require('async_hooks').executionAsyncId())", "asynchronous resource"),
        ("console.log(require('util').getCallSites().length)", "depends on"),
        ("const o = {}; Error.captureStackTrace(o); console.log(o.stack)", "stack trace"),
    ],
)
def test_what_cannot_be_known_is_undecided(code, cause, write, loop_oracle):
    answer = json.loads(loop_oracle("orders", write("a.js", code), "--json").stdout)
    assert answer["verdict"] == "undecided"
    assert cause in answer["cause"]["message"]


def test_masking_prints_an_error_without_its_frames(write, loop_oracle):
    program = write("a.js", "console.log('got', new RangeError('far'))")
    answer = json.loads(loop_oracle("orders", program, "--mask-times", "--json").stdout)
    assert answer["orders"][0]["stdout"] == "got RangeError: far\n    at \ufffc\n"
